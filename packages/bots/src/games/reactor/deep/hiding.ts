import type { Spread } from '../suspicion.ts';
import { apart, approach, type Place, strides } from './hall.ts';
import { handedOver, type Position } from './position.ts';
import { worthOfFind, worthOfMiss } from './seeking.ts';
import type { Appraisal } from './turns.ts';

/** The risk that no place is without, since the Defender may look where nobody expects it to. */
const LEAST_RISK = 0.05;
/** The share of finds that are made on foot, where a walk can get there. */
const ON_FOOT = 0.6;

/**
 * Judges a turn that ends unseen by playing out the Defender's: it finds the Saboteur by a scan, or finds it on foot and
 * strikes, or finds nothing and ends where it stands or on the way to one of its `hunches`.
 */
export function whileHidden(
  position: Position,
  risks: Spread,
  hunches: readonly Place[],
  appraise: Appraisal,
): Appraisal {
  const { foe, terms } = position;
  const posts = [foe.place, ...hunches.map((hunch) => approach(foe.place, hunch, foe.fullSp))];
  return (after) => {
    if (!after.isHidden) return appraise(after);
    const world = handedOver(after, 0);
    if (world.ending !== undefined) return world.ending;
    const [{ place }, { sp }] = [after.me, world.me];
    const steps = Math.max(1, strides(foe.place, place) - terms.searchRange);
    let found = worthOfFind(world, foe.place, 0, Math.max(0, sp - terms.scanCost), appraise);
    if (steps <= sp + 1) {
      const post = approach(foe.place, place, steps);
      found += ON_FOOT * (worthOfFind(world, post, steps, Math.max(0, sp - steps), appraise) - found);
    }
    let [missed, misses] = [0, 0];
    for (const post of posts) {
      if (post !== foe.place && apart(post, place) <= terms.searchRange) continue;
      missed += worthOfMiss(world, post, appraise);
      misses += 1;
    }
    const risk = Math.min(1, LEAST_RISK + (risks[place] ?? 0));
    return 1 - (risk * found + ((1 - risk) * missed) / misses);
  };
}

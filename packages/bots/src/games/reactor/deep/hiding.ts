import { at, type Chance } from '@foolsgold/rules';
import { type Event, type Field, isSeeker } from '@foolsgold/rules/reactor';
import { risksGiven, risksOf } from '../risk.ts';
import type { Spread } from '../suspicion.ts';
import { apart, approach, type Place, strides } from './hall.ts';
import { handedOver, type Position } from './position.ts';
import { worthOfFind, worthOfMiss } from './seeking.ts';
import { shareFrom } from './share.ts';
import type { Tracker } from './tracker.ts';
import type { Appraisal } from './turns.ts';

/** The share of Defenders who are taken to go by the detective's map. The others follow the mission, as a tracker does. */
const BY_THE_MAP = 0.7;
/** The risk that no place is without, since the Defender may look where nobody expects it to. */
const LEAST_RISK = 0.04;
/** The most that a whim adds to a place's risk, so that nobody can count on where it hides. */
const WHIM = 0.03;
const HUNCHES = 2;
/** The share of finds that are made on foot, where a walk can get there. */
const ON_FOOT = 0.6;

/** What a hidden Saboteur expects of the Defender's next turn. */
export interface Threat {
  /** The chance that it searches each place. */
  readonly risks: Spread;
  /** A few places that it may head for. */
  readonly hunches: readonly Place[];
}

export function threatIn(field: Field, events: readonly Event[], tracker: Tracker, luck: Chance): Threat {
  const seeker = field.units.findIndex((_, seat) => isSeeker(field, seat));
  const byTracker = risksGiven(field, () => tracker.suspicion, seeker);
  const risks = risksOf(field, events, seeker)
    .map((risk, place) => BY_THE_MAP * risk + (1 - BY_THE_MAP) * at(byTracker, place))
    .map((risk) => Math.min(1, risk + LEAST_RISK + WHIM * shareFrom(luck)));
  return { risks, hunches: tracker.draw(HUNCHES, shareFrom(luck)).map(({ place }) => place) };
}

/**
 * Judges a turn that ends unseen by playing out the Defender's: it finds the Saboteur by a scan, or finds it on foot and
 * strikes, or finds nothing and ends where it stands or on the way to one of its `hunches`.
 */
export function whileHidden(position: Position, { risks, hunches }: Threat, appraise: Appraisal): Appraisal {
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
    const risk = risks[place] ?? 0;
    return 1 - (risk * found + ((1 - risk) * missed) / misses);
  };
}

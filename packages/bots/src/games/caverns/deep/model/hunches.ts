// The rough sums by which imagined players choose. All are in prestige.
import { barrierOf } from './blows.ts';
import { type Fight, type Foe, type Hero, isFoe } from './fight.ts';

/** The mean and the spread of a card that somebody else has set. */
export const USUAL_BLOW = 35;
const SPREAD = 65;

/** The chance that so many unseen blows leave something of this much life. */
export function outlasts(life: number, blows: number): number {
  if (life <= 0) return 0;
  if (blows <= 0) return 1;
  return Math.max(0.03, Math.min(1, 0.5 + (life - 5 - USUAL_BLOW * blows) / (SPREAD * Math.sqrt(blows))));
}

/** The chance that a blow is the one that kills, when it comes after so many others. */
export function killChance(life: number, before: number, damage: number): number {
  return outlasts(life, before) - outlasts(life - damage, before);
}

export function lifeOf(fight: Fight, foe: Foe): number {
  return foe.life + (barrierOf(fight, foe)?.life ?? 0);
}

/** What killing it pays, with the bonus if no other would be left by the last forecast. */
export function prizeOf({ foes, scene, phase }: Fight, foe: Foe): number {
  if (scene.rule === 'emperor-lich' && phase < 3) return foe.prestige;
  for (const other of foes) if (other !== foe && isFoe(other) && other.left > 0) return foe.prestige;
  return foe.prestige + scene.bonus;
}

export function painOf({ life, isIron }: Hero, damage: number): number {
  if (isIron || damage <= 0) return 0;
  return 0.9 * Math.sqrt(life) - (damage >= life ? -6 : 0.9 * Math.sqrt(life - damage));
}

/** How much `judge` minds a point of prestige that goes to `rival`: the more, the further ahead they are. */
export function envyOf({ order }: Fight, judge: Hero, rival: Hero): number {
  let all = 0;
  for (const hero of order) if (hero !== judge) all += Math.exp((hero.prestige - rival.prestige) / 4);
  return 1 / Math.max(1, all);
}

/** What a point of damage is worth for bringing the fight's end nearer, which grows as the party weakens. */
export function urgencyOf({ order, heroes, scene }: Fight): number {
  let life = 1;
  for (const hero of order) life += hero.life;
  const danger = Math.min(1, ((scene.left + 1) * 7 * heroes.length) / life);
  return (0.02 + 0.16 * danger * danger) / heroes.length;
}

import { at } from '@foolsgold/rules';
import { armourAgainst, DARKNESS, FACINGS, forecastOf, ROLLS, shotOf, type Stance } from '@foolsgold/rules/reactor';
import type { HeldCard } from './cards.ts';
import { apart, arcFrom, hexOf, isClear } from './hall.ts';
import type { Machine } from './position.ts';

/** An attack before its dice. */
export interface Blow {
  readonly card: HeldCard;
  /** The chance that it hits. */
  readonly lands: number;
  /** The mean over hits and misses. */
  readonly damage: number;
}

/** The damage that a reaction takes off a turn's attacks, given that the target often holds none. */
const REACTION = 0.7;
/** What a wound and a slowed turn are worth, in damage. */
const WORTH = { wound: 1.3, slowing: 1.5 };

/** How much a move of this many hexes adds to the sum that an attack needs. */
export function evasionOf(moved: number): number {
  return moved >= 7 ? 3 : moved >= 4 ? 2 : moved >= 1 ? 1 : 0;
}

function stanceOf({ place, facing, moved }: Machine): Stance {
  return { hex: hexOf(place), facing: at(FACINGS, facing), moved };
}

function reaches({ kind, range }: HeldCard, from: Machine, target: Machine, isDark: boolean): boolean {
  const hexes = apart(from.place, target.place);
  if (kind !== 'ranged') return kind === 'melee' && hexes === 1;
  if (hexes > range || (isDark && hexes > DARKNESS.sight)) return false;
  return arcFrom(from.place, from.facing, target.place) === 0 && isClear(from.place, target.place);
}

/** By all that the odds depend on, which comes to a few thousand cases. */
const known = new Map<number, Blow>();

function blowOf(card: HeldCard, from: Machine, target: Machine, isDark: boolean): Blow {
  const armour = armourAgainst(card, target);
  let key = (armour * 32 + card.number) * 16 + apart(from.place, target.place);
  key = ((key * 4 + evasionOf(from.moved)) * 4 + evasionOf(target.moved)) * 2 + Number(isDark);
  key = key * 3 + arcFrom(target.place, target.facing, from.place);
  let blow = known.get(key);
  if (!blow) {
    const { hits, damage } = forecastOf(shotOf(card, stanceOf(from), stanceOf(target), isDark), armour);
    known.set(key, (blow = { card, lands: hits / ROLLS, damage }));
  }
  return blow;
}

/** Each attack in a hand that can be made from where its owner stands, whatever it costs. */
export function blowsOf(from: Machine, target: Machine, isDark: boolean): Blow[] {
  const blows: Blow[] = [];
  for (const card of from.hand) {
    if (card.burn >= from.hp || !reaches(card, from, target, isDark)) continue;
    const blow = blowOf(card, from, target, isDark);
    if (blow.lands > 0) blows.push(blow);
  }
  return blows;
}

/** The best of these blows that some SP can buy. `dearness` is what a hit point of one's own is worth in damage. */
export function bestVolley(blows: readonly Blow[], sp: number, dearness: number): readonly Blow[] {
  let [chosen, most] = [0, 0];
  const extend = (from: number, taken: number, left: number, worth: number, unslowed: number): void => {
    if (worth > most) [chosen, most] = [taken, worth];
    for (let index = from, blow = blows[index]; blow; blow = blows[++index]) {
      const { card, lands, damage } = blow;
      if (card.cost > left) continue;
      const slows = card.slow > 0 ? lands * unslowed : 0;
      const harm = damage + lands * card.bleed * WORTH.wound + slows * WORTH.slowing;
      const gain = harm + dearness * (lands * card.drain - card.burn);
      extend(index + 1, taken | (1 << index), left - card.cost, worth + gain, unslowed - slows);
    }
  };
  extend(0, 0, sp, 0, 1);
  return blows.filter((_, index) => (chosen & (1 << index)) !== 0);
}

export function reactionTo(from: Machine, target: Machine): number {
  return arcFrom(target.place, target.facing, from.place) === 0 ? REACTION : 0;
}

/** The chance that the blows from `index` on deal what is needed. The defence dice of those that hit make a bell curve. */
function chanceOf(blows: readonly Blow[], index: number, needed: number, variance: number, bleeds: boolean): number {
  const blow = blows[index];
  if (!blow) return variance === 0 ? Number(needed < 0) : 1 / (1 + Math.exp((1.7 * needed) / Math.sqrt(variance)));
  const damage = blow.damage / blow.lands;
  const rest = needed - damage - (bleeds ? blow.card.bleed : 0);
  const hit = chanceOf(blows, index + 1, rest, variance + damage / 3, bleeds);
  return blow.lands * hit + (1 - blow.lands) * chanceOf(blows, index + 1, needed, variance, bleeds);
}

/** The chance that these blows kill. With `bleeds`, wounds count too, since the target has another turn to begin. */
export function killChance(blows: readonly Blow[], from: Machine, target: Machine, bleeds: boolean): number {
  // A fall wastes the rest of the blow that caused it.
  const life = target.hp + (target.returns > 0 ? target.returns + 2 : bleeds ? -target.wounds : 0);
  let most = 1;
  for (const { damage, lands } of blows) most += (1.6 * damage) / lands;
  return most < life ? 0 : chanceOf(blows, 0, life - 0.5 + (life > 0 ? reactionTo(from, target) : 0), 0, bleeds);
}

import { DARKNESS } from './figures.ts';
import { arcOf, distance } from './hex.ts';
import { isLineClear } from './sight.ts';
import type { Arc, Body, Card } from './types.ts';

export const DIE_FACES = 6;
export const ROLLS = DIE_FACES * DIE_FACES;
export const BASE_NEED = 5;
/** This sum ignores reactions, armour and defence dice. */
export const CRITICAL = 10;
/** One defence die in this many cancels its point. */
export const DEFENCE_ODDS = 3;

const EXPOSURE: Readonly<Record<Arc, { readonly need: number; readonly damage: number }>> = {
  front: { need: 0, damage: 0 },
  flank: { need: -1, damage: 2 },
  rear: { need: -2, damage: 3 },
};

/** As much of a Casket as an attack goes by. */
export type Stance = Pick<Body, 'hex' | 'facing' | 'moved'>;

/** An attack before its dice. */
export interface Shot {
  /** Where the attacker stands, as the target sees it. */
  readonly arc: Arc;
  /** What is added to the sum that is needed, by cause. */
  readonly changes: Readonly<Record<'range' | 'attacker' | 'target' | 'arc' | 'aim', number>>;
  readonly need: number;
  /** What is taken off the dice. */
  readonly penalty: number;
  readonly sure: boolean;
  readonly damage: number;
}

export type Hindrance = 'out-of-range' | 'too-dark' | 'not-in-front' | 'no-sight';

/** Why a weapon cannot be brought to bear, if it cannot. */
export function hindranceOf(
  { kind, range }: Pick<Card, 'kind' | 'range'>,
  from: Pick<Body, 'hex' | 'facing'>,
  target: Body['hex'],
  isDark: boolean,
): Hindrance | undefined {
  const apart = distance(from.hex, target);
  if (kind === 'melee') return apart === 1 ? undefined : 'out-of-range';
  if (apart > range) return 'out-of-range';
  if (isDark && apart > DARKNESS.sight) return 'too-dark';
  if (!isLineClear(from.hex, target)) return 'no-sight';
  return arcOf(from.hex, from.facing, target) === 'front' ? undefined : 'not-in-front';
}

function forRange(hexes: number): number {
  return hexes >= 11 ? 3 : hexes >= 7 ? 2 : hexes >= 4 ? 1 : 0;
}

function forMovement(hexes: number): number {
  return Math.min(3, Math.ceil(hexes / 3));
}

export function shotOf(card: Card, attacker: Stance, target: Stance, isDark: boolean): Shot {
  const arc = arcOf(target.hex, target.facing, attacker.hex);
  const changes = {
    range: forRange(distance(attacker.hex, target.hex)),
    attacker: forMovement(attacker.moved),
    target: forMovement(target.moved),
    arc: EXPOSURE[arc].need,
    aim: 0 - card.aim,
  };
  return {
    arc,
    changes,
    need: BASE_NEED + changes.range + changes.attacker + changes.target + changes.arc + changes.aim,
    penalty: isDark ? DARKNESS.penalty : 0,
    sure: card.sure,
    damage: card.damage + bonusFrom(arc),
  };
}

export function isHit({ need, sure }: Shot, sum: number): boolean {
  return sure || sum >= need;
}

/** The damage that an attack gains from where it comes from. */
export function bonusFrom(arc: Arc): number {
  return EXPOSURE[arc].damage;
}

/** The damage that an attack gains from its dice. */
export function bonusFor(sum: number): number {
  return sum === 9 ? 2 : sum === 7 || sum === 8 ? 1 : 0;
}

export function afterArmour(damage: number, armour: number): number {
  return Math.max(Math.min(damage, 1), damage - armour);
}

export function armourAgainst(card: Card, { armour, brace }: Pick<Body, 'armour' | 'brace'>): number {
  return card.pierce ? 0 : armour + brace;
}

export interface Forecast {
  /** Of the 36 rolls. */
  readonly hits: number;
  /** The mean over hits and misses, after armour and defence dice, if there is no reaction. */
  readonly damage: number;
}

export function forecastOf(shot: Shot, armour: number): Forecast {
  let [hits, total] = [0, 0];
  for (let pips = 0; pips <= 2 * (DIE_FACES - 1); pips++) {
    const sum = pips - shot.penalty;
    if (!isHit(shot, sum)) continue;
    const ways = DIE_FACES - Math.abs(pips - (DIE_FACES - 1));
    const through = afterArmour(shot.damage + bonusFor(sum), armour) * (1 - 1 / DEFENCE_ODDS);
    hits += ways;
    total += ways * (sum === CRITICAL ? shot.damage : through);
  }
  return { hits, damage: total / ROLLS };
}

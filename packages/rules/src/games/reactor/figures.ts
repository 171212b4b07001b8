import { deckOf } from './content.ts';
import { SENSOR_RANGE } from './map.ts';
import type { Faction, Mission, PublicState, Side } from './types.ts';

export const HAND_SIZE = 6;
/** No card draws beyond this. */
export const HAND_LIMIT = 8;
export const MOST_ARMOUR = 3;
export const MOST_WOUNDS = 3;

export const SCAN_RANGE = 8;
export const DETONATE_COST = 1;
export const ESCAPE_COST = 1;
export const ALARM_SP = 2;

export const SHOCKWAVE = { damage: 8, range: 5 } as const;
export const DARKNESS = { penalty: 2, sight: 6, scanCost: 6 } as const;
/** The rounds that follow the one in which enough reactors are destroyed. */
export const OVERTIME = 10;
/** Time bomb: the only round for a detonation. Planting ends with the one before. */
export const ZERO_HOUR = 7;

export function isDark({ destroyed }: Pick<PublicState, 'destroyed'>): boolean {
  return destroyed.length > 0;
}

export function scanCostOf(table: PublicState): number {
  return isDark(table) ? DARKNESS.scanCost : table.options.scanCost;
}

/** How far the seeker's own step finds a Casket. One that moves is sensed within `SENSOR_RANGE` under either option. */
export function searchRangeOf({ options }: Pick<PublicState, 'options'>): number {
  return options.sensors === 'motion' ? 1 : SENSOR_RANGE;
}

/** The share of its deck that a Saboteur leaves behind under `motion`, where it gets far before it is found. */
const LEFT_BEHIND: Partial<Record<Mission, number>> = { duel: 1 / 2, 'time-bomb': 1 / 4 };

/** The hit points with which a Casket of this side and faction begins. The rest of its deck is lost from the start. */
export function startingHp(
  table: Pick<PublicState, 'options' | 'mission' | 'content'>,
  side: Side,
  faction: Faction,
): number {
  const cards = deckOf(table.content, faction).length;
  const isLight = table.options.sensors === 'motion' && side === 'saboteur';
  return cards - Math.floor(cards * (isLight ? (LEFT_BEHIND[table.mission] ?? 0) : 0));
}

/** What the Defender adds to each turn's SP under `motion`, when it has two to find. */
const OUTNUMBERED_SP = 1;

/** The SP with which a turn begins, before any stun, slowing or alarm. */
export function fullSp(
  table: Pick<PublicState, 'options' | 'mission' | 'content'>,
  side: Side,
  faction: Faction,
): number {
  const isOutnumbered = table.options.sensors === 'motion' && table.mission === 'two-saboteurs' && side === 'defender';
  return table.content.factions[faction].sp + (isOutnumbered ? OUTNUMBERED_SP : 0);
}

export function isWrecked({ destroyed, options }: PublicState): boolean {
  return destroyed.length >= options.reactors;
}

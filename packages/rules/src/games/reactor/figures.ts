import { SENSOR_RANGE } from './map.ts';
import type { PublicState } from './types.ts';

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

export function isWrecked({ destroyed, options }: PublicState): boolean {
  return destroyed.length >= options.reactors;
}

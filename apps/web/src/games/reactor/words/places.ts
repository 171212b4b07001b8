import { berthsOf, EXITS, type Hex, REACTORS } from '@foolsgold/rules/reactor';
import { t } from './thing-words.ts';

export const REGIONS = ['NW', 'N', 'NE', 'W', 'middle', 'E', 'SW', 'S', 'SE'] as const;

/** Counted from 0, as the notation does. */
export function coordinatesOf(hex: Hex): { readonly column: number; readonly row: number } {
  const [column = 0, row = 0] = hex.split(',').map(Number);
  return { column, row };
}

/** The ninth of the hall in which a hex lies. */
export function regionOf(hex: Hex): (typeof REGIONS)[number] {
  const { column, row } = coordinatesOf(hex);
  const third = (value: number, first: number, last: number): number => Number(value >= first) + Number(value > last);
  return REGIONS[3 * third(row, 5, 7) + third(column, 5, 8)] ?? 'middle';
}

/** Where a hex is, as a player would say it: "beside reactor 4", "in the north-west". */
export function placeOf(hex: Hex): string {
  if (EXITS.includes(hex)) return t('place.exit');
  const reactor = REACTORS.find((each) => berthsOf(each).includes(hex));
  return reactor ? t('place.berth', { reactor }) : t('place', { region: regionOf(hex) });
}

import { numbered } from '../numbered.ts';
import { SORT, SORTS } from './kinds.ts';

// A tell is something about a deed that bears on the role of whoever did it. How much it does was learned.

const GAINS = ['wrecking', 'harmful', 'idle', 'slight', 'helpful', 'straight'];
const TIMES = ['first', 'early', 'midway', 'late'];
const NAMES = ['trusted', 'liked', 'unknown', 'doubted', 'suspect', 'notorious'];
const COUNTS = ['1', '2', '3'];

/** For each family of tells, its rows and its columns. */
const FAMILIES = {
  lay: [GAINS, SORTS.slice(0, SORT.ladder + 1)],
  layAt: [GAINS, TIMES],
  layBack: [GAINS, ['ahead', 'level', 'behind', 'farBehind']],
  crystal: [GAINS, TIMES],
  rockfall: [GAINS, ['any']],
  pass: [COUNTS, TIMES],
  passAgain: [COUNTS, ['any']],
  wait: [COUNTS, TIMES],
  attack: [NAMES, ['hindered', 'free']],
  attackOn: [NAMES, TIMES],
  rescue: [NAMES, ['any']],
  rescueOf: [NAMES, ['any']],
  play: [SORTS, ['other', 'self']],
  mapAfter: [['0', ...COUNTS], ['any']],
  report: [
    ['true', 'false'],
    ['stone', 'gold'],
  ],
} satisfies Record<string, [readonly string[], readonly string[]]>;

/** The first is no tell at all. */
export const TELLS: readonly string[] = [
  'none',
  ...Object.entries(FAMILIES).flatMap(([family, [rows, columns]]) =>
    rows.flatMap((row) => columns.map((column) => `${family}.${row}.${column}`)),
  ),
];

export const FAMILY: Readonly<Record<keyof typeof FAMILIES, number>> = numbered(
  Object.keys(FAMILIES) as (keyof typeof FAMILIES)[],
);
const FIRSTS = Object.keys(FAMILIES).map((family) => TELLS.findIndex((tell) => tell.startsWith(`${family}.`)));
const WIDTHS = Object.values(FAMILIES).map(([, columns]) => columns.length);

export function tellOf(family: number, row: number, column = 0): number {
  return (FIRSTS[family] ?? 0) + row * (WIDTHS[family] ?? 0) + column;
}

/** The row for a change that gained so many cards. `fitOfChange` is the same for all gains of one row. */
export function rowOfGain(gain: number): number {
  if (gain < 0.02) return gain < -0.9 ? 0 : gain < -0.15 ? 1 : 2;
  return gain <= 0.3 ? 3 : gain <= 0.7 ? 4 : 5;
}

/** The row for a seat that is suspected this much. */
export function rowOfName(suspicion: number): number {
  if (suspicion < 0.42) return suspicion < 0.15 ? 0 : suspicion < 0.3 ? 1 : 2;
  return suspicion < 0.55 ? 3 : suspicion < 0.75 ? 4 : 5;
}

/** The column for a deed after each seat has had so many turns. */
export function columnOfTime(turns: number): number {
  return turns < 1 ? 0 : turns < 3 ? 1 : turns < 5 ? 2 : 3;
}

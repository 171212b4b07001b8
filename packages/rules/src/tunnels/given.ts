import * as z from 'zod';
import { InputError, quotedOrNot } from '../input-error.ts';
import { byText } from '../list.ts';
import type { Seat } from '../seat.ts';
import { cardSchema, shapeSchema, type Vocabulary } from './card-text.ts';
import type { Card } from './cards.ts';
import type { Tiles } from './fit.ts';
import type { Goals, GoalTable } from './goals.ts';
import { type Cell, parseCell, START } from './grid.ts';

/** The keys of a scenario's position that all tunnel games have. */
export interface TunnelGiven<Role> {
  turn?: Seat;
  tiles?: Tiles;
  goals?: Goals;
  roles?: Role[];
  hands?: Card[][];
  gold?: number[];
  tools?: Card[][];
  deck?: Card[];
}

const MOST_CELLS = 1000;
const MOST_CARDS = 500;

export const wordSchema: z.ZodString = z.string().max(100).trim().toLowerCase();

export function perSeat<Item>(seats: number, item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(item).length(seats, `expected one entry for each of the ${seats} seats`);
}

/** Reads a record whose keys are cells as people type them. Two spellings of one cell are a mistake. */
function byCell<Value>(value: z.ZodType<Value>): z.ZodType<Record<Cell, Value>> {
  return z
    .record(z.string(), value)
    .refine((record) => Object.keys(record).length <= MOST_CELLS, `at most ${MOST_CELLS} cells`)
    .transform((record, context) => {
      const cells: Record<Cell, Value> = {};
      for (const [text, item] of Object.entries(record)) {
        const cell = parseCell(text);
        const fault = cell === undefined ? 'expected a cell such as "1,-2"' : `the cell ${cell} is given twice`;
        if (cell === undefined || cell in cells) context.addIssue({ code: 'custom', path: [text], message: fault });
        else cells[cell] = item;
      }
      return cells;
    });
}

interface Names<Role> {
  readonly goals: readonly string[];
  readonly roles: readonly Role[];
  readonly tools: readonly Card[];
}

export function givenKeys<Role extends string>(
  vocabulary: Vocabulary,
  seats: number,
  names: Names<Role>,
): { [Key in keyof TunnelGiven<Role>]-?: z.ZodType<Required<TunnelGiven<Role>>[Key]> } {
  const cards = z.array(cardSchema(vocabulary)).max(MOST_CARDS);
  const oneOf = <Name extends string>(list: readonly Name[]): z.ZodType<Name> =>
    wordSchema.pipe(z.literal(list) as z.ZodType<Name, string>);
  return {
    turn: quotedOrNot(
      z
        .int()
        .min(0)
        .max(seats - 1),
    ),
    tiles: byCell(shapeSchema(vocabulary)),
    goals: byCell(oneOf(names.goals)),
    roles: perSeat(seats, oneOf(names.roles)),
    hands: perSeat(seats, cards),
    gold: perSeat(seats, quotedOrNot(z.int().min(0).max(999))),
    tools: perSeat(seats, z.array(oneOf(names.tools)).max(MOST_CARDS)),
    deck: cards,
  };
}

/** Throws an `InputError` if two cards would share a cell. */
export function checkCells(goals: Goals, tiles: Tiles): void {
  if (START in goals) throw new InputError(['goals', START], 'the start card lies here');
  for (const cell of Object.keys(tiles)) {
    if (cell === START) throw new InputError(['tiles', cell], 'the start card lies here');
    if (cell in goals) throw new InputError(['tiles', cell], 'a goal lies here');
  }
}

/** The `tiles` and `revealed` of a result. */
export function tablePosition({ tiles, goals }: GoalTable & { tiles: Tiles }): { tiles: Tiles; revealed: Cell[] } {
  return {
    tiles: Object.fromEntries(Object.entries(tiles).filter(([cell]) => cell !== START && !(cell in goals))),
    revealed: Object.keys(goals).filter((cell) => goals[cell] !== null),
  };
}

/** A position, as read by `read`, with its lists that have no order sorted. */
export function normalisePosition(
  { revealed, ...rest }: Record<string, unknown>,
  read: (given: unknown) => TunnelGiven<string>,
): Record<string, unknown> {
  const given = read(rest);
  const sorted = (lists?: Card[][]): Card[][] | undefined => lists?.map((list) => list.toSorted(byText));
  const cells = Array.isArray(revealed) && revealed.map((cell) => parseCell(String(cell)) ?? String(cell)).sort(byText);
  const spelled = { ...given, hands: sorted(given.hands), tools: sorted(given.tools), revealed: cells || revealed };
  return Object.fromEntries(Object.entries(spelled).filter(([, value]) => value !== undefined));
}

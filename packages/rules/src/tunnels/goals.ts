import type { Chance } from '../chance.ts';
import { at, byText } from '../list.ts';
import type { Seat, Viewer } from '../seat.ts';
import { clashes, demandsOn, type Tiles } from './fit.ts';
import type { Cell, Edge } from './grid.ts';
import { parseShape, turned } from './shape.ts';

/** Cell → the name of the goal that lies there. */
export type Goals = Readonly<Record<Cell, string>>;

/** What all can see of the goals: a name, or `null` while face down; and who has looked at what. */
export interface GoalTable {
  readonly goals: Readonly<Record<Cell, string | null>>;
  readonly peeks: readonly { readonly by: Seat; readonly at: Cell | Seat }[];
}

/** How a goal lies when it is reached by these edges: joined to one, and then matching as many neighbours as it can. */
export function goalAsReached(tiles: Tiles, cell: Cell, text: string, edges: readonly Edge[]): string {
  const demands = demandsOn(tiles, cell);
  const joined = [text, turned(text)]
    .map(parseShape)
    .filter(({ open }) => edges.some((edge) => open[edge] !== undefined));
  return at(
    joined.sort((a, b) => clashes(a, demands).length - clashes(b, demands).length),
    0,
  ).text;
}

export function canBeReachedFromAnySide(text: string): boolean {
  const { N, E, S, W } = parseShape(text).open;
  return (N ?? S) !== undefined && (E ?? W) !== undefined;
}

export function hasPeeked({ peeks }: GoalTable, viewer: Viewer, thing: Cell | Seat): boolean {
  return peeks.some((peek) => peek.by === viewer && peek.at === thing);
}

const NO_GOALS: Goals = {};

/** The goals that a seat has looked at. */
export function peekedGoals(table: GoalTable, goals: Goals, viewer: Viewer): Goals {
  if (!table.peeks.some(({ by }) => by === viewer)) return NO_GOALS;
  return Object.fromEntries(Object.entries(goals).filter(([cell]) => hasPeeked(table, viewer, cell)));
}

/** The goals that are face up, or that the viewer has looked at. */
export function knownGoals(table: GoalTable, goals: Goals, viewer: Viewer): Goals {
  const isKnown = (cell: Cell): boolean => table.goals[cell] !== null || hasPeeked(table, viewer, cell);
  return Object.fromEntries(Object.entries(goals).filter(([cell]) => isKnown(cell)));
}

export function scrambleGoals(table: GoalTable, goals: Goals, viewer: Viewer, chance: Chance): Goals {
  const known = knownGoals(table, goals, viewer);
  const hidden = Object.entries(goals).filter(([cell]) => !(cell in known));
  const moved = chance.shuffle(hidden).map(([, goal], index) => [at(hidden, index)[0], goal] as const);
  return { ...goals, ...Object.fromEntries(moved) };
}

/** Puts the goals of the box on the cells, each one that has been seen where it was seen. */
export function imagineGoals(table: GoalTable, peeked: Goals, box: readonly string[], chance: Chance): Goals {
  const known = Object.entries(table.goals).map(([cell, goal]) => [cell, goal ?? peeked[cell]] as const);
  const names = box.toSorted(byText);
  const left = chance.shuffle(names.filter((name) => !known.some(([, goal]) => goal === name)));
  return Object.fromEntries(known.map(([cell, goal]) => [cell, goal ?? left.pop() ?? chance.pick(names)]));
}

export function faceDown(goals: Goals): GoalTable['goals'] {
  return Object.fromEntries(Object.keys(goals).map((cell) => [cell, null]));
}

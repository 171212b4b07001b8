import { EDGES, parseShape, type Shape, turned } from '@foolsgold/rules/tunnels';

/**
 * What the neighbours of an empty cell ask of it, as one byte. Side `s` counts in the order of `EDGES`:
 * bit `s` says that it must be open, and bit `4 + s` that it must be a wall.
 */
export type Needs = number;

export function needOf(side: number, open: boolean): Needs {
  return 1 << (open ? side : 4 + side);
}

/** A shape's open sides, as bits. */
export function openingsOf({ open }: Shape): number {
  return EDGES.reduce((bits, edge, side) => (open[edge] === undefined ? bits : bits | (1 << side)), 0);
}

export function meets(openings: number, needs: Needs): boolean {
  return (needs & 15 & ~openings) === 0 && ((needs >> 4) & openings) === 0;
}

/** The steps across a card from one space to another, both counted; `Infinity` if they are not joined. */
export function stepsAcross({ spaces }: Shape, from: number | undefined, to: number | undefined): number {
  if (from === undefined || to === undefined || spaces[from]?.part !== spaces[to]?.part) return Infinity;
  return Math.abs(from - to) + 1;
}

/** One number for each way across a cell, at `4 * from + to`. */
export function crossings(value: (from: number, to: number) => number): number[] {
  return Array.from({ length: 16 }, (_, index) => value(index >> 2, index & 3));
}

export function joins(shape: Shape, from: number, to: number): boolean {
  return from !== to && stepsAcross(shape, shape.open[EDGES[from] ?? 'N'], shape.open[EDGES[to] ?? 'N']) < Infinity;
}

export type DigTable<Costs> = (needs: Needs) => Costs;

const MOST_DECKS = 8;

/**
 * Makes the tables of what it costs to dig across an empty cell, given `price` for the number of path cards that would do.
 * They are kept by the deck's text, since a bot in a worker thread gets a new copy of the deck with every move.
 */
export function digTables<Costs>(
  price: (useful: number, all: number) => number,
  pack: (costs: number[]) => Costs,
): (paths: [string, number][]) => DigTable<Costs> {
  const tables = new Map<string, DigTable<Costs>>();
  return (paths) => {
    const key = paths.join();
    const known = tables.get(key);
    if (known) return known;
    const cards = paths.map(([card, count]) => ({ count, ways: [card, turned(card)].map(parseShape) }));
    const all = cards.reduce((sum, { count }) => sum + count, 0);
    const costs = Array.from<Costs | undefined>({ length: 256 });
    const costsOf = (needs: Needs): number[] => {
      const fitting = cards.map(({ count, ways }) => ({
        count,
        ways: ways.filter((way) => meets(openingsOf(way), needs)),
      }));
      return crossings((from, to) =>
        price(
          fitting.reduce((sum, { count, ways }) => sum + (ways.some((way) => joins(way, from, to)) ? count : 0), 0),
          all,
        ),
      );
    };
    const table: DigTable<Costs> = (needs) => (costs[needs] ??= pack(costsOf(needs)));
    if (tables.size >= MOST_DECKS) tables.clear();
    tables.set(key, table);
    return table;
  };
}

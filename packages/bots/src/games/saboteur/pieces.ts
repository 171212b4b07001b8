import { remembered, rememberedFor } from '@foolsgold/rules';
import { type Content, isAction } from '@foolsgold/rules/saboteur';
import { EDGES, parseShape, turned } from '@foolsgold/rules/tunnels';
import { crossings, type DigTable, digTables, joins, openingsOf } from '../../tunnels/fitting.ts';
import { NO_WAY, type Tile } from '../../tunnels/grid.ts';

// Costs are whole numbers, so that the search can use buckets.
/** What it costs to lay one card of a common kind. */
export const CARD = 12;
/** What it costs to bring a card down and lay a better one. */
export const REBUILD = 54;

/** The doors, as bits. A barrier is the doors that one cannot pass. */
export const DOOR = { blue: 1, green: 2 } as const;

export interface Piece extends Tile {
  readonly text: string;
  /** The sides that a ladder on it leads to, as bits. */
  readonly ladder: number;
  /** The crossings that its tunnels make, as bits. */
  readonly links: number;
  readonly door: number;
  readonly hasCrystal: boolean;
  /** How many of its sides lead to another. None, on a dead end. */
  readonly branches: number;
}

export const pieceOf: (text: string) => Piece = remembered((text) => {
  const shape = parseShape(text);
  const ladder = shape.spaces.find(({ features }) => features.includes('ladder'));
  const sides = [...EDGES.keys()];
  return {
    text: shape.text,
    openings: openingsOf(shape),
    hasLadder: ladder !== undefined,
    costs: Int16Array.from(crossings((from, to) => (joins(shape, from, to) ? 0 : from === to ? NO_WAY : REBUILD))),
    fixed: Int16Array.from(crossings((from, to) => (joins(shape, from, to) ? 0 : NO_WAY))),
    ladder: ladder?.edges.reduce((bits, edge) => bits | (1 << EDGES.indexOf(edge)), 0) ?? 0,
    links: crossings((from, to) => Number(joins(shape, from, to))).reduce((bits, bit, way) => bits | (bit << way), 0),
    door: (text.includes('bluedoor') ? DOOR.blue : 0) | (text.includes('greendoor') ? DOOR.green : 0),
    hasCrystal: text.includes('crystal'),
    branches: sides.filter((from) => sides.some((to) => joins(shape, from, to))).length,
  };
});

/** The one or two ways up in which a card can lie. */
export const piecesOf: (card: string) => Piece[] = remembered((card) => [
  ...new Set([parseShape(card).text, turned(card)].map(pieceOf)),
]);

/** A card is a turn, and a rare one is a wait besides. */
const tables = digTables(
  (useful, all) => (useful === 0 ? NO_WAY : Math.round(9 + Math.min(20, all / useful))),
  (costs) => Int16Array.from(costs),
);

export const digTableOf: (content: Content) => DigTable<Int16Array> = rememberedFor(({ cards }: Content) =>
  tables(Object.entries(cards).filter(([card]) => !isAction(card))),
);

import { remembered, rememberedFor } from '@foolsgold/rules';
import { type Content, isAction } from '@foolsgold/rules/dark-cave';
import { EDGES, parseShape, type Shape } from '@foolsgold/rules/tunnels';
import { crossings, type DigTable, digTables, openingsOf, stepsAcross } from '../../tunnels/fitting.ts';
import { NO_WAY, type Tile } from '../../tunnels/grid.ts';

/** The grid counts in whole numbers, this many to a step. */
export const STEP = 3;

/** What a bot would rather walk than pay, in steps. */
export interface Prices {
  readonly gold: number;
  readonly card: number;
  /** For each point of a web's strength. */
  readonly web: number;
  /** Laying a card and stepping onto it. */
  readonly dig: number;
  /** The wait for a fitting card, when one path card in all would do. */
  readonly rarest: number;
}

export interface Piece extends Tile {
  readonly shape: Shape;
  /** The space at each side, and the one with a ladder; −1 if there is none. */
  readonly doors: readonly number[];
  readonly ladder: number;
  /** The cost of walking from one space to another, both counted. */
  span(from: number, to: number): number;
}

/** The cards and the rock, measured at one set of prices. */
export interface Terrain {
  readonly prices: Prices;
  readonly pieceOf: (text: string) => Piece;
  readonly digTableOf: (content: Content) => DigTable<Int16Array>;
}

function measure(text: string, prices: Prices): Piece {
  const shape = parseShape(text);
  const { spaces, open } = shape;
  const entries = spaces.map(({ features }) =>
    Math.round(
      STEP * (1 + (features.includes('tunnel') ? prices.gold : 0) + (features.includes('bridge') ? prices.card : 0)),
    ),
  );
  const spans = spaces.map((_, from) =>
    spaces.map((__, to) =>
      stepsAcross(shape, from, to) === Infinity
        ? NO_WAY
        : entries.slice(Math.min(from, to), Math.max(from, to) + 1).reduce((sum, entry) => sum + entry, 0),
    ),
  );
  const span = (from: number, to: number): number => (from < 0 || to < 0 ? NO_WAY : (spans[from]?.[to] ?? NO_WAY));
  const doors = EDGES.map((edge) => open[edge] ?? -1);
  const ladder = spaces.findIndex(({ features }) => features.includes('ladder'));
  const isExit = spaces.some(({ features }) => features.includes('exit'));
  const costs = Int16Array.from(
    crossings((from, to) => (from === to || isExit ? NO_WAY : span(doors[from] ?? -1, doors[to] ?? -1))),
  );
  return { shape, doors, ladder, span, costs, fixed: costs, openings: openingsOf(shape), hasLadder: ladder >= 0 };
}

export function terrainAt(prices: Prices): Terrain {
  const tables = digTables(
    (useful) => (useful === 0 ? NO_WAY : Math.round(STEP * (prices.dig + prices.rarest / useful))),
    (costs) => Int16Array.from(costs),
  );
  return {
    prices,
    pieceOf: remembered((text) => measure(text, prices)),
    digTableOf: rememberedFor(({ levels }: Content) =>
      tables(levels.flatMap((level) => Object.entries(level)).filter(([card]) => !isAction(card))),
    ),
  };
}

import { type Content, isAction } from '@foolsgold/rules/dark-cave';
import { EDGES, parseShape, type Shape, turned } from '@foolsgold/rules/tunnels';

/** What each edge of an empty cell must be, in the order of `EDGES`: open, a wall, or either. */
export type Needs = readonly (boolean | undefined)[];

/** Laying a card takes a turn, which is worth about this many steps. */
const TURN = 3;
/** The wait for a fitting card, in steps, when one path card in all would do. */
const RAREST = 14;

/** The steps across a card from one space to another, both counted; `Infinity` if they are not joined. */
export function stepsAcross({ spaces }: Shape, from: number | undefined, to: number | undefined): number {
  if (from === undefined || to === undefined || spaces[from]?.part !== spaces[to]?.part) return Infinity;
  return Math.abs(from - to) + 1;
}

function pathCards({ levels }: Content): Shape[][] {
  return levels
    .flatMap((level) => Object.entries(level))
    .filter(([card]) => !isAction(card))
    .flatMap(([card, count]) => Array.from({ length: count }, () => [card, turned(card)].map(parseShape)));
}

function costsOf(cards: readonly Shape[][], needs: Needs): number[] {
  const fits = ({ open }: Shape): boolean =>
    EDGES.every((edge, side) => needs[side] === undefined || needs[side] === (open[edge] !== undefined));
  return EDGES.flatMap((from) =>
    EDGES.map((to) => {
      const leads = (shape: Shape): boolean => stepsAcross(shape, shape.open[from], shape.open[to]) < Infinity;
      const useful = cards.filter((ways) => ways.some((shape) => fits(shape) && leads(shape))).length;
      return from === to || useful === 0 ? Infinity : TURN + 1 + RAREST / useful;
    }),
  );
}

const tables = new WeakMap<Content, { cards: Shape[][]; costs: Map<number, number[]> }>();

/** What it costs, in steps, to dig through an empty cell: at `4 * from + to`, for each pair of its edges. */
export function digCosts(content: Content, needs: Needs): readonly number[] {
  const table = tables.get(content) ?? { cards: pathCards(content), costs: new Map<number, number[]>() };
  tables.set(content, table);
  const key = needs.reduce((sum: number, need) => sum * 3 + (need === undefined ? 2 : Number(need)), 0);
  const costs = table.costs.get(key) ?? costsOf(table.cards, needs);
  table.costs.set(key, costs);
  return costs;
}

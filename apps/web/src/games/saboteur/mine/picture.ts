import { type Board, GOLD } from '@foolsgold/rules/saboteur';
import { type Cell, type Edge, neighbour, type Side } from '@foolsgold/rules/tunnels';
import { between, centreOf, distance } from '../../../stage/geometry.ts';
import type { Prop } from '../../../stage/prop.ts';
import { boxOf, cellPoint } from '../../tunnels/grid.ts';
import { cardGroups, type Ghost, ghostProps } from '../../tunnels/show/cards.ts';
import { LAYERS } from '../../tunnels/show/marks.ts';
import { resultOf } from '../scene.ts';
import { drawings } from './drawings.ts';
import { linksOf, workFaces } from './survey.ts';

const QUARTER_TURNS: Readonly<Record<Edge, number>> = { E: 0, S: 1, W: 2, N: 3 };
const DARK = 0.66;

/** A place so far beyond a card's edge, facing outward. */
function beyond({ cell, edge }: Side, units: number): Pick<Prop, 'x' | 'y' | 'rotation'> {
  const [from, to] = [cellPoint(cell), cellPoint(neighbour(cell, edge))];
  return { ...between(from, to, 0.5 + units / distance(from, to)), rotation: (QUARTER_TURNS[edge] * Math.PI) / 2 };
}

/** When a round is over, the goals that nobody reached turn up too, faintly. */
function goalProps(board: Board, cell: Cell): Prop[] {
  const at = { ...cellPoint(cell), layer: LAYERS.card };
  const name = board.goals[cell] ?? resultOf(board)?.goals[cell];
  if (name === undefined) return [{ key: cardGroups.goalBack(cell), art: drawings.goalBack, ...at }];
  const shape = board.tiles[cell] ?? board.content.goals[name] ?? board.content.start;
  const alpha = cell in board.tiles || name === GOLD ? 1 : 0.55;
  const card = { key: cardGroups.card(cell), art: drawings.goal(name, shape), ...at, alpha };
  const gleam = { key: 'gleam', art: drawings.gleam, ...at, layer: LAYERS.rock, glows: true, alpha: 0.5 };
  return name === GOLD ? [gleam, card] : [card];
}

/** What is cut off from the start lies in the dark: a whole card, or one of its separate tunnels. */
function darkness({ tiles }: Board): Prop[] {
  return [...linksOf(tiles)].flatMap(([cell, { linked, cutOff }]): Prop[] => {
    const dark = { group: cardGroups.card(cell), layer: LAYERS.light, alpha: DARK };
    if (linked.length === 0) return [{ key: `dark ${cell}`, art: drawings.darkness, ...cellPoint(cell), ...dark }];
    return cutOff.map((edge) => ({
      key: `dark ${cell} ${edge}`,
      art: drawings.darkArm,
      ...beyond({ cell, edge }, -50),
      ...dark,
    }));
  });
}

function arrows(board: Board): Prop[] {
  return workFaces(board).map((side) => ({
    key: `onward ${side.cell} ${side.edge}`,
    art: drawings.onward,
    ...beyond(side, 32),
    layer: LAYERS.floor,
  }));
}

/** All that is drawn of a position. */
export function pictureOf(board: Board, ghosts: readonly Ghost[] = []): Prop[] {
  const goals = Object.keys(board.goals);
  const site = boxOf(goals);
  const cards = Object.entries(board.tiles)
    .filter(([cell]) => !(cell in board.goals))
    .map(([cell, shape]) => ({
      key: cardGroups.card(cell),
      art: drawings.tile(shape, cell),
      ...cellPoint(cell),
      layer: LAYERS.card,
    }));
  return [
    {
      key: 'site',
      art: drawings.site(site, board.options.bounds === 'confined'),
      ...centreOf(site),
      layer: LAYERS.rock,
    },
    ...cards,
    ...goals.flatMap((cell) => goalProps(board, cell)),
    ...darkness(board),
    ...(ghosts.length > 0 || resultOf(board) ? [] : arrows(board)),
    ...ghostProps(ghosts, drawings.ghost),
  ];
}

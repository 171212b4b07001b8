import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import {
  borderOf,
  type Cell,
  cellOf,
  type Edge,
  makeSpace,
  OPPOSITE,
  parseShape,
  type Space,
} from '../../tunnels/index.ts';
import { goalAsReached } from '../../tunnels/goals.ts';
import { attack } from './attack.ts';
import { groundOf, isFaceDown, openWaysFrom, waysFrom } from './cave.ts';
import { countTools, hasUsableAxe, hindrance, showRole, spendTool, strideOf } from './dwarf.ts';
import { placeTile } from './laying.ts';
import type { Parts, Play } from './parts.ts';
import type { RefusalCode } from './refusals.ts';
import type { Board } from './types.ts';
import { weakenWeb } from './webs.ts';

/** Where the figure that `step` now moves is standing: the creature in its phase, else the active dwarf. */
export function walkerSpace({ turn, creatures, dwarfs }: Board): Space | null {
  return turn.creature === null ? at(dwarfs, turn.seat).space : (creatures[turn.creature]?.space ?? null);
}

export function creaturesOn({ creatures }: Board, parts: Parts, space: Space): string[] {
  return parts.creatures.map(({ name }) => name).filter((name) => creatures[name]?.space === space);
}

export function beginWalk(play: Play): void {
  const steps = hindrance(play.board) ? 0 : strideOf(play.board, play.turn.seat);
  play.changeTurn({ phase: 'walk', creature: null, steps });
}

export function stepObjection(board: Board, to: Space): RefusalCode | undefined {
  const ways = waysFrom(board, walkerSpace(board) ?? '').filter((way) => way.to === to);
  if (ways.length === 0) return 'not-adjacent';
  if (ways.every(({ web }) => web !== null)) return 'web-in-the-way';
  return board.turn.creature !== null && isFaceDown(board, to) ? 'goal-barred' : undefined;
}

export function stepDwarf(play: Play, seat: Seat, space: Space): void {
  const from = play.dwarf(seat).space ?? '';
  const way = openWaysFrom(play.board, from).find(({ to }) => to === space);
  play.changeTurn({ steps: play.turn.steps - 1 });
  const to = way?.edge && isFaceDown(play.board, space) ? revealGoal(play, seat, space, OPPOSITE[way.edge]) : space;
  play.changeDwarf(seat, { space: to });
  play.tell({ type: 'stepped', seat, from, to, ladder: way?.ladder ?? false });

  for (const name of groundOf(play.board, to)?.features ?? []) play.parts.features.get(name)?.enter(play, seat);
  const creatures = creaturesOn(play.board, play.parts, to);
  if (creatures.length === 0 || play.dwarf(seat).space === null) return;
  play.changeTurn({ steps: 0 });
  attack(play, creatures, [seat]);
}

/** Turns a goal over for a dwarf who comes in by `edge`, and gives the space that the dwarf reaches. */
function revealGoal(play: Play, seat: Seat, cell: Cell, edge: Edge): Space {
  const goal = play.state.goals[cell] ?? '';
  const text = goalAsReached(play.board.tiles, cell, play.board.content.goals[goal] ?? '', [edge]);
  play.changeBoard({ goals: { ...play.board.goals, [cell]: goal } });
  play.changeTurn({ steps: 0 });
  play.tell({ type: 'goal-revealed', seat, cell, goal, shape: text });
  placeTile(play, cell, text);
  const shape = parseShape(text);
  return makeSpace(cell, shape, shape.open[edge] ?? 0);
}

export function takeObjection(board: Board): RefusalCode | undefined {
  if (!board.veins.includes(walkerSpace(board) ?? '')) return 'no-gold-here';
  return board.options.vein === 'stop' ? 'vein-pays-at-end' : undefined;
}

/** Takes the gold of the vein where the dwarf stands, if there is any. */
export function takeGold(play: Play, seat: Seat): void {
  const { space, gold } = play.dwarf(seat);
  if (space === null || !play.board.veins.includes(space)) return;
  play.changeBoard({ veins: play.board.veins.filter((vein) => vein !== space) });
  play.changeDwarf(seat, { gold: gold + 1 });
  play.tell({ type: 'took-gold', seat, space });
  showRole(play, seat);
}

/** The edges of the active dwarf's space that have a web. */
export function websInReach(board: Board): { cell: Cell; edge: Edge }[] {
  const space = walkerSpace(board) ?? '';
  const cell = cellOf(space);
  const edges = groundOf(board, space)?.edges ?? [];
  return edges.filter((edge) => board.webs[borderOf(cell, edge)]).map((edge) => ({ cell, edge }));
}

export function cutObjection(board: Board, cell: Cell, edge: Edge): RefusalCode | undefined {
  const border = borderOf(cell, edge);
  if (!board.webs[border]) return 'no-web-there';
  if (!websInReach(board).some((web) => borderOf(web.cell, web.edge) === border)) return 'web-out-of-reach';
  if (hasUsableAxe(board, board.turn.seat)) return undefined;
  return countTools(board, board.turn.seat, 'axe') > 0 ? 'axe-too-fresh' : 'no-axe';
}

export function cutWeb(play: Play, seat: Seat, cell: Cell, edge: Edge): void {
  spendTool(play, seat, 'axe');
  weakenWeb(play, borderOf(cell, edge), 'cut', seat);
}

import { at, without } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import type { Space } from '../../tunnels/index.ts';
import { findSpace, isFaceDown } from './cave.ts';
import type { Play } from './parts.ts';
import type { RefusalCode } from './refusals.ts';
import type { Board, Card } from './types.ts';

export function countTools({ dwarfs }: Board, seat: Seat, tool: Card): number {
  return at(dwarfs, seat).tools.filter((card) => card === tool).length;
}

export function giveTool(play: Play, seat: Seat, tool: Card): void {
  play.changeDwarf(seat, { tools: [...play.dwarf(seat).tools, tool] });
}

export function hasUsableAxe(board: Board, seat: Seat): boolean {
  const resting = !board.options.freshAxe && board.turn.freshAxe === seat ? 1 : 0;
  return countTools(board, seat, 'axe') > resting;
}

export function spendTool(play: Play, seat: Seat, tool: Card): void {
  play.changeDwarf(seat, { tools: without(play.dwarf(seat).tools, [tool]) });
}

export function gainGold(play: Play, seat: Seat): void {
  play.changeDwarf(seat, { gold: play.dwarf(seat).gold + 1 });
  play.tell({ type: 'gained-gold', seat });
}

/** Sets a dwarf down on a space of a face-up card. It does not enter it, so no feature or creature there acts. */
export function carryDwarf(play: Play, seat: Seat, space: Space): void {
  const from = play.dwarf(seat).space;
  const to = findSpace(play.board, space);
  if (to === undefined || isFaceDown(play.board, to)) throw new RangeError(`No dwarf can stand on ${space}.`);
  if (from === null || from === to) return;
  play.changeDwarf(seat, { space: to });
  play.tell({ type: 'carried', seat, from, to });
}

export function loseGold(play: Play, seat: Seat, to: string): void {
  const { gold } = play.dwarf(seat);
  if (gold === 0) return;
  play.changeDwarf(seat, { gold: gold - 1 });
  play.tell({ type: 'lost-gold', seat, to });
}

export function showRole(play: Play, seat: Seat): void {
  if (play.dwarf(seat).role !== null) return;
  const role = at(play.state.roles, seat);
  play.changeDwarf(seat, { role });
  play.tell({ type: 'role-shown', seat, role });
}

/** Why the active dwarf can neither step, take nor cut. */
export function hindrance({ dwarfs, turn }: Board): RefusalCode | undefined {
  const { space, paralysed } = at(dwarfs, turn.seat);
  if (space === null) return 'dwarf-is-out';
  return paralysed || turn.stiff ? 'paralysed' : undefined;
}

/** How many steps a seat's dwarf has in a whole walk. */
export function strideOf(board: Board, seat: Seat): number {
  return (board.content.steps['dwarf'] ?? 0) + Math.min(1, countTools(board, seat, 'boots'));
}

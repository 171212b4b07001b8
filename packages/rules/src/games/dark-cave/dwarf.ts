import { at, without } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import type { Play } from './play.ts';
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

export function spendAxe(play: Play, seat: Seat): void {
  play.changeDwarf(seat, { tools: without(play.dwarf(seat).tools, ['axe']) });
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

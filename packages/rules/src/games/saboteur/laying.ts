import type { Seat } from '../../seat.ts';
import { goalAsReached } from '../../tunnels/goals.ts';
import { type Cell, cardOfShape, parseShape, pointOf } from '../../tunnels/index.ts';
import type { Lay } from '../../tunnels/lay.ts';
import { linkedEdgesAt } from './link.ts';
import type { Play } from './edition.ts';
import type { RefusalCode } from './refusals.ts';
import type { Board } from './types.ts';

export const GOLD = 'gold';
/** The goals lie this far north and south of the start, and level with it. */
export const SPREAD = 2;

export function isInBounds({ options, content }: Pick<Board, 'options' | 'content'>, cell: Cell): boolean {
  const { x, y } = pointOf(cell);
  return options.bounds === 'open' || (x >= 0 && x <= content.goalDistance && Math.abs(y) <= SPREAD);
}

/** The card matches its neighbours, so it is open wherever a linked edge faces it. */
export function unlinked({ tiles }: Board, { cell }: Lay): RefusalCode | undefined {
  return linkedEdgesAt(tiles, cell).length > 0 ? undefined : 'not-linked';
}

export function lay(play: Play, seat: Seat, { shape: text, cell }: Lay): void {
  const shape = parseShape(text).text;
  play.playFaceUp(seat, cardOfShape(shape));
  play.changeBoard({ tiles: { ...play.board.tiles, [cell]: shape } });
  play.tell({ type: 'laid', seat, cell, shape });
  // A stone carries the link on, perhaps to another goal.
  for (let reached = reachedGoals(play.board); reached.length > 0; reached = reachedGoals(play.board)) {
    for (const goal of reached) reveal(play, goal);
    if (isGoldFound(play.board)) return;
  }
}

export function isGoldFound({ goals }: Board): boolean {
  return Object.values(goals).includes(GOLD);
}

/** The face-down goals that a linked open edge faces, north to south. */
function reachedGoals({ tiles, goals }: Board): Cell[] {
  return Object.keys(goals)
    .filter((cell) => goals[cell] === null && linkedEdgesAt(tiles, cell).length > 0)
    .sort((a, b) => pointOf(a).y - pointOf(b).y);
}

function reveal(play: Play, cell: Cell): void {
  const { tiles, goals, content } = play.board;
  const goal = play.state.goals[cell] ?? '';
  const shape = goalAsReached(tiles, cell, content.goals[goal] ?? '', linkedEdgesAt(tiles, cell));
  play.changeBoard({ tiles: { ...tiles, [cell]: shape }, goals: { ...goals, [cell]: goal } });
  play.tell({ type: 'goal-revealed', cell, goal, shape });
}

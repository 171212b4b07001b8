import { distinct, type Outcome, type Seat } from '../../index.ts';
import { heroAt, highest, living } from './board.ts';
import type { Run } from './parts.ts';
import { favouriteOf } from './traveller.ts';
import type { State } from './game-types.ts';
import type { Ending, Shared } from './types.ts';

export function leaders(board: Shared, by: 'prestige' | 'favour' | 'life' = 'prestige'): Seat[] {
  return highest(living(board), (seat) => heroAt(board, seat)[by]);
}

/** Several heroes live, and none of them is ahead. */
function isLevel(board: Shared): boolean {
  const { length } = living(board);
  return length > 1 && leaders(board).length === length;
}

function winnersOf(board: Shared, why: Ending['why'], by: Ending['by']): Seat[] {
  if (by === 'nobody') return [];
  if (by === 'survivors') return living(board);
  if (why === 'stopped' && isLevel(board)) return [];
  const favourite = by === 'prestige' && why === 'finished' ? favouriteOf(board) : undefined;
  return distinct([...leaders(board, by), ...(favourite === undefined ? [] : [favourite])]).sort((a, b) => a - b);
}

function ended(board: Shared, why: Ending['why'], by: Ending['by']): Shared & { ending: Ending } {
  return { ...board, prompt: null, waiting: [], agenda: [], ending: { why, by, winners: winnersOf(board, why, by) } };
}

export function end(run: Run, why: Ending['why'], by: Ending['by']): void {
  const board = ended(run.board, why, by);
  run.change({ board });
  run.tell({ type: 'ended', ending: board.ending });
}

export function stop(state: State): State {
  return state.board.ending ? state : { ...state, board: ended(state.board, 'stopped', 'prestige') };
}

export function outcomeOf({ board: { ending, heroes } }: State): Outcome | undefined {
  return ending ? { winners: ending.winners, scores: heroes.map(({ prestige }) => prestige) } : undefined;
}

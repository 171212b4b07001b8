import { countTools, giveTool } from '../dwarf.ts';
import type { ActionCard } from '../parts.ts';

/** One more step a turn, from now on. */
export const boots: ActionCard<'seat'> = {
  name: 'boots',
  aims: ['seat'],
  objection(board, { seat }) {
    if (board.escaped.includes(seat)) return 'seat-is-out';
    return countTools(board, seat, 'boots') > 0 ? 'has-boots' : undefined;
  },
  play: (play, { seat }) => giveTool(play, seat, 'boots'),
};

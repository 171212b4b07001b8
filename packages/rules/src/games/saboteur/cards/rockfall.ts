import { omit } from '../../../list.ts';
import { unremovable } from '../../../tunnels/refusals.ts';
import type { ActionCard } from '../edition.ts';

/** Removes a laid card; never the start or a goal. */
export const rockfall: ActionCard<'cell'> = {
  name: 'rockfall',
  aim: 'cell',
  objection: (board, { cell }) => unremovable(board, cell),
  play(play, { cell }) {
    const { tiles } = play.board;
    play.changeBoard({ tiles: omit(tiles, cell) });
    play.tell({ type: 'collapsed', cell, shape: tiles[cell] ?? '' });
  },
};

import type { ActionCard } from '../../saboteur/edition.ts';
import { hasInFront } from '../../saboteur/play.ts';

/** Lies in front of the player, who steals one gold when the round is over. */
export const theft: ActionCard<'self'> = {
  name: 'theft',
  aim: 'self',
  objection: (board, _, seat) => (hasInFront(board, seat, 'theft') ? 'already-thief' : undefined),
  play(play, _, seat) {
    play.addTool(seat, 'theft');
    play.changeBoard({ thieves: [seat, ...play.board.thieves.filter((thief) => thief !== seat)] });
  },
};

export const handsoff: ActionCard<'seat'> = {
  name: 'handsoff',
  aim: 'seat',
  objection: (board, { seat }) => (hasInFront(board, seat, 'theft') ? undefined : 'no-theft'),
  play: (play, { seat }) => play.removeTool(seat, 'theft'),
};

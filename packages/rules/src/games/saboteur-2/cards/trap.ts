import type { ActionCard } from '../../saboteur/edition.ts';
import { hasInFront } from '../../saboteur/play.ts';

/** A trapped seat lays no paths, gets no gold, is not counted as a winner and cannot steal. */
export const trap: ActionCard<'seat'> = {
  name: 'trap',
  aim: 'seat',
  objection(board, target, seat) {
    if (target.seat === seat) return 'own-seat';
    return hasInFront(board, target.seat, 'trap') ? 'already-trapped' : undefined;
  },
  play: (play, { seat }) => play.addTool(seat, 'trap'),
};

export const free: ActionCard<'seat'> = {
  name: 'free',
  aim: 'seat',
  objection: (board, { seat }) => (hasInFront(board, seat, 'trap') ? undefined : 'not-trapped'),
  play: (play, { seat }) => play.removeTool(seat, 'trap'),
};

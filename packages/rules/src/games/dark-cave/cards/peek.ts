import { at } from '../../../list.ts';
import { isFaceDown } from '../cave.ts';
import type { ActionCard } from '../parts.ts';

/** All see what was looked at; only the player sees the answer. */
export const peek: ActionCard<'cell' | 'seat'> = {
  name: 'peek',
  aims: ['cell', 'seat'],
  objection(board, target, seat) {
    if (target.kind === 'cell') return isFaceDown(board, target.cell) ? undefined : 'not-a-hidden-goal';
    if (target.seat === seat) return 'own-seat';
    return at(board.dwarfs, target.seat).role === null ? undefined : 'role-already-shown';
  },
  play(play, target, seat) {
    const { goals, roles } = play.state;
    const looked = target.kind === 'cell' ? target.cell : target.seat;
    play.changeBoard({ peeks: [...play.board.peeks, { by: seat, at: looked }] });
    play.whisper(
      typeof looked === 'string'
        ? { type: 'saw-goal', seat, cell: looked, goal: goals[looked] ?? '' }
        : { type: 'saw-role', seat, of: looked, role: at(roles, looked) },
    );
  },
};

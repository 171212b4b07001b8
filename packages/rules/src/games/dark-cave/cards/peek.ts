import { at } from '../../../list.ts';
import type { Seat } from '../../../seat.ts';
import type { Cell } from '../../../tunnels/index.ts';
import { isFaceDown } from '../cave.ts';
import type { ActionCard, Play } from '../parts.ts';

/** Shows one seat a goal or another seat's clan card, and notes for all to see that it has looked. */
export function peekAt(play: Play, seat: Seat, looked: Cell | Seat): void {
  const { goals, roles } = play.state;
  play.changeBoard({ peeks: [...play.board.peeks, { by: seat, at: looked }] });
  play.whisper(
    typeof looked === 'string'
      ? { type: 'saw-goal', seat, cell: looked, goal: goals[looked] ?? '' }
      : { type: 'saw-role', seat, of: looked, role: at(roles, looked) },
  );
}

/** All see what was looked at; only the player sees the answer. */
export const peek: ActionCard<'cell' | 'seat'> = {
  name: 'peek',
  aims: ['cell', 'seat'],
  objection(board, target, seat) {
    if (target.kind === 'cell') return isFaceDown(board, target.cell) ? undefined : 'not-a-hidden-goal';
    if (target.seat === seat) return 'own-seat';
    return at(board.dwarfs, target.seat).role === null ? undefined : 'role-already-shown';
  },
  play: (play, target, seat) => peekAt(play, seat, target.kind === 'cell' ? target.cell : target.seat),
};

import { at } from '../../../list.ts';
import type { ActionCard } from '../../saboteur/edition.ts';
import { roleOf } from '../../saboteur/play.ts';

/** All see whose role was looked at; only the player sees what it is. */
export const inspect: ActionCard<'seat'> = {
  name: 'inspect',
  aim: 'seat',
  objection: (_, target, seat) => (target.seat === seat ? 'own-seat' : undefined),
  play(play, { seat: of }, seat) {
    const { peeks, hats } = play.board;
    play.changeBoard({ peeks: [...peeks, { by: seat, at: of, hats: at(hats, of) }] });
    play.whisper({ type: 'saw-role', seat, of, role: roleOf(play.state, of) });
  },
};

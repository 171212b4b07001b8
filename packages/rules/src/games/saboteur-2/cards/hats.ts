import { at } from '../../../list.ts';
import { cardsOf } from '../../../tunnels/cards.ts';
import { dealFor } from '../../saboteur/deal.ts';
import type { ActionCard } from '../../saboteur/edition.ts';

/** Any seat gives up its role unseen, and draws one that nobody was dealt. */
export const hats: ActionCard<'seat'> = {
  name: 'hats',
  aim: 'seat',
  objection(board) {
    const dealt = board.hats.reduce((sum, changes) => sum + 1 + changes, 0);
    return dealt < cardsOf(dealFor(board.content, board.hats.length).roles).length ? undefined : 'no-role-left';
  },
  play(play, { seat }) {
    const { roles, spareRoles, board } = play.state;
    const role = at(spareRoles, 0);
    play.change({ roles: roles.with(seat, [...at(roles, seat), role]), spareRoles: spareRoles.slice(1) });
    play.changeBoard({ hats: board.hats.with(seat, at(board.hats, seat) + 1) });
    play.whisper({ type: 'saw-role', seat, of: seat, role });
  },
};

import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { hasBrokenTool } from './cards/tools.ts';
import type { Play } from './edition.ts';
import { roleOf } from './play.ts';
import type { Share } from './types.ts';

const MOST_NUGGET_CARDS = 9;

function saboteursPay(saboteurs: number): number {
  return saboteurs === 1 ? 4 : saboteurs <= 3 ? 3 : 2;
}

/** The drawn cards go round counter-clockwise from the finisher, and each taker has the best that is left. */
function passNuggets(play: Play, finisher: Seat, count: number, takers: readonly Seat[]): number[][] {
  const { seats, state } = play;
  const drawn = state.nuggets.slice(0, count).sort((a, b) => b - a);
  const order = seats
    .map((back) => (finisher - back + seats.length) % seats.length)
    .filter((seat) => takers.includes(seat));
  play.change({
    nuggets: state.nuggets.slice(count),
    forfeited: order.length === 0 ? [...state.forfeited, ...drawn] : state.forfeited,
  });
  return seats.map((seat) => drawn.filter((_, pick) => order[pick % order.length] === seat));
}

export function payDiggersOrSaboteurs(play: Play, finisher: Seat | null): Share[] {
  const { seats, board } = play;
  const diggers = seats.filter((seat) => roleOf(play.state, seat) === 'digger');
  const takers = diggers.filter((seat) => !(board.options.brokenToolsForfeit && hasBrokenTool(board, seat)));
  const count = board.options.payout === 'diggers' ? diggers.length : Math.min(seats.length, MOST_NUGGET_CARDS);
  const taken = finisher === null ? seats.map(() => []) : passNuggets(play, finisher, count, takers);
  play.change({
    purses: play.state.purses.map((purse, seat) => ({ ...purse, nuggets: [...purse.nuggets, at(taken, seat)] })),
  });

  return seats.map((seat): Share => {
    const nuggets = at(taken, seat);
    if (nuggets.length > 0) play.whisper({ type: 'saw-nuggets', seat, nuggets });
    const isDigger = diggers.includes(seat);
    if (finisher === null) {
      const gold = isDigger ? 0 : saboteursPay(seats.length - diggers.length);
      return { won: !isDigger, why: 'gold-not-found', gold, nuggets: 0 };
    }
    const won = takers.includes(seat);
    return { won, why: isDigger && !won ? 'broken-tool' : 'gold-found', gold: 0, nuggets: nuggets.length };
  });
}

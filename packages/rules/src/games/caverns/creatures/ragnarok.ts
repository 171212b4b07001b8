import type { Seat } from '../../../index.ts';
import { addPrestige, figures, isAlive, loner, preyOf, question, revive, type Run, seatsOf } from '../kit.ts';

const LIFE_BACK = 25;
const PRESTIGE_EACH = 2;

function fallen(run: Run): Seat[] {
  return seatsOf(run.board).filter((seat) => run.hero(seat).fell === run.board.number);
}

/** Its slayer decides for the fallen, or the leader if the slayer is one of them. */
export const ragnarok = loner({
  id: 'ragnarok',
  figures: figures(280, 6, 'front-half', 35),
  end(run) {
    const slayer = run.encounter.kill?.seat;
    const judge = slayer !== undefined && isAlive(run.board, slayer) ? [slayer] : preyOf(run.board, 'leader');
    if (fallen(run).length > 0) run.next(question('ragnarok', ['yes', 'no'], judge));
  },
  answered(run, choices) {
    const judge = choices.indexOf('yes');
    if (judge < 0) return;
    addPrestige(run, judge, PRESTIGE_EACH * fallen(run).length, 'ragnarok');
    for (const seat of fallen(run)) revive(run, seat, LIFE_BACK, 'ragnarok');
  },
});

import { at } from '../../../index.ts';
import { eventRule, living, seatsOf, setHand } from '../kit.ts';

export const whirlwind = eventRule({
  id: 'whirlwind',
  begin(run) {
    const { hands } = run.state;
    const alive = living(run.board);
    const from = seatsOf(run.board).map((seat) =>
      alive.includes(seat) ? (alive.at(alive.indexOf(seat) - 1) ?? seat) : seat,
    );
    for (const seat of alive) setHand(run, seat, at(hands, at(from, seat)));
    run.tell({ type: 'exchanged', what: 'hands', from });
  },
});

import type { Seat } from '../../../index.ts';
import { addPrestige, encounterRule, harm, isAlive, living, question, soleHighest } from '../kit.ts';

export const bloodAltar = encounterRule({
  id: 'blood-altar',
  kind: 'challenge',
  begin: (run) => run.next(question('blood-altar', ['0', '10', '20', '30'])),
  answered(run, choices) {
    const bidOf = (seat: Seat): number => Number(choices[seat]);
    const party = living(run.board);
    const winner = soleHighest(
      party.filter((seat) => bidOf(seat) > 0),
      bidOf,
    );
    for (const seat of party) harm(run, { seat, amount: bidOf(seat), cause: 'blood-altar' });
    if (winner !== undefined && isAlive(run.board, winner)) addPrestige(run, winner, 4, 'blood-altar');
  },
});

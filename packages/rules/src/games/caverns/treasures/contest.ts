import type { Seat } from '../../../index.ts';
import { type EventRule, isAlive, living, moveItem, type Run, soleHighest } from '../kit.ts';
import type { Hero } from '../types.ts';

/** A contest that is settled when the encounter ends. A tie, or a dead winner, leaves the chest shut. */
export function treasure(id: string, winnerOf: (run: Run) => Seat | undefined): EventRule {
  return {
    kind: 'treasure',
    id,
    end(run) {
      const { relic } = run.encounter;
      const winner = winnerOf(run);
      const seat = winner !== undefined && isAlive(run.board, winner) ? winner : null;
      if (relic === null) return;
      run.tell({ type: 'treasure', id, relic, seat });
      if (seat !== null) moveItem(run, relic, null, seat);
    },
  };
}

export function most(measure: (tally: Hero['tally']) => number): (run: Run) => Seat | undefined {
  return (run) => soleHighest(living(run.board), (seat) => measure(run.hero(seat).tally));
}

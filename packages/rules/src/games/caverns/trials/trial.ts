import type { Seat } from '../../../index.ts';
import { ask, encounterRule, type EncounterRule, type Run, turnAtFaceValue } from '../kit.ts';

/** Everyone sets a card, and the printed damage is compared. A hero without a card counts 0. */
export function trial(
  id: string,
  kind: EncounterRule['kind'],
  judge: (run: Run, valueOf: (seat: Seat) => number) => void,
): EncounterRule {
  return encounterRule({
    id,
    kind,
    begin: (run) => run.next(ask({ type: 'set', purpose: 'trial' }), id),
    resume(run) {
      const cards = turnAtFaceValue(run);
      judge(run, (seat) => cards.find((card) => card.seat === seat)?.damage ?? 0);
    },
  });
}

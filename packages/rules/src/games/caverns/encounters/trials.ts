import type { Seat } from '../../../index.ts';
import {
  addPrestige,
  ask,
  type EncounterRule,
  encounterRule,
  harm,
  heal,
  highest,
  isAlive,
  living,
  question,
  type Run,
  soleHighest,
  turnAtFaceValue,
} from '../kit.ts';

/** Everyone sets a card, and the printed damage is compared. A hero without a card counts 0. */
function trial(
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

export const pendulumHall = trial('pendulum-hall', 'trap', (run, valueOf) => {
  for (const seat of highest(living(run.board), (each) => -valueOf(each)))
    harm(run, { seat, amount: 20, cause: 'pendulum-hall' });
});

/** Everyone gains by its holding, and whoever gives least gains most. */
export const ropeBridge = trial('rope-bridge', 'trap', (run, valueOf) => {
  const party = living(run.board);
  if (party.reduce((sum, seat) => sum + valueOf(seat), 0) < 30 * party.length) {
    for (const seat of party) harm(run, { seat, amount: 15, cause: 'rope-bridge' });
    return;
  }
  run.stir('rope-bridge');
  for (const seat of highest(party, (each) => -valueOf(each))) addPrestige(run, seat, 1, 'rope-bridge');
});

export const championsDoor = trial('champions-door', 'challenge', (run, valueOf) => {
  const party = living(run.board);
  const unmatched = party.filter((seat) => party.every((other) => other === seat || valueOf(other) !== valueOf(seat)));
  for (const seat of highest(unmatched, valueOf)) addPrestige(run, seat, 3, 'champions-door');
});

export const shrine = encounterRule({
  id: 'shrine',
  kind: 'boon',
  begin: (run) => run.next(question('shrine', ['mercy', 'glory'])),
  answered(run, choices) {
    const party = living(run.board);
    const proud = party.filter((seat) => choices[seat] === 'glory');
    for (const seat of party) if (!proud.includes(seat)) heal(run, seat, 20, 'shrine');
    if (proud.length * 2 > party.length) return run.stir('shrine');
    for (const seat of proud) addPrestige(run, seat, 2, 'shrine');
  },
});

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

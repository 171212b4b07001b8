import { addPrestige, harm, highest, living } from '../kit.ts';
import { trial } from './trial.ts';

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

import { addPrestige, highest, living } from '../kit.ts';
import { trial } from './trial.ts';

export const championsDoor = trial('champions-door', 'challenge', (run, valueOf) => {
  const party = living(run.board);
  const unmatched = party.filter((seat) => party.every((other) => other === seat || valueOf(other) !== valueOf(seat)));
  for (const seat of highest(unmatched, valueOf)) addPrestige(run, seat, 3, 'champions-door');
});

import { eventRule, harm, living } from '../kit.ts';

export const caveIn = eventRule({
  id: 'cave-in',
  roundEnd(run) {
    for (const seat of living(run.board)) harm(run, { seat, amount: 5 * run.encounter.round, cause: 'cave-in' });
  },
});

import { harm, highest, living } from '../kit.ts';
import { trial } from './trial.ts';

export const pendulumHall = trial('pendulum-hall', 'trap', (run, valueOf) => {
  for (const seat of highest(living(run.board), (each) => -valueOf(each)))
    harm(run, { seat, amount: 20, cause: 'pendulum-hall' });
});

import { treasure } from './contest.ts';

export const cleanKill = treasure('clean-kill', ({ encounter: { kill } }) =>
  kill && kill.excess <= 10 ? kill.seat : undefined,
);

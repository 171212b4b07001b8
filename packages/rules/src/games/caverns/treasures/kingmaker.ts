import { treasure } from './contest.ts';

export const kingmaker = treasure('kingmaker', ({ encounter: { kill, hitters } }) =>
  kill ? hitters.at(-2) : undefined,
);

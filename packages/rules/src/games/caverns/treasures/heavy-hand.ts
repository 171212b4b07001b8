import { most, treasure } from './contest.ts';

export const heavyHand = treasure(
  'heavy-hand',
  most(({ dealt }) => dealt),
);

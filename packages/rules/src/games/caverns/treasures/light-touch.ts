import { most, treasure } from './contest.ts';

export const lightTouch = treasure(
  'light-touch',
  most(({ dealt }) => -dealt),
);

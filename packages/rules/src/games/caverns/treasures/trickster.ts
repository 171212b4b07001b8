import { most, treasure } from './contest.ts';

export const trickster = treasure(
  'trickster',
  most(({ actions }) => actions),
);

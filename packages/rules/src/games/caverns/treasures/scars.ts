import { most, treasure } from './contest.ts';

export const scars = treasure(
  'scars',
  most(({ taken }) => taken),
);

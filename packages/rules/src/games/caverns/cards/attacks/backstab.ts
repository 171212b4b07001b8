import { attackCard } from '../../kit.ts';

export const backstab = attackCard({
  id: 'backstab',
  damage: 20,
  factor: ({ board, blow }) => (board.initiative.at(-1) === blow.seat ? 2 : 1),
});

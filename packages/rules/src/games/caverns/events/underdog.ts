import { eventRule, heroAt, living, soleHighest } from '../kit.ts';

export const underdog = eventRule({
  id: 'underdog',
  damage: (damage, { board, blow }) =>
    soleHighest(living(board), (seat) => -heroAt(board, seat).prestige) === blow.seat ? damage * 2 : damage,
});

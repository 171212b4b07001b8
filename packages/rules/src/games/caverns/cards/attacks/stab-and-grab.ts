import { distinct } from '../../../../index.ts';
import { attackCard, heroAt, isAlive, moveItem, rivalsOf } from '../../kit.ts';

export const stabAndGrab = attackCard({
  id: 'stab-and-grab',
  damage: 10,
  aims: (board, thief) =>
    rivalsOf(board, thief).flatMap((seat) => distinct(heroAt(board, seat).items).map((item) => ({ seat, item }))),
  landed(run, { seat: thief, aim: { seat, item = '' } }) {
    const isThere = seat !== undefined && seat !== thief && run.hero(seat).items.includes(item);
    if (isThere && isAlive(run.board, thief)) moveItem(run, item, seat, thief);
  },
});

import { attackCard, isAlive, rivalsOf } from '../../kit.ts';

/** The creature struck makes one attack, on the player named, in place of all its others. */
export const ugly = attackCard({
  id: 'ugly',
  damage: 10,
  aims: (board, seat) => rivalsOf(board, seat).map((rival) => ({ seat: rival })),
  strikes(strikes, { target, aim: { seat } }, board) {
    const turned = strikes.find(({ creature }) => creature === target);
    if (!turned || seat === undefined || !isAlive(board, seat)) return strikes;
    return [...strikes.filter(({ creature }) => creature !== target), { ...turned, victim: seat }];
  },
});

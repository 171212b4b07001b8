import { distinct } from '../../../index.ts';
import { addEffect, attackCard, draw, harm, heroAt, isAlive, moveItem, rivalsOf } from '../kit.ts';

export const jab = attackCard({ id: 'jab', damage: 10 });
export const slash = attackCard({ id: 'slash', damage: 20 });
export const hew = attackCard({ id: 'hew', damage: 30 });
export const smash = attackCard({ id: 'smash', damage: 40 });
export const cleave = attackCard({ id: 'cleave', damage: 50 });
export const deathblow = attackCard({ id: 'deathblow', damage: 100 });

export const feint = attackCard({ id: 'feint', damage: 0, landed: (run, { seat }) => draw(run, seat, 2) });

export const setUp = attackCard({ id: 'set-up', damage: 10, nextFactor: 2 });

export const backstab = attackCard({
  id: 'backstab',
  damage: 20,
  factor: ({ board, blow }) => (board.initiative.at(-1) === blow.seat ? 2 : 1),
});

export const wildSwing = attackCard({
  id: 'wild-swing',
  damage: 60,
  landed: (run, { seat }) => void harm(run, { seat, amount: 10, cause: 'wild-swing' }),
});

export const shieldBash = attackCard({
  id: 'shield-bash',
  damage: 10,
  landed: (run, { seat }) => addEffect(run, seat, 'shield-bash', 1),
  lasting: {
    strikes: (strikes, _, holder) =>
      strikes.map((strike) =>
        strike.victim === holder ? { ...strike, damage: Math.floor(strike.damage / 2) } : strike,
      ),
  },
});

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

import { at } from '../../../index.ts';
import { eventRule, foes, harm, heroAt, living, seatsOf, setHand, soleHighest, summon } from '../kit.ts';

export const fogOfWar = eventRule({ id: 'fog-of-war', veils: true });

export const hush = eventRule({ id: 'hush', silences: true });

export const shiftingFloor = eventRule({ id: 'shifting-floor', allSet: (run) => run.next('deal') });

export const scavenger = eventRule({
  id: 'scavenger',
  summons: ['scavenger'],
  begin: (run) => summon(run, ['scavenger']),
});

export const whirlwind = eventRule({
  id: 'whirlwind',
  begin(run) {
    const { hands } = run.state;
    const alive = living(run.board);
    const from = seatsOf(run.board).map((seat) =>
      alive.includes(seat) ? (alive.at(alive.indexOf(seat) - 1) ?? seat) : seat,
    );
    for (const seat of alive) setHand(run, seat, at(hands, at(from, seat)));
    run.tell({ type: 'exchanged', what: 'hands', from });
  },
});

export const underdog = eventRule({
  id: 'underdog',
  damage: (damage, { board, blow }) =>
    soleHighest(living(board), (seat) => -heroAt(board, seat).prestige) === blow.seat ? damage * 2 : damage,
});

export const ambush = eventRule({ id: 'ambush', begin: (run) => run.next('threaten') });

export const frenzy = eventRule({
  id: 'frenzy',
  begin(run) {
    for (const { id, damage } of foes(run.board)) run.changeCreature(id, { damage: damage * 2 });
    run.changeEncounter({ bonus: run.encounter.bonus + 2 });
  },
});

export const caveIn = eventRule({
  id: 'cave-in',
  roundEnd(run) {
    for (const seat of living(run.board)) harm(run, { seat, amount: 5 * run.encounter.round, cause: 'cave-in' });
  },
});

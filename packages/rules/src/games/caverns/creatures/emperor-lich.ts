import { at } from '../../../index.ts';
import {
  ask,
  discardHand,
  figures,
  foes,
  isAlive,
  lair,
  living,
  refill,
  type Run,
  seatsOf,
  summon,
  turnAtFaceValue,
} from '../kit.ts';

const RISEN_HAND = 4;
const RISEN_ACTIONS = ['critical-miss', 'trip'];

function raiseTheDead(run: Run): void {
  const dead = seatsOf(run.board).filter((seat) => (run.hero(seat).fell ?? Infinity) < run.board.number);
  if (dead.length === 0) return;
  summon(
    run,
    dead.map(() => 'risen'),
    (index) => ({ seat: at(dead, index) }),
  );
  for (const seat of dead) refill(run, seat);
}

/** Skeletons, then those who died before this encounter, then the Lich. Only the last phase can end the fight. */
export const emperorLich = lair({
  id: 'emperor-lich',
  creatures: {
    skeleton: { life: 50, prestige: 0, prey: 1, damage: 5 },
    risen: { life: 100, prestige: 2, prey: 'nobody', damage: 0 },
    'emperor-lich': figures(180, 6, 'everyone', 15),
  },
  encounter: { creatures: ['emperor-lich'], final: true },
  tampers: true,
  summons: ['skeleton', 'risen'],
  muster: (_, board) => living(board).map(() => 'skeleton'),
  begin(run) {
    for (const { id, kind } of run.board.creatures) if (kind === 'skeleton') run.changeCreature(id, { prey: id });
  },
  rally(run, listed) {
    if (run.encounter.phase === 1) {
      run.changeEncounter({ phase: 2 });
      raiseTheDead(run);
    }
    if (run.encounter.phase === 3 || foes(run.board).length > 0) return;
    run.changeEncounter({ phase: 3 });
    summon(run, listed);
  },

  handSize: (size, seat, board) => (isAlive(board, seat) ? size : RISEN_HAND),
  spurns: ({ id, kind }, seat, board) => !isAlive(board, seat) && kind !== 'attack' && !RISEN_ACTIONS.includes(id),
  prepare(run) {
    const risen = foes(run.board).flatMap(({ seat }) => seat ?? []);
    run.next(ask({ type: 'set', purpose: 'risen' }, risen), 'emperor-lich');
  },
  resume(run) {
    const cards = turnAtFaceValue(run);
    for (const { id, seat } of foes(run.board).filter((foe) => foe.seat !== null)) {
      const { damage = 0, aim } = cards.find((card) => card.seat === seat) ?? {};
      const place = run.board.initiative.indexOf(aim?.seat ?? -1) + 1;
      run.changeCreature(id, { damage, prey: damage > 0 && place > 0 ? place : 'nobody' });
    }
  },
  roundEnd(run) {
    for (const { id, seat } of foes(run.board)) {
      if (seat === null) continue;
      run.changeCreature(id, { damage: 0, prey: 'nobody' });
      refill(run, seat);
    }
  },
  slain(run, { creature: { seat } }) {
    if (seat !== null) discardHand(run, seat);
  },
});

import type { Seat } from '../../../index.ts';
import {
  actionCard,
  ask,
  cancel,
  faceDown,
  harm,
  heroAt,
  hiddenOf,
  inForce,
  isVictim,
  type Parts,
  pending,
  rivalsOf,
  type Run,
  sweep,
} from '../kit.ts';
import type { Action, Aim, Blow, Shared } from '../types.ts';

const aimAt = ({ id }: Blow): Aim => ({ blows: [id] });

function aimedAt({ board }: Run, { aim }: Action): Blow[] {
  return board.stack.filter(({ id }) => aim.blows?.includes(id));
}

function foilable(board: Shared, _: Seat, parts: Parts): Aim[] {
  return pending(board)
    .filter((blow) => !inForce(parts, board).some(([hooks, holder]) => hooks.wards?.(blow, holder)))
    .map(aimAt);
}

function mark(run: Run, blows: readonly Blow[], card: string): void {
  for (const { id, marks } of blows) run.changeBlow(id, { marks: [...marks, card] });
}

export const trip = actionCard({
  id: 'trip',
  when: ['after'],
  aims: foilable,
  play(run, action) {
    for (const { id } of aimedAt(run, action)) run.changeBlow(id, { foiled: 'trip' });
  },
});

export const criticalMiss = actionCard({
  id: 'critical-miss',
  when: ['after'],
  aims: foilable,
  play(run, action) {
    for (const { id, seat } of aimedAt(run, action)) {
      run.changeBlow(id, { foiled: 'critical-miss' });
      harm(run, { seat, amount: 10, cause: 'critical-miss', by: action.seat });
    }
  },
});

export const warCry = actionCard({
  id: 'war-cry',
  when: ['after'],
  factor: 2,
  aims: (board) => pending(board).map(aimAt),
  play: (run, action) => mark(run, aimedAt(run, action), 'war-cry'),
});

export const smoke = actionCard({
  id: 'smoke',
  when: ['before', 'after'],
  factor: 0.5,
  aims: (board) => (faceDown(board).length > 0 ? [{}] : []),
  play: (run) => mark(run, faceDown(run.board).slice(0, 2), 'smoke'),
});

export const jostle = actionCard({
  id: 'jostle',
  when: ['before', 'after'],
  aims: (board) => faceDown(board).map(aimAt),
  play: (run, { aim }) => sweep(run, aim.blows ?? []),
});

/** Each card keeps its aim and, in the fog, its announcement. */
export const mixedSignals = actionCard({
  id: 'mixed-signals',
  when: ['before', 'after'],
  aims: (board) =>
    faceDown(board).flatMap((one) =>
      faceDown(board)
        .filter((other) => other.id > one.id && other.seat !== one.seat)
        .map((other) => ({ blows: [one.id, other.id] })),
    ),
  play(run, { aim: { blows: [one = 0, other = 0] = [] } }) {
    run.change({ set: { ...run.state.set, [one]: hiddenOf(run, other), [other]: hiddenOf(run, one) } });
  },
});

export const notSoFast = actionCard({ id: 'not-so-fast', when: ['answer'], aims: () => [{}], play: cancel });

/** The blow is set, turned and answered like any other, and falls before the creature's. */
export const counterStrike = actionCard({
  id: 'counter-strike',
  when: ['attack'],
  aims: (board, seat) => (isVictim(board, seat) && heroAt(board, seat).cards > 1 ? [{}] : []),
  play: (run, { seat }) => run.next(ask({ type: 'set', purpose: 'counter' }, [seat]), 'reveal'),
});

export const dodge = actionCard({
  id: 'dodge',
  when: ['attack'],
  aims: (board, seat) => (isVictim(board, seat) ? [{}] : []),
  play: (run, { seat }) => run.changeBoard({ strikes: run.board.strikes.filter(({ victim }) => victim !== seat) }),
});

export const humanShield = actionCard({
  id: 'human-shield',
  when: ['attack'],
  aims: (board, seat) => (isVictim(board, seat) ? rivalsOf(board, seat).map((rival) => ({ seat: rival })) : []),
  play(run, { seat, aim: { seat: victim = seat } }) {
    run.changeBoard({
      strikes: run.board.strikes.map((strike) => (strike.victim === seat ? { ...strike, victim } : strike)),
    });
  },
});

import type { Seat } from '../../index.ts';
import { foes, heroAt, inForce, living, preyOf } from './board.ts';
import { draw } from './hands.ts';
import { harm } from './heroes.ts';
import { attackNamed, type Parts, type Run } from './parts.ts';
import { ask } from './run.ts';
import { sortStack, sweep, windowFor } from './stack.ts';
import { changeTraveller, withTraveller } from './traveller.ts';
import type { Shared, Strike } from './types.ts';

export function dealInitiative(run: Run): void {
  const { rigged } = run.state;
  const [fixed = [], ...deals] = rigged.deals;
  const alive = living(run.board);
  const drawn = run.chance.shuffle(alive.filter((seat) => !fixed.includes(seat)));
  const dealt: readonly Seat[] = [...fixed.filter((seat) => alive.includes(seat)), ...drawn];
  const initiative = run.show(run.through(dealt, (order, hooks, holder) => hooks.order?.(order, holder)));
  run.change({ rigged: { ...rigged, deals } });
  run.changeBoard({ initiative });
  sortStack(run);
  run.tell({ type: 'initiative', order: initiative });
}

/** How many more cards a seat must set this round. */
export function cardsDue(parts: Parts, board: Shared, seat: Seat): number {
  const count = inForce(parts, board).reduce(
    (due, [hooks, holder]) => hooks.attacks?.(due, seat, board, holder) ?? due,
    1,
  );
  return Math.min(heroAt(board, seat).cards, count - board.stack.filter((blow) => blow.seat === seat).length);
}

export function startRound(run: Run): void {
  const round = run.encounter.round + 1;
  run.changeEncounter({ round });
  run.tell({ type: 'round', round });
  const setting = ask({ type: 'set', purpose: 'attack' });
  run.next(setting, 'all-set', windowFor('before'), 'reveal', 'deal', 'prepare', 'threaten', 'close-round', 'round');
}

/** The attacks that the creatures would make now. */
export function strikesOf(parts: Parts, board: Shared): readonly Strike[] {
  let strikes: readonly Strike[] = foes(board)
    .filter(({ mood }) => mood === null)
    .flatMap(({ id, prey, damage }) => preyOf(board, prey).map((victim) => ({ creature: id, victim, damage })));
  for (const blow of board.stack.filter(({ foiled, target }) => foiled === null && target !== null)) {
    strikes = attackNamed(parts, blow.card)?.strikes?.(strikes, blow, board) ?? strikes;
  }
  for (const [hooks, holder] of inForce(parts, board)) strikes = hooks.strikes?.(strikes, board, holder) ?? strikes;
  return withTraveller(strikes, board);
}

export function threaten(run: Run): void {
  const strikes = strikesOf(run.parts, run.board);
  if (strikes.length === 0) return;
  run.changeBoard({ strikes });
  run.tell({ type: 'threatened', strikes });
  run.next(windowFor('attack'), 'strike');
}

export function strike(run: Run): void {
  for (;;) {
    const [first, ...strikes] = run.board.strikes;
    if (!first) return;
    run.changeBoard({ strikes });
    run.tell({ type: 'struck', strike: first });
    const cause = run.creature(first.creature).kind;
    if (first.victim === 'traveller') changeTraveller(run, -first.damage, cause);
    else {
      const lost = harm(run, { seat: first.victim, amount: first.damage, cause });
      run.each((hooks, holder) => hooks.struck?.(run, first, lost, holder));
    }
  }
}

/** Clears the table, lets effects wear off, and has everyone draw one. */
export function tidy(run: Run): void {
  sweep(run);
  for (const seat of living(run.board)) {
    const effects = run
      .hero(seat)
      .effects.filter(({ rounds }) => rounds !== 1)
      .map(({ id, rounds }) => ({ id, rounds: rounds && rounds - 1 }));
    run.changeHero(seat, { effects });
    draw(run, seat, 1);
  }
}

export function closeRound(run: Run): void {
  run.next('tidy');
  run.each((hooks, holder) => hooks.roundEnd?.(run, holder));
}

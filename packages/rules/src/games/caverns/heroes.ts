import type { Seat } from '../../index.ts';
import { FULL_LIFE, isAlive } from './board.ts';
import { addPrestige, discard, discardHand } from './hands.ts';
import { type Harm, possessionNamed, type Run } from './parts.ts';
import type { Hero } from './types.ts';

export function addToTally(run: Run, seat: Seat, what: keyof Hero['tally'], amount: number): void {
  const { tally } = run.hero(seat);
  run.changeHero(seat, { tally: { ...tally, [what]: tally[what] + amount } });
}

/** A second dose replaces the first. */
export function addEffect(run: Run, seat: Seat, id: string, rounds: number | null): void {
  if (!isAlive(run.board, seat)) return;
  run.changeHero(seat, { effects: [...run.hero(seat).effects.filter((effect) => effect.id !== id), { id, rounds }] });
}

export function hasEffect({ effects }: Hero, id: string): boolean {
  return effects.some((effect) => effect.id === id);
}

function setLife(run: Run, seat: Seat, life: number, cause: string): void {
  const change = life - run.hero(seat).life;
  run.changeHero(seat, { life });
  if (change !== 0) run.tell({ type: 'life', seat, change, life, cause });
}

function die(run: Run, seat: Seat): void {
  discardHand(run, seat);
  const { items } = run.hero(seat);
  discard(run, items);
  run.changeHero(seat, { items: [], effects: [], fell: run.board.number });
  run.changeBoard({
    initiative: run.board.initiative.filter((other) => other !== seat),
    strikes: run.board.strikes.filter(({ victim }) => victim !== seat),
  });
  run.tell({ type: 'died', seat });
  for (const item of items) {
    const { prestige = 0, honoursTheDead = false } = possessionNamed(run.parts, item) ?? {};
    if (!honoursTheDead) addPrestige(run, seat, -prestige, item);
  }
  run.each((hooks, holder) => hooks.died?.(run, seat, holder));
}

/** Returns the life that was lost. */
export function harm(run: Run, blow: Harm): number {
  const { seat, cause } = blow;
  const amount = run.through(blow.amount, (left, hooks, holder) => hooks.harm?.(left, blow, holder));
  const lost = Math.min(run.hero(seat).life, amount);
  if (lost <= 0) return 0;
  setLife(run, seat, run.hero(seat).life - lost, cause);
  addToTally(run, seat, 'taken', lost);
  const isFatal = !isAlive(run.board, seat);
  run.each((hooks, holder) => hooks.harmed?.(run, blow, holder));
  if (isFatal) die(run, seat);
  return lost;
}

export function heal(run: Run, seat: Seat, amount: number, cause: string): void {
  if (isAlive(run.board, seat)) setLife(run, seat, Math.min(FULL_LIFE, run.hero(seat).life + amount), cause);
}

export function revive(run: Run, seat: Seat, life: number, cause: string): void {
  run.changeHero(seat, { fell: null });
  run.changeBoard({ initiative: [...run.board.initiative, seat] });
  run.tell({ type: 'revived', seat });
  setLife(run, seat, life, cause);
}

import type { Seat } from '../../index.ts';
import { heroAt, living, soleHighest } from './board.ts';
import type { Run } from './parts.ts';
import type { Shared, Strike } from './types.ts';

/** Whenever creatures attack, the first of them has a swipe at the traveller too. */
export function withTraveller(strikes: readonly Strike[], { traveller }: Shared): readonly Strike[] {
  const [first] = strikes;
  if (!first || !traveller || traveller.life === 0) return strikes;
  return [...strikes, { creature: first.creature, victim: 'traveller', damage: traveller.damage }];
}

/** She walks at the rear, so only the last in initiative can reach her. */
export function mayShield({ strikes, initiative, prompt }: Shared, seat: Seat): boolean {
  const isNow = prompt?.type === 'window' && prompt.moment === 'attack';
  return isNow && initiative.at(-1) === seat && strikes.some(({ victim }) => victim === 'traveller');
}

export function shield(run: Run, seat: Seat): void {
  const strikes = run.board.strikes.map((each) => (each.victim === 'traveller' ? { ...each, victim: seat } : each));
  run.changeBoard({ strikes });
  run.changeHero(seat, { favour: run.hero(seat).favour + 1 });
  run.tell({ type: 'shielded', seat });
}

export function changeTraveller(run: Run, amount: number, cause: string): void {
  const { traveller } = run.board;
  if (!traveller || traveller.life === 0) return;
  const life = Math.max(0, Math.min(traveller.most, traveller.life + amount));
  if (life === traveller.life) return;
  run.changeBoard({ traveller: { ...traveller, life } });
  run.tell({ type: 'life', seat: 'traveller', change: life - traveller.life, life, cause });
  if (life === 0) run.tell({ type: 'died', seat: 'traveller' });
}

/** The one living hero who has shielded her most often, while she lives. */
export function favouriteOf(board: Shared): Seat | undefined {
  const friends = living(board).filter((seat) => heroAt(board, seat).favour > 0);
  return board.traveller?.life ? soleHighest(friends, (seat) => heroAt(board, seat).favour) : undefined;
}

import type { Seat } from '@foolsgold/rules';
import {
  type Board,
  type MineGame,
  type Role,
  roleOf,
  type RoundResult,
  type Saboteur,
} from '@foolsgold/rules/saboteur';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Scene } from '../../shell/game-page.ts';

export type MineScene = Scene<Saboteur>;
export type Rules = MineGame;

/** The result of the round that lies on the table, once it is over. */
export function resultOf({ results, round }: Board): RoundResult | undefined {
  return results[round - 1];
}

export function awaitedSeat({ robbery, turn }: Board): Seat {
  return robbery?.thieves[0] ?? turn.seat;
}

/** What the viewer knows a face-down goal to be. */
export function knownGoal({ open, own }: MineScene, cell: Cell): string | undefined {
  return (open ?? own)?.goals[cell];
}

export interface Knowledge {
  readonly role: Role;
  /** Shown to all, seen by the viewer alone, or seen before the seat changed hats. */
  readonly how: 'shown' | 'seen' | 'outdated';
}

/** What the viewer knows of a seat's role. The viewer's own secret stays in the role line, where it can be hidden. */
export function knownRole({ open, own, seat: viewer }: MineScene, shown: Board, seat: Seat): Knowledge | undefined {
  const role = resultOf(shown)?.roles[seat] ?? (open && roleOf(open, seat));
  if (role) return { role, how: 'shown' };
  const cards = seat === viewer ? [] : (own?.roles[seat] ?? []);
  const seen = cards.findLast((card) => card !== null);
  return seen ? { role: seen, how: cards.at(-1) === null ? 'outdated' : 'seen' } : undefined;
}

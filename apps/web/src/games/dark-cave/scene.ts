import type { MadeClaim } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { Board, DarkCave, Role } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Scene } from '../../shell/game-page.ts';

export type CaveScene = Scene<DarkCave>;

export function nameOf({ players }: CaveScene, seat: Seat): string {
  return players[seat]?.name ?? String(seat);
}

/** What the viewer knows a face-down goal to be. */
export function knownGoal({ open, own }: CaveScene, cell: Cell): string | undefined {
  return (open ?? own)?.goals[cell];
}

/** A seat's role if it is face up or the viewer has seen it. The viewer's own secret stays on its clan card. */
export function knownRole({ open, own, seat: viewer }: CaveScene, shown: Board, seat: Seat): Role | undefined {
  return shown.dwarfs[seat]?.role ?? open?.roles[seat] ?? (seat === viewer ? null : own?.roles[seat]) ?? undefined;
}

/** Each seat's latest word on a goal or a seat. */
export function claimsAbout({ claims }: CaveScene, about: Seat | Cell): MadeClaim[] {
  return [...new Map(claims.filter((claim) => claim.about === about).map((claim) => [claim.by, claim])).values()];
}

export function peekersAt({ peeks }: Board, about: Seat | Cell): Seat[] {
  return [...new Set(peeks.filter(({ at }) => at === about).map(({ by }) => by))];
}

import type { Seat } from '@foolsgold/rules';
import type { Board, DarkCave, Role } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Scene } from '../../shell/game-page.ts';

export type CaveScene = Scene<DarkCave>;

/** What the viewer knows a face-down goal to be. */
export function knownGoal({ open, own }: CaveScene, cell: Cell): string | undefined {
  return (open ?? own)?.goals[cell];
}

/** A seat's role if it is face up or the viewer has seen it. The viewer's own secret stays on its clan card. */
export function knownRole({ open, own, seat: viewer }: CaveScene, shown: Board, seat: Seat): Role | undefined {
  return shown.dwarfs[seat]?.role ?? open?.roles[seat] ?? (seat === viewer ? null : own?.roles[seat]) ?? undefined;
}

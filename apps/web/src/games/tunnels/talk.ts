import type { MadeClaim } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Scene } from '../../shell/game-page.ts';

export interface Peeks {
  readonly peeks: readonly { readonly by: Seat; readonly at: Seat | Cell }[];
}

/** What a bubble shows: a claim, or `peeked`, which is a fact. */
export type Word = Pick<MadeClaim, 'by' | 'says'>;

/** Each seat's latest word on a goal or a seat. In a game of several deals, only that of one `round`. */
export function claimsAbout({ claims }: Pick<Scene, 'claims'>, about: Seat | Cell, round?: number): MadeClaim[] {
  const made = claims.filter((claim) => claim.about === about && claim.round === round);
  return [...new Map(made.map((claim) => [claim.by, claim])).values()];
}

export function peekersAt({ peeks }: Peeks, about: Seat | Cell): Seat[] {
  return [...new Set(peeks.filter(({ at }) => at === about).map(({ by }) => by))];
}

/** The claims about a goal, and who else has looked at it and kept quiet. */
export function talkOf(scene: Pick<Scene, 'claims' | 'seat'>, board: Peeks, goal: Cell, round?: number): Word[] {
  const claims = claimsAbout(scene, goal, round);
  const quiet = peekersAt(board, goal).filter((seat) => seat !== scene.seat && claims.every(({ by }) => by !== seat));
  return [...claims, ...quiet.map((by) => ({ by, says: 'peeked' }))];
}

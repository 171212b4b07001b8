import type { Claim } from '../../game.ts';
import type { Edition } from './edition.ts';
import { GOLD } from './laying.ts';
import { roleOf } from './play.ts';
import { isRoundOver } from './secrets.ts';
import type { Shared, State } from './types.ts';

/** While a round is played: `gold` or `not-gold` of a face-down goal, and a role of a seat. */
export function claimsOf({ roles }: Edition, shared: Shared): Claim[] {
  const { goals, tools, round, ending } = shared;
  if (ending !== null || isRoundOver(shared)) return [];
  const cells = Object.keys(goals).filter((cell) => goals[cell] === null);
  return [
    ...cells.flatMap((about) => ['gold', 'not-gold'].map((says) => ({ about, says, round }))),
    ...tools.flatMap((_, about) => roles.map((says) => ({ about, says, round }))),
  ];
}

export function isTrue(state: State, { about, says }: Claim): boolean {
  if (typeof about === 'number') return about in state.roles && roleOf(state, about) === says;
  const goal = state.goals[about];
  return goal !== undefined && says === (goal === GOLD ? 'gold' : 'not-gold');
}

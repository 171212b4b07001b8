import type { Claim } from '../../game.ts';
import { parseShape } from '../../tunnels/index.ts';
import { isSaboteur } from './roles.ts';
import type { Content, Shared, State } from './types.ts';

export function isExitGoal({ goals }: Content, goal: string): boolean {
  const shape = goals[goal];
  return shape !== undefined && parseShape(shape).spaces.some(({ features }) => features.includes('exit'));
}

/** Whatever is still face down can be talked about. */
export function claimsOf({ goals, dwarfs, ending }: Shared): Claim[] {
  if (ending !== null) return [];
  return [
    ...Object.entries(goals).flatMap(([about, goal]) =>
      goal ? [] : ['exit', 'not-exit'].map((says) => ({ about, says })),
    ),
    ...dwarfs.flatMap(({ role }, about) => (role ? [] : ['saboteur', 'loyal'].map((says) => ({ about, says })))),
  ];
}

export function isTrue({ board, goals, roles }: State, { about, says }: Claim): boolean {
  if (typeof about === 'string') {
    const goal = goals[about];
    return goal !== undefined && says === (isExitGoal(board.content, goal) ? 'exit' : 'not-exit');
  }
  const role = roles[about];
  return role !== undefined && says === (isSaboteur(role) ? 'saboteur' : 'loyal');
}

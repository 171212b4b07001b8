import { GOLD, type Role, roleOf, type Saboteur } from '@foolsgold/rules/saboteur';
import type { Reviewer } from '../../../review/reviewer.ts';
import type { Tempering } from '../../../review/tempering.ts';
import { sightOf } from '../../../sight.ts';
import { suspicionsIn } from '../reading.ts';
import { believe } from '../sharp/belief.ts';
import { momentsOf } from './moments.ts';

export function mineReviewer(tempering: Tempering): Reviewer<Saboteur> {
  return {
    momentsOf,
    roles: {
      tempering,
      roundOf: ({ board: { ending, results, round } }) => (ending || results.length >= round ? undefined : round),
      isSaboteur: (state, seat) => roleOf(state, seat) === 'saboteur',
      suspicionsIn,
      hasSeen: ({ seat, own }, about) =>
        about === seat || Boolean(typeof about === 'number' ? own?.roles[about]?.at(-1) : own?.goals[about]),
      creditOf(known, { about, says }) {
        const { golds, roles } = believe(sightOf(known));
        if (typeof about === 'string') {
          const gold = golds[Object.keys(known.shared.goals).indexOf(about)] ?? 0;
          return says === GOLD ? gold : 1 - gold;
        }
        const suspicion = suspicionsIn(known)[about] ?? 0;
        if (says === 'saboteur') return suspicion;
        // The talk bears only on who is a saboteur, so the other roles share the rest as they would without it.
        const { saboteur = 0, [says as Role]: claimed = 0 } = roles[about] ?? {};
        return saboteur < 1 ? ((1 - suspicion) * claimed) / (1 - saboteur) : 0;
      },
    },
  };
}

import type { Chance, Claim } from '@foolsgold/rules';
import { type DarkCave, isExitGoal, isSaboteur, worksFor } from '@foolsgold/rules/dark-cave';
import type { Sight } from '../../bot.ts';

/** Reports what a peek has just shown. A saboteur lies about goals half the time, and nobody gives an ally away. */
export function talk({ view: { shared, own }, events }: Sight<DarkCave>, chance: Chance): Claim[] {
  const last = events.at(-1);
  // With two at the table, the only listener is the opponent.
  if (shared.dwarfs.length === 2) return [];
  if (last?.type === 'saw-goal') {
    const lies = isSaboteur(own.role) && chance.below(2) === 0;
    return [{ about: last.cell, says: isExitGoal(shared.content, last.goal) === lies ? 'not-exit' : 'exit' }];
  }
  if (last?.type !== 'saw-role') return [];
  const isAlly = worksFor(last.role) === worksFor(own.role);
  return [{ about: last.of, says: isSaboteur(last.role) && !isAlly ? 'saboteur' : 'loyal' }];
}

import { at, type Chance, type Claim } from '@foolsgold/rules';
import { type DarkCave, isExitGoal, isSaboteur, worksFor } from '@foolsgold/rules/dark-cave';
import type { Sight } from '../../../bot.ts';
import { affinitiesIn, believe } from './belief.ts';

/** Lies about a goal, most of the time, when more foes than friends are listening; shields allies and frames foes. */
export function talk(sight: Sight<DarkCave>, chance: Chance): Claim[] {
  const { seat, shared, own } = sight.view;
  const last = sight.events.at(-1);
  // With two at the table, the only listener is the opponent, who has no reason to believe a word.
  if (shared.dwarfs.length === 2) return [];
  if (last?.type === 'saw-goal') {
    const friendliness = affinitiesIn(believe(sight)).reduce(
      (sum, liking, other) => sum + (other === seat || at(shared.dwarfs, other).space === null ? 0 : liking),
      0,
    );
    const lies = friendliness < -1.2 && chance.below(10) < 7;
    return [{ about: last.cell, says: isExitGoal(shared.content, last.goal) === lies ? 'not-exit' : 'exit' }];
  }
  if (last?.type !== 'saw-role') return [];
  const isAlly = worksFor(last.role) === worksFor(own.role);
  const accuses = !isAlly && (isSaboteur(last.role) || chance.below(5) === 0);
  return [{ about: last.of, says: accuses ? 'saboteur' : 'loyal' }];
}

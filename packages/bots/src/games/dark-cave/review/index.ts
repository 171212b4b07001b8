import { at } from '@foolsgold/rules';
import { type DarkCave, dealFor, isSaboteur } from '@foolsgold/rules/dark-cave';
import type { Reviewer } from '../../../review/reviewer.ts';
import type { Tempering } from '../../../review/tempering.ts';
import { sightOf } from '../../../sight.ts';
import { suspicionsIn } from '../reading.ts';
import { believe } from '../sharp/belief.ts';
import { momentsOf } from './moments.ts';

export function caveReviewer(tempering: Tempering): Reviewer<DarkCave> {
  return {
    momentsOf,
    roles: {
      tempering,
      roundOf: ({ board: { ending, content, dwarfs } }) =>
        ending || dealFor(content, dwarfs.length).rolesShown ? undefined : 1,
      isSaboteur: ({ roles }, seat) => isSaboteur(at(roles, seat)),
      suspicionsIn,
      hasSeen: ({ seat, own }, about) =>
        about === seat || Boolean(typeof about === 'number' ? own?.roles[about] : own?.goals[about]),
      creditOf(known, { about, says }) {
        const chance =
          typeof about === 'number' ? suspicionsIn(known)[about] : believe(sightOf(known)).exits.get(about);
        return says === 'saboteur' || says === 'exit' ? (chance ?? 0) : 1 - (chance ?? 0);
      },
    },
  };
}

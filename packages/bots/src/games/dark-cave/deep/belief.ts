import { at } from '@foolsgold/rules';
import { type DarkCave, isSaboteur } from '@foolsgold/rules/dark-cave';
import type { Sight } from '../../../bot.ts';
import { fitOfTalk } from '../reading.ts';
import { type Belief, believe } from '../sharp/belief.ts';

/** What `sharp` believes, swayed by what the table says of each other. */
export function believeWithTalk(sight: Sight<DarkCave>): Belief {
  const { worlds: unswayed, exits, saboteurs } = believe(sight);
  const fit = fitOfTalk(sight);
  const weighed = unswayed.map((world) => ({ ...world, chance: world.chance * fit(world.roles) }));
  const total = weighed.reduce((sum, { chance }) => sum + chance, 0) || 1;
  const worlds = weighed.map((world) => ({ ...world, chance: world.chance / total }));
  return {
    worlds,
    exits,
    saboteurs: saboteurs.map((_, seat) =>
      worlds.reduce((sum, { roles, chance }) => sum + (isSaboteur(at(roles, seat)) ? chance : 0), 0),
    ),
  };
}

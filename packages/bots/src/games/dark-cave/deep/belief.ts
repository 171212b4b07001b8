import { at } from '@foolsgold/rules';
import { type CaveView, type DarkCave, isSaboteur } from '@foolsgold/rules/dark-cave';
import type { Sight } from '../../../bot.ts';
import { affinities } from '../beliefs.ts';
import { fitOfTalk } from '../reading.ts';
import { type Belief, believe, type Lying } from '../sharp/belief.ts';

/** How often a seat is taken to lie about a goal: among friends, by its role; among foes; and with one rival. */
const LIES = { loyal: 0.06, saboteur: 0.2, outnumbered: 0.6, duel: 0.5 };
/** With this many more foes than friends listening, a lie is half as likely as it can get. */
const OUTNUMBERED = 1.25;

/** A lie misleads friends too, so it is expected of whoever can count more foes than friends at the table. */
function lyingAt({ shared, own }: CaveView): Lying {
  if (shared.dwarfs.length === 2) return () => LIES.duel;
  const known = new Map<string, number>();
  return (roles, seat) => {
    const role = at(roles, seat);
    let lies = known.get(`${seat} ${role}`);
    if (lies !== undefined) return lies;
    const likings = affinities({ seat, shared, own: { ...own, role, roles: [], aside: null } });
    const foes = likings.reduce((sum, liking, other) => (other === seat ? sum : sum - liking), 0);
    const least = isSaboteur(role) ? LIES.saboteur : LIES.loyal;
    lies = least + (LIES.outnumbered - least) / (1 + Math.exp(4 * (OUTNUMBERED - foes)));
    known.set(`${seat} ${role}`, lies);
    return lies;
  };
}

/** What `sharp` believes, with a better idea of who lies, and swayed by what the table says of each other. */
export function believeWithTalk(sight: Sight<DarkCave>): Belief {
  const { worlds: unswayed, exits, saboteurs } = believe(sight, lyingAt(sight.view));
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

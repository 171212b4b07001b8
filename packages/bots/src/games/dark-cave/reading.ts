import { at } from '@foolsgold/rules';
import { clanOf, type DarkCave, isSaboteur, type Own, type Role, worksFor } from '@foolsgold/rules/dark-cave';
import type { Sight } from '../../bot.ts';
import { fitOfHunch, hunchesIn } from '../../tunnels/hunches.ts';
import { sightFor, type Watched } from '../../tunnels/watching.ts';
import { believe } from './sharp/belief.ts';

/** An onlooker has no card. The one named here belongs to no seat, so it is never counted. */
const NOTHING_SEEN: Own = { role: 'yellow', hand: [], lost: [], goals: {}, roles: [], aside: null };

/**
 * How well the table's accusations and vouchings fit a deal: a factor for the chance of each of `believe`'s worlds.
 * `believe` has weighed those of speakers who looked at the card, and this weighs all the others, so none counts twice.
 */
export function fitOfTalk({ view: { seat, shared }, claims }: Sight<DarkCave>): (roles: readonly Role[]) => number {
  const hunches = hunchesIn(
    claims.filter(({ by, about }) => by !== seat && !shared.peeks.some((peek) => peek.by === by && peek.at === about)),
  );
  return (roles) =>
    hunches.reduce((fit, hunch) => {
      const subject = at(roles, hunch.about);
      // Whoever works for a colour wants its saboteurs found. The other side wants the wrong dwarf blamed.
      return fit * fitOfHunch(hunch, worksFor(at(roles, hunch.by)) === clanOf(subject), isSaboteur(subject));
    }, 1);
}

/** For each seat, the chance that it is a saboteur, by the moves and the talk. */
export function suspicionsIn(watched: Watched<DarkCave>): number[] {
  const sight = sightFor(watched, NOTHING_SEEN);
  const fit = fitOfTalk(sight);
  const worlds = believe(sight).worlds.map(({ roles, chance }) => ({ roles, weight: chance * fit(roles) }));
  const total = worlds.reduce((sum, { weight }) => sum + weight, 0) || 1;
  return watched.shared.dwarfs.map(
    (_, seat) => worlds.reduce((sum, { roles, weight }) => sum + (isSaboteur(at(roles, seat)) ? weight : 0), 0) / total,
  );
}

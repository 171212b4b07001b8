import { at, type Seat } from '../../index.ts';
import { searchRangeOf } from './figures.ts';
import type { Hex } from './hex.ts';
import { isSeeker } from './legality.ts';
import { POST, STARTS, WALKABLE } from './map.ts';
import { indicesAround, type Reach, unseenReach } from './reach.ts';
import type { Event, Field } from './types.ts';
import { isTaken } from './view.ts';

/** Each hex on which a hidden Casket can be, with a guess at the chance that it is. Every other hex is ruled out. */
export type Whereabouts = ReadonlyMap<Hex, number>;

/** How much one who hides likes to end a round's turn on a hex, as any weight above 0. It rules nothing in or out. */
export type Liking = (hex: Hex, seeker: Hex, round: number) => number;

/** By the hexes of `WALKABLE`. Only a hex that is ruled out has 0. */
type Chances = readonly number[];

function cleared(chances: Chances, centre: Hex, range: number): Chances {
  const left = [...chances];
  for (const index of indicesAround(centre, range)) left[index] = 0;
  return left;
}

/** One turn later, in which the sensors stayed silent. */
function spread(chances: Chances, reach: Reach, likings: readonly number[]): Chances {
  const next = chances.map(() => 0);
  reach.forEach((odds, from) => {
    const chance = at(chances, from);
    if (chance === 0) return;
    let total = 0;
    for (let to = 0; to < odds.length; to++) total += (odds[to] ?? 0) * (likings[to] ?? 0);
    for (let to = 0; to < odds.length; to++) next[to] = (next[to] ?? 0) + (chance / total) * (odds[to] ?? 0);
  });
  return next.map((chance, to) => chance * at(likings, to));
}

/**
 * Where a hidden Casket can still be, given the scans and the silence of the sensors. It reads only what everyone
 * knows, and never rules out the true hex. `events` are the viewer's, up to `field`; if they do not go back to the
 * set-up, it begins with the whole hall. It is empty for a Casket that is not hidden.
 */
export function whereaboutsOf(
  field: Field,
  events: readonly Event[],
  hider: Seat,
  liking: Liking = () => 1,
): Whereabouts {
  const { hidden, faction } = at(field.units, hider);
  if (!hidden || !faction) return new Map();
  const seeker = field.units.findIndex((_, seat) => isSeeker(field, seat));
  const now = at(field.units, seeker).figure?.hex ?? POST;
  const stepIn = (event: Event): Hex | undefined =>
    (event.type === 'stepped' || event.type === 'blinked') && event.seat === seeker ? event.hex : undefined;
  const isWhole = events.some((event) => event.type === 'picked' && event.seat === hider);

  let chances: Chances = WALKABLE.map((hex) => Number(!isWhole || STARTS.includes(hex)));
  let post = isWhole ? POST : events.some(stepIn) ? undefined : now;
  let isStunned = false;
  for (const event of events) {
    const step = stepIn(event);
    if (step) chances = cleared(chances, (post = step), searchRangeOf(field));
    else if (event.type === 'scanned') chances = cleared(chances, event.hex, field.options.scanRadius);
    else if (event.type === 'detonated') isStunned = true;
    else if (event.type === 'turn-began' && event.seat === hider) {
      const likings = WALKABLE.map((hex) => liking(hex, post ?? now, event.round));
      if (!isStunned) chances = spread(chances, unseenReach(field.content, faction, post), likings);
      isStunned = false;
    }
  }
  // A hider's own side sees it, and the hex that it takes must stay on their map too.
  const others = { ...field, units: field.units.filter((unit) => !unit.hidden) };
  const left = cleared(chances, now, searchRangeOf(field))
    .map((chance, index) => [at(WALKABLE, index), chance] as const)
    .filter(([hex, chance]) => chance > 0 && !isTaken(others, hex));
  const total = left.reduce((sum, [, chance]) => sum + chance, 0);
  return new Map(left.map(([hex, chance]) => [hex, chance / total]));
}

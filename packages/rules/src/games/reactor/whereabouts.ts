import { at, type Seat } from '../../index.ts';
import { searchRangeOf } from './figures.ts';
import type { Hex } from './hex.ts';
import { isSeeker } from './legality.ts';
import { POST, STARTS, WALKABLE } from './map.ts';
import { indicesAround, type Reach, unseenReach } from './reach.ts';
import type { Event, Field } from './types.ts';

/** Each hex on which a hidden Casket can be, with a guess at the chance that it is. Every other hex is ruled out. */
export type Whereabouts = ReadonlyMap<Hex, number>;

/** How much one who hides likes to end a round on a hex, or in round 0 to start there. It must be above 0. */
export type Liking = (hex: Hex, round: number) => number;

/** By the hexes of `WALKABLE`. Only a hex that is ruled out has 0. */
type Chances = Float64Array;

function clear(chances: Chances, centre: Hex, range: number): void {
  for (const index of indicesAround(centre, range)) chances[index] = 0;
}

/** One turn later, in which the sensors stayed silent. */
function spread(chances: Chances, reach: Reach, likings: Float64Array): Chances {
  const next = new Float64Array(chances.length);
  for (const [from, odds] of reach.entries()) {
    const chance = chances[from];
    if (!chance) continue;
    let total = 0;
    for (let to = 0; to < odds.length; to++) total += (odds[to] ?? 0) * (likings[to] ?? 0);
    const share = chance / total;
    for (let to = 0; to < odds.length; to++) next[to] = (next[to] ?? 0) + share * (odds[to] ?? 0) * (likings[to] ?? 0);
  }
  return next;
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

  let chances: Chances = new Float64Array(
    WALKABLE.map((hex) => (isWhole ? Number(STARTS.includes(hex)) * liking(hex, 0) : 1)),
  );
  let post = isWhole ? POST : events.some(stepIn) ? undefined : now;
  let isStunned = false;
  for (const event of events) {
    const step = stepIn(event);
    if (step) clear(chances, (post = step), searchRangeOf(field));
    else if (event.type === 'scanned') clear(chances, event.hex, field.options.scanRadius);
    else if (event.type === 'detonated') isStunned = true;
    else if (event.type === 'turn-began' && event.seat === hider) {
      const likings = new Float64Array(WALKABLE.map((hex) => liking(hex, event.round)));
      if (!isStunned) chances = spread(chances, unseenReach(field.content, faction, post), likings);
      isStunned = false;
    }
  }
  clear(chances, now, searchRangeOf(field));
  for (const { figure, fallen } of field.units.filter((unit) => !unit.hidden)) {
    if (figure && !fallen) clear(chances, figure.hex, 0);
  }
  const total = chances.reduce((sum, chance) => sum + chance);
  const whereabouts = new Map<Hex, number>();
  chances.forEach((chance, index) => chance > 0 && whereabouts.set(at(WALKABLE, index), chance / total));
  return whereabouts;
}

import { at, type Seat } from '@foolsgold/rules';
import {
  berthsOf,
  distance,
  type Event,
  type Field,
  type Hex,
  POST,
  REACTORS,
  SENSOR_RANGE,
  STARTS,
  WALKABLE,
  walkBetween,
  waysFrom,
} from '@foolsgold/rules/reactor';

/** The chance that a hidden Casket is on each hex of `WALKABLE`. */
export type Whereabouts = readonly number[];

const BERTHS = new Set(REACTORS.flatMap(berthsOf));
/** How much likelier a turn is to end beside a reactor. */
const LURE = 3;
/** How likely a walk is that takes a card or two, and one that takes a whole hand of them or a teleport. */
const WITH_CARDS = 0.25;
const FAR_FETCHED = 0.002;
const STEPS_FROM_CARDS = 2;

function normalised(weights: readonly number[]): Whereabouts {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return total > 0 ? weights.map((weight) => weight / total) : weights.map(() => 1 / weights.length);
}

function clearedAround(map: Whereabouts, centre: Hex, range: number): Whereabouts {
  return normalised(map.map((chance, index) => (distance(at(WALKABLE, index), centre) <= range ? 0 : chance)));
}

/** The hexes that a walk of so many steps can reach from a likely one, going round the sensors. */
function reachable(map: Whereabouts, seeker: Hex, steps: number): Set<Hex> {
  const reached = new Set(WALKABLE.filter((_, index) => at(map, index) > FAR_FETCHED));
  for (let step = 0; step < steps; step++) {
    for (const hex of [...reached].flatMap(waysFrom)) if (distance(hex, seeker) > SENSOR_RANGE) reached.add(hex);
  }
  return reached;
}

let walks: readonly (readonly number[])[] | undefined;

/** One hidden turn later. Those who hide keep away from the sensors, and saboteurs stop at reactors. */
function spread(map: Whereabouts, seeker: Hex, sp: number, plants: boolean): Whereabouts {
  walks ??= WALKABLE.map((from) => WALKABLE.map((to) => walkBetween(from, to)));
  const reached = reachable(map, seeker, sp + STEPS_FROM_CARDS);
  const appeals = WALKABLE.map((hex) => {
    const room = Math.max(0, distance(hex, seeker) - SENSOR_RANGE);
    return room * (reached.has(hex) ? 1 : FAR_FETCHED) * (plants && BERTHS.has(hex) ? LURE : 1);
  });
  const next = WALKABLE.map(() => 0);
  for (const [from, chance] of map.entries()) {
    if (chance === 0) continue;
    const ease = (steps: number): number =>
      steps <= sp ? 1 : steps <= sp + STEPS_FROM_CARDS ? WITH_CARDS : FAR_FETCHED;
    const ends = normalised(at(walks, from).map((steps, to) => ease(steps) * at(appeals, to)));
    for (const [to, share] of ends.entries()) next[to] = at(next, to) + chance * share;
  }
  return normalised(next);
}

/** Where a hidden Casket can be, from all that the seeker did and did not find. Its true hex is never ruled out. */
export function whereaboutsOf(field: Field, events: readonly Event[], seeker: Seat, hider: Seat): Whereabouts {
  const { faction } = at(field.units, hider);
  const sp = faction ? field.content.factions[faction].sp : 0;
  let map = normalised(WALKABLE.map((hex) => Number(STARTS.includes(hex))));
  let post = POST;
  for (const event of events) {
    if (event.type === 'turn-began' && event.seat === hider) map = spread(map, post, sp, field.mission !== 'reversed');
    else if (event.type === 'scanned') map = clearedAround(map, event.hex, field.options.scanRadius);
    else if ((event.type === 'stepped' || event.type === 'blinked') && event.seat === seeker) {
      post = event.hex;
      map = clearedAround(map, post, SENSOR_RANGE);
    }
  }
  return map;
}

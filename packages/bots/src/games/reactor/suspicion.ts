import { at, remembered } from '@foolsgold/rules';
import {
  berthsOf,
  distance,
  type Event,
  EXITS,
  type Field,
  type Hex,
  isSeeker,
  type Liking,
  POST,
  REACTORS,
  routesFrom,
  SENSOR_RANGE,
  STARTS,
  WALKABLE,
  whereaboutsOf,
} from '@foolsgold/rules/reactor';

/** A number for each hex of `WALKABLE`. */
export type Spread = readonly number[];

const PLACES = new Map(WALKABLE.map((hex, place) => [hex, place]));

export function placeOf(hex: Hex): number {
  return PLACES.get(hex) ?? -1;
}

const discs = remembered((range) =>
  remembered((centre) => WALKABLE.flatMap((hex, place) => (distance(hex, centre) <= Number(range) ? place : []))),
);

/** For any centre, the places in `WALKABLE` that lie within this range of it. */
export function discsOf(range: number): (centre: Hex) => readonly number[] {
  return discs(String(range));
}

export function sumOver(spread: Spread, places: readonly number[]): number {
  let sum = 0;
  for (const place of places) sum += spread[place] ?? 0;
  return sum;
}

/** How much likelier a Saboteur is to end a turn beside a reactor, and near the exit once it may be done. */
const LURE = 3;
const HOMING = 3;
/** How likely a start is that the sensors shut in, against one that they do not. */
const DARING = 0.06;
/** By this round a Saboteur that met no hindrance has planted its charges. */
export const DONE_BY = 6;

/** The starts by the exit, from which every way into the hall leads through the sensors. */
export const SHUT_IN: ReadonlySet<Hex> = new Set(
  STARTS.filter((start) => {
    const routes = routesFrom(start, Infinity, (hex) => distance(hex, POST) <= SENSOR_RANGE);
    return !REACTORS.flatMap(berthsOf).some((berth) => routes.has(berth));
  }),
);
const BERTHS = new Set(REACTORS.flatMap(berthsOf));
const PORCH = new Set(WALKABLE.filter((hex) => EXITS.some((exit) => distance(hex, exit) <= 2)));
/** A search that covers a hex in a nook covers little else, and so those who hide like nooks. */
const NOOKS = new Map(WALKABLE.map((hex) => [hex, (10 / discsOf(2)(hex).length) ** 2]));

function likingIn({ mission }: Field): Liking {
  const onlyHides = mission === 'reversed' || mission === 'two-saboteurs';
  return (hex, round) => {
    if (round === 0) return SHUT_IN.has(hex) ? DARING : 1;
    if (onlyHides) return NOOKS.get(hex) ?? 1;
    if (round >= DONE_BY && PORCH.has(hex)) return HOMING;
    return BERTHS.has(hex) ? LURE : 1;
  };
}

/** How many uncaught Caskets the seeker expects on each hex. It is public, so those who hide can work it out too. */
export function suspicionOf(field: Field, events: readonly Event[]): Spread {
  const suspicion = WALKABLE.map(() => 0);
  for (const [seat, { caught, hidden, figure }] of field.units.entries()) {
    if (caught || isSeeker(field, seat)) continue;
    const chances =
      hidden || !figure ? whereaboutsOf(field, events, seat, likingIn(field)) : [[figure.hex, 1] as const];
    for (const [hex, chance] of chances) suspicion[placeOf(hex)] = at(suspicion, placeOf(hex)) + chance;
  }
  return suspicion;
}

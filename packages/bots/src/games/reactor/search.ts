import { at, type Chance, remembered, seededChance } from '@foolsgold/rules';
import {
  distance,
  type Event,
  figureAt,
  type Hex,
  HEXES,
  isSeeker,
  type Outlook,
  SCAN_RANGE,
  scanCostOf,
  SENSOR_RANGE,
  WALKABLE,
} from '@foolsgold/rules/reactor';
import { Choice } from '../../best.ts';
import { legsOf, type Plan } from './legs.ts';
import { type Whereabouts, whereaboutsOf } from './whereabouts.ts';

/** A find by sensor leaves the seeker close enough to strike, which one by scan does not. */
const CLOSENESS = 1.15;
const HUNCH = 3;
const WORTH_OF_A_HEX = 0.01;

const covers = remembered((range) => {
  const within = (centre: Hex): number[] =>
    WALKABLE.flatMap((hex, index) => (distance(hex, centre) <= Number(range) ? [index] : []));
  return new Map(HEXES.map((centre) => [centre, within(centre)]));
});

function chanceAround(map: Whereabouts, centres: readonly Hex[], range: number): number {
  const cover = covers(String(range));
  const indices =
    centres.length === 1 ? (cover.get(at(centres, 0)) ?? []) : new Set(centres.flatMap((hex) => cover.get(hex) ?? []));
  let chance = 0;
  for (const index of indices) chance += map[index] ?? 0;
  return chance;
}

/** The expected number of uncaught Caskets on each hex. */
function quarryMap({ field, seat }: Outlook, events: readonly Event[]): Whereabouts {
  const maps = field.units.flatMap(({ caught, figure }, other) => {
    if (caught || isSeeker(field, other)) return [];
    return [figure ? WALKABLE.map((hex) => Number(hex === figure.hex)) : whereaboutsOf(field, events, seat, other)];
  });
  return WALKABLE.map((_, index) => maps.reduce((sum, map) => sum + at(map, index), 0));
}

/** Leans towards one part of the map, by a secret of its own, so that nobody can count on where it will look. */
function withHunch(map: Whereabouts, { field, hand }: Outlook): Whereabouts {
  const spot = seededChance(`${field.round} ${hand.join()}`).pick(WALKABLE);
  return map.map((chance, index) => (distance(spot, at(WALKABLE, index)) <= SENSOR_RANGE ? HUNCH * chance : chance));
}

/** The walk or the scan that is likeliest to find someone. */
export function searchPlan(outlook: Outlook, events: readonly Event[], chance: Chance): Plan {
  const { field, seat } = outlook;
  const me = figureAt(field, seat);
  const map = withHunch(quarryMap(outlook, events), outlook);
  const remoteness = (hex: Hex): number =>
    WORTH_OF_A_HEX * map.reduce((sum, share, index) => sum + share * distance(hex, at(WALKABLE, index)), 0);
  const choice = new Choice<Plan>({ first: undefined, worth: 0 }, -remoteness(me.hex), chance);
  for (const { hex, route, first } of legsOf(outlook).slice(1)) {
    const worth = CLOSENESS * chanceAround(map, route, SENSOR_RANGE) - remoteness(hex);
    choice.offer({ first, worth }, worth);
  }
  if (me.sp < scanCostOf(field)) return choice.item;
  const staying = remoteness(me.hex);
  for (const hex of HEXES.filter((centre) => distance(me.hex, centre) <= SCAN_RANGE)) {
    const worth = chanceAround(map, [hex], field.options.scanRadius) - staying;
    choice.offer({ first: { type: 'scan', hex }, worth }, worth);
  }
  return choice.item;
}

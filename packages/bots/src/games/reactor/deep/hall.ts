// The hall in numbers, since a search asks the same few things of it millions of times.
import { at } from '@foolsgold/rules';
import {
  type Arc,
  arcOf,
  distance,
  EXITS,
  FACINGS,
  facingTowards,
  type Hex,
  isInShockwave,
  isLineClear,
  REACTORS,
  SENSOR_RANGE,
  WALKABLE,
  waysFrom,
} from '@foolsgold/rules/reactor';
import { placeOf } from '../suspicion.ts';

/** A hex by its number in `WALKABLE`. A facing is likewise its number in `FACINGS`. */
export type Place = number;
/** Some of the reactors, with a bit for each. */
export type Reactors = number;

export const SIZE: number = WALKABLE.length;
export const PLACES: readonly Place[] = [...WALKABLE.keys()];
/** The steps to a place that cannot be reached. */
export const NO_WAY = 99;
/** The range of most guns, and of sight in the dark. */
const GUNSHOT = 6;

const WAYS = WALKABLE.map((hex) => waysFrom(hex).map(placeOf));
const DOORS = EXITS.map(placeOf);

export function hexOf(place: Place): Hex {
  return at(WALKABLE, place);
}

export function waysOf(place: Place): readonly Place[] {
  return WAYS[place] ?? [];
}

export function bitOf(reactor: number): Reactors {
  return 1 << (reactor - 1);
}

export function setOf(reactors: readonly number[]): Reactors {
  return reactors.reduce((set, reactor) => set | bitOf(reactor), 0);
}

type Table = (one: Place, other: Place) => number;

/** Works each pair out when it is first asked for. */
function pairwise(workOut: Table): Table {
  const known = new Int16Array(SIZE * SIZE).fill(-1);
  return (one, other) => {
    const value = known[one * SIZE + other] ?? -1;
    return value >= 0 ? value : (known[one * SIZE + other] = workOut(one, other));
  };
}

/** In hexes, through walls. */
export const apart: Table = pairwise((one, other) => distance(hexOf(one), hexOf(other)));
export const bearing: Table = pairwise((from, to) => FACINGS.indexOf(facingTowards(hexOf(from), hexOf(to))));
const sights = pairwise((from, to) => Number(isLineClear(hexOf(from), hexOf(to))));

export function isClear(from: Place, to: Place): boolean {
  return sights(from, to) === 1;
}

const ARCS: readonly Arc[] = ['front', 'flank', 'rear'];
const arcs = pairwise((from, to) =>
  FACINGS.reduce((all, facing, index) => all | (ARCS.indexOf(arcOf(hexOf(from), facing, hexOf(to))) << (2 * index)), 0),
);

/** Where `other` lies for one who stands on `place`: 0 in front, 1 on a flank, 2 behind. */
export function arcFrom(place: Place, facing: number, other: Place): number {
  return (arcs(place, other) >> (2 * facing)) & 3;
}

/** The steps between any two places, at `from * SIZE + to`, for one who may enter only some. */
function walksOver(isOpen: (place: Place) => boolean): Uint8Array {
  const ways = WAYS.map((next) => next.filter(isOpen));
  const steps = new Uint8Array(SIZE * SIZE).fill(NO_WAY);
  for (const from of PLACES) {
    const [row, queue] = [from * SIZE, [from]];
    steps[row + from] = 0;
    for (const place of queue) {
      for (const next of ways[place] ?? []) {
        if (steps[row + next] !== NO_WAY) continue;
        steps[row + next] = (steps[row + place] ?? 0) + 1;
        queue.push(next);
      }
    }
  }
  return steps;
}

const EMPTY_HALL = walksOver(() => true);
const detours = Array<Uint8Array | undefined>(2 * SIZE).fill(undefined);

/** The steps between two places of an empty hall. */
export function strides(from: Place, to: Place): number {
  return EMPTY_HALL[from * SIZE + to] ?? NO_WAY;
}

/** The steps at `from * SIZE + to` that go round another Casket, and for one who keeps quiet round its sensors too. */
export function walksPast(other: Place, isQuiet: boolean): Uint8Array {
  const index = isQuiet ? SIZE + other : other;
  return (detours[index] ??= walksOver((place) => apart(place, other) > (isQuiet ? SENSOR_RANGE : 0)));
}

/** Where one gets to by walking straight at a goal. */
export function approach(from: Place, goal: Place, steps: number): Place {
  const nearer = steps > 0 ? waysOf(from).find((next) => strides(next, goal) < strides(from, goal)) : undefined;
  return nearer === undefined ? from : approach(nearer, goal, steps - 1);
}

/** The steps to the nearest place with a clear shot. */
export const stepsToShoot: Table = pairwise((from, target) => {
  const nearby = PLACES.filter((place) => place !== target && apart(place, target) <= GUNSHOT);
  nearby.sort((one, other) => strides(from, one) - strides(from, other));
  return strides(from, nearby.find((place) => isClear(place, target)) ?? target);
});

export function stepsToExit(from: Place, walks: Uint8Array = EMPTY_HALL): number {
  let least = NO_WAY;
  for (const door of DOORS) least = Math.min(least, walks[from * SIZE + door] ?? NO_WAY);
  return least;
}

const SHOCKS = WALKABLE.map((hex) => setOf(REACTORS.filter((reactor) => isInShockwave(hex, [reactor]))));

export function isShocked(place: Place, by: Reactors): boolean {
  return ((SHOCKS[place] ?? 0) & by) !== 0;
}

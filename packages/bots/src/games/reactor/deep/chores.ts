import { berthsOf, REACTORS, ZERO_HOUR } from '@foolsgold/rules/reactor';
import { workOf } from '../errand.ts';
import { placeOf } from '../suspicion.ts';
import { bitOf, hexOf, type Place, PLACES, type Reactors } from './hall.ts';
import type { Position, Terms } from './position.ts';

interface Stop {
  readonly reactor: number;
  readonly berth: Place;
}

/** What is left of the mission. Work is in SP, by place, for one whose turn begins there. */
export interface Chores {
  readonly plants: number;
  /** Where the next charge can be planted. */
  readonly stops: readonly Stop[];
  /** Up to the exit. */
  readonly work: Uint8Array;
  /** Up to the last plant, if move cards add nothing to each turn, or 1 SP, or 2. */
  readonly planting: readonly [Uint8Array, Uint8Array, Uint8Array];
}

function workedOut({ reactors, plantCost }: Terms, sp: number, done: Reactors): Chores {
  const open = REACTORS.filter((reactor) => (done & bitOf(reactor)) === 0);
  const plants = Math.max(0, reactors - (REACTORS.length - open.length));
  const tableOf = (leaves: boolean, extra: number): Uint8Array => {
    const work = workOf({ open, plants, leaves }, { sp: sp + extra, plantCost });
    return Uint8Array.from(PLACES, (place) => work(hexOf(place), 0));
  };
  const stops = open.flatMap((reactor) => berthsOf(reactor).map((hex) => ({ reactor, berth: placeOf(hex) })));
  return {
    plants,
    stops: plants > 0 ? stops : [],
    work: tableOf(true, 1),
    planting: [tableOf(false, 0), tableOf(false, 1), tableOf(false, 2)],
  };
}

const known = new Map<number, Chores>();

/** For a Saboteur with this many SP a turn, that has charged or destroyed these reactors. */
export function choresOf(terms: Terms, sp: number, done: Reactors): Chores {
  const key = (((sp << 3) | terms.reactors) << 8) | (terms.plantCost << REACTORS.length) | done;
  let chores = known.get(key);
  if (!chores) known.set(key, (chores = workedOut(terms, sp, done)));
  return chores;
}

export function isWrecked({ terms, destroyed }: Position): boolean {
  let count = 0;
  for (let left = destroyed; left > 0; left >>= 1) count += left & 1;
  return count >= terms.reactors;
}

/** The last round in which a detonation counts. */
export function deadlineOf({ terms, lastRound }: Position): number {
  return terms.isTimeBomb ? ZERO_HOUR : lastRound;
}

/** The turns that a Saboteur has to spare after this round, if move cards add `extra` SP to each. Below 0 it is too late. */
export function slackOf(position: Position, extra: 0 | 1 | 2): number {
  const { place, fullSp, slowed } = position.side === 'saboteur' ? position.me : position.foe;
  const { plants, planting } = choresOf(position.terms, fullSp, position.charges | position.destroyed);
  // The blast takes a turn of its own.
  const turns = deadlineOf(position) - position.round - 1;
  if (plants === 0) return turns >= 0 || isWrecked(position) ? Infinity : -Infinity;
  return turns - ((planting[extra][place] ?? 0) + slowed) / (fullSp + extra);
}

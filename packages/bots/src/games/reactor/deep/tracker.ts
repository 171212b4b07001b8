import { at, type Seat } from '@foolsgold/rules';
import { type Event, POST, REACTORS, STARTS } from '@foolsgold/rules/reactor';
import { discsOf, placeOf, SHUT_IN, type Spread } from '../suspicion.ts';
import { choresOf } from './chores.ts';
import { apart, bitOf, NO_WAY, type Place, PLACES, type Reactors, SIZE, stepsToExit, walksPast } from './hall.ts';
import type { Terms } from './position.ts';

/** Where a hidden Saboteur is, and what it has charged. */
export interface Suspect {
  readonly place: Place;
  readonly charges: Reactors;
}

/** A way to spend a turn: it ends on a place, and may plant on the way. */
interface Outing {
  readonly to: Place;
  readonly plant: Reactors;
  readonly odds: number;
}

const SETS = 2 ** REACTORS.length;
/** How likely a turn is to have the means for as many SP as it has, for 1 more, and for 2 more. */
const MEANS = [1, 0.35, 0.15];
/** A turn that leaves this many SP more of the mission to do is less likely by the factor e. */
const HASTE = 3;
/** How much a Saboteur likes to end its turn 0, 1, 2 and so on hexes from the Defender. Farther off it is 1. */
const WARINESS = [0, 0.3, 0.3, 0.3, 0.45, 0.65, 0.85];
/** How likely one is to put off the blast in a turn that can end on the exit with it. */
const PATIENCE = 0.25;
const SHUT_IN_START = 0.06;
/** A suspect with a smaller share of the whole is dropped. */
const NEGLIGIBLE = 1e-4;

/**
 * The chance of each place together with each set of charges, for a Saboteur that gets on with its mission and keeps
 * out of the sensors. It reads only what everyone is told, so the Saboteur can follow it too.
 */
export class Tracker {
  /** At `place * SETS + charges`. They need not sum to 1. */
  #chances = new Float64Array(SIZE * SETS);
  #post = placeOf(POST);
  readonly #likings: (Float64Array | undefined)[] = [];
  readonly #terms: Terms;
  readonly #hider: Seat;
  readonly #sp: number;

  constructor(terms: Terms, hider: Seat, sp: number) {
    [this.#terms, this.#hider, this.#sp] = [terms, hider, sp];
  }

  read(event: Event): void {
    if (!('seat' in event)) return;
    if (event.seat === this.#hider) {
      if (event.type === 'turn-began') this.#spread();
      if (event.type !== 'picked') return;
      for (const hex of STARTS) this.#chances[placeOf(hex) * SETS] = SHUT_IN.has(hex) ? SHUT_IN_START : 1;
    } else if (event.type === 'scanned') this.#clear(discsOf(this.#terms.scanRadius)(event.hex));
    else if (event.type === 'stepped' || event.type === 'blinked') {
      this.#post = placeOf(event.hex);
      this.#clear(discsOf(this.#terms.searchRange)(event.hex));
    }
  }

  /** The chance of each place. All are 0 if the events do not go back to the set-up, or have ruled everything out. */
  get suspicion(): Spread {
    const total = this.#total || 1;
    return PLACES.map((place) => this.#sumOf(place * SETS, (place + 1) * SETS) / total);
  }

  /** So many suspects, evenly spaced through the chances from `offset`, which runs from 0 to 1. Perhaps none. */
  draw(count: number, offset: number): Suspect[] {
    const [suspects, stride] = [[] as Suspect[], this.#total / count];
    let next = offset * stride;
    for (let index = 0; index < this.#chances.length && stride > 0; index++) {
      for (next -= this.#chances[index] ?? 0; next < 0 && suspects.length < count; next += stride) {
        suspects.push({ place: Math.floor(index / SETS), charges: index % SETS });
      }
    }
    return suspects;
  }

  get #total(): number {
    return this.#sumOf(0, this.#chances.length);
  }

  #sumOf(from: number, to: number): number {
    let sum = 0;
    for (let index = from; index < to; index++) sum += this.#chances[index] ?? 0;
    return sum;
  }

  #clear(places: readonly Place[]): void {
    for (const place of places) this.#chances.fill(0, place * SETS, (place + 1) * SETS);
  }

  /** How much a Saboteur with these charges likes to be on each place. */
  #likingOf(charges: Reactors): Float64Array {
    return (this.#likings[charges] ??= new Float64Array(choresOf(this.#terms, this.#sp, charges).work).map((work) =>
      Math.exp(-work / HASTE),
    ));
  }

  #outingsFrom(from: Place, walks: Uint8Array): Outing[] {
    const outings: Outing[] = [];
    const most = this.#sp + MEANS.length - 1;
    const add = (to: Place, plant: Reactors, cost: number): void => {
      if (cost > most) return;
      const hexes = apart(to, this.#post);
      const liking = hexes < WARINESS.length ? (WARINESS[hexes] ?? 1) : 1;
      outings.push({ to, plant, odds: (MEANS[Math.max(0, cost - this.#sp)] ?? 0) * liking });
    };
    const stepsOf = (one: Place, other: Place): number => walks[one * SIZE + other] ?? NO_WAY;
    for (const to of PLACES) add(to, 0, stepsOf(from, to));
    const { plantCost } = this.#terms;
    const stops = choresOf(this.#terms, this.#sp, 0).stops.filter(
      (stop) => stepsOf(from, stop.berth) + plantCost <= most,
    );
    for (const reactor of REACTORS) {
      const berths = stops.filter((stop) => stop.reactor === reactor);
      for (const to of berths.length > 0 ? PLACES : []) {
        let steps = NO_WAY;
        for (const { berth } of berths) steps = Math.min(steps, stepsOf(from, berth) + stepsOf(berth, to));
        add(to, bitOf(reactor), steps + plantCost);
      }
    }
    return outings;
  }

  /** One turn later, in which the sensors stayed silent and nothing blew up. */
  #spread(): void {
    const [walks, least] = [walksPast(this.#post, true), this.#total * NEGLIGIBLE];
    const next = new Float64Array(this.#chances.length);
    const weights = new Float64Array(SIZE * (1 + REACTORS.length));
    for (const from of PLACES) {
      let outings: Outing[] | undefined;
      for (let charges = 0; charges < SETS; charges++) {
        let chance = this.#chances[from * SETS + charges] ?? 0;
        if (chance <= least) continue;
        outings ??= this.#outingsFrom(from, walks);
        const isDone = choresOf(this.#terms, this.#sp, charges).plants === 0;
        if (isDone && !this.#terms.isTimeBomb && stepsToExit(from, walks) < this.#sp) chance *= PATIENCE;
        let total = 0;
        for (let index = 0; index < outings.length; index++) {
          const { to, plant, odds } = at(outings, index);
          const isOpen = plant === 0 || (!isDone && (charges & plant) === 0);
          total += weights[index] = isOpen ? odds * (this.#likingOf(charges | plant)[to] ?? 0) : 0;
        }
        for (let index = 0; index < outings.length && total > 0; index++) {
          const { to, plant } = at(outings, index);
          const cell = to * SETS + (charges | plant);
          next[cell] = (next[cell] ?? 0) + (chance * (weights[index] ?? 0)) / total;
        }
      }
    }
    this.#chances = next;
  }
}

import { at, type Seat } from '@foolsgold/rules';
import { type Event, type Field, figureAt, POST, REACTORS, STARTS } from '@foolsgold/rules/reactor';
import { risksOf } from '../risk.ts';
import { discsOf, placeOf, SHUT_IN, type Spread } from '../suspicion.ts';
import { choresOf } from './chores.ts';
import { bitOf, hexOf, NO_WAY, type Place, PLACES, type Reactors, SIZE, stepsToExit, walksPast } from './hall.ts';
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
const MEANS = [1, 0.15, 0.04];
/** A turn is less likely by the factor e for so many SP more of the mission left, and for so much more risk. */
const SCALE = { work: 1.6, risk: 0.045 };
/** The share of turns in which a Saboteur gives no thought to the risk is somewhere between these. */
const HEEDLESS = { least: 0.1, most: 0.9 };
/** How likely one is to put off the blast in a turn that can end on the exit with it. */
const PATIENCE = 0.25;
const SHUT_IN_START = 0.02;
/** A suspect with a smaller share of the whole is dropped. */
const NEGLIGIBLE = 1e-4;

/**
 * The chance of each place together with each set of charges, for a Saboteur that gets on with its mission and often
 * keeps away from where the detective's map would lead a search. It reads only what everyone is told, so the Saboteur can
 * follow it too.
 */
export class Tracker {
  /** At `place * SETS + charges`. They need not sum to 1. */
  #chances = new Float64Array(SIZE * SETS);
  #post = placeOf(POST);
  #read = 0;
  readonly #likings: (Float64Array | undefined)[] = [];
  readonly #terms: Terms;
  readonly #hider: Seat;
  readonly #sp: number;
  readonly #heedless: number;

  /** `hunch`, from 0 to 1, is how heedless it takes the Saboteur to be. With any fixed one, a search could be foreseen. */
  constructor(terms: Terms, hider: Seat, sp: number, hunch: number) {
    this.#heedless = HEEDLESS.least + hunch * (HEEDLESS.most - HEEDLESS.least);
    [this.#terms, this.#hider, this.#sp] = [terms, hider, sp];
  }

  /** Reads those of the events that it has not read yet. */
  follow(field: Field, events: readonly Event[]): void {
    for (; this.#read < events.length; this.#read++) {
      const event = at(events, this.#read);
      if (!('seat' in event)) continue;
      if (event.seat !== this.#hider) this.#search(event);
      else if (event.type === 'turn-began') this.#spread(this.#risksThen(field, events.slice(0, this.#read + 1)));
      else if (event.type === 'picked') {
        for (const hex of STARTS) this.#chances[placeOf(hex) * SETS] = SHUT_IN.has(hex) ? SHUT_IN_START : 1;
      }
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

  #search(event: Event): void {
    if (event.type === 'scanned') this.#clear(discsOf(this.#terms.scanRadius)(event.hex));
    if (event.type !== 'stepped' && event.type !== 'blinked') return;
    this.#post = placeOf(event.hex);
    this.#clear(discsOf(this.#terms.searchRange)(event.hex));
  }

  /** The risks as the Saboteur saw them after these events, with the Defender where it then stood. */
  #risksThen(field: Field, events: readonly Event[]): Spread {
    const seeker = 1 - this.#hider;
    const figure = { ...figureAt(field, seeker), hex: hexOf(this.#post) };
    return risksOf(
      { ...field, units: field.units.with(seeker, { ...at(field.units, seeker), figure }) },
      events,
      seeker,
    );
  }

  #clear(places: readonly Place[]): void {
    for (const place of places) this.#chances.fill(0, place * SETS, (place + 1) * SETS);
  }

  /** How much a Saboteur with these charges likes to be on each place. */
  #likingOf(charges: Reactors): Float64Array {
    return (this.#likings[charges] ??= new Float64Array(choresOf(this.#terms, this.#sp, charges).work).map((work) =>
      Math.exp(-work / SCALE.work),
    ));
  }

  #outingsFrom(from: Place, walks: Uint8Array): Outing[] {
    const outings: Outing[] = [];
    const most = this.#sp + MEANS.length - 1;
    const add = (to: Place, plant: Reactors, cost: number): void => {
      if (cost <= most) outings.push({ to, plant, odds: MEANS[Math.max(0, cost - this.#sp)] ?? 0 });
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
  #spread(risks: Spread): void {
    const safeties = risks.map((risk) => Math.exp(-risk / SCALE.risk));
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
        let [heedless, wary] = [0, 0];
        for (let index = 0, outing = outings[0]; outing; outing = outings[++index]) {
          const { to, plant, odds } = outing;
          const isOpen = plant === 0 || (!isDone && (charges & plant) === 0);
          const weight = (weights[index] = isOpen ? odds * (this.#likingOf(charges | plant)[to] ?? 0) : 0);
          heedless += weight;
          wary += weight * (safeties[to] ?? 0);
        }
        for (let index = 0, outing = outings[0]; outing; outing = outings[++index]) {
          const cell = outing.to * SETS + (charges | outing.plant);
          const share = this.#heedless / heedless + ((1 - this.#heedless) * (safeties[outing.to] ?? 0)) / wary;
          next[cell] = (next[cell] ?? 0) + chance * share * (weights[index] ?? 0);
        }
      }
    }
    this.#chances = next;
  }
}

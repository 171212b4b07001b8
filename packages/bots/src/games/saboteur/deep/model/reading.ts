import type { Seat } from '@foolsgold/rules';
import type { Part } from './cast.ts';

export const GOALS = 3;

/** One way to read the table: how well all that each seat has done fits each role, for each place of the gold. */
export class Reading {
  readonly #fits: Float64Array;
  /** For each seat and role, the fit over all places of the gold, times the role's cards in the box. */
  readonly #weights: Float64Array;
  readonly #suspicions: Float64Array;
  readonly #copies: Float64Array;
  readonly #saboteur: number;

  /** It keeps all that changes in `store`, which must hold `sizeFor` numbers. */
  constructor(cast: readonly Part[], seats: number, store: Float64Array) {
    const weights = seats * cast.length;
    this.#fits = store.subarray(0, GOALS * weights);
    this.#weights = store.subarray(GOALS * weights, (GOALS + 1) * weights);
    this.#suspicions = store.subarray((GOALS + 1) * weights);
    this.#copies = Float64Array.from(cast, ({ copies }) => copies);
    this.#saboteur = cast.findIndex(({ role }) => role === 'saboteur');
    for (let seat = 0; seat < seats; seat++) this.forget(seat);
  }

  static sizeFor(cast: readonly Part[], seats: number): number {
    return seats * ((GOALS + 1) * cast.length + 1);
  }

  fit(seat: Seat, goal: number, part: number): number {
    return this.#fits[(seat * GOALS + goal) * this.#copies.length + part] ?? 1;
  }

  /** How likely an onlooker would think it that a seat is a saboteur. */
  suspicion(seat: Seat): number {
    return this.#suspicions[seat] ?? 0;
  }

  /** The same after one more deed. */
  suspicionAfter(seat: Seat, deed: Float64Array): number {
    const first = seat * deed.length;
    let total = 0;
    for (let part = 0; part < deed.length; part++) total += (this.#weights[first + part] ?? 0) * (deed[part] ?? 0);
    return ((this.#weights[first + this.#saboteur] ?? 0) * (deed[this.#saboteur] ?? 0)) / total;
  }

  /** Takes in a deed as it looks if the gold is at `goal`, or anywhere if that is −1. Call `review` afterwards. */
  weigh(seat: Seat, deed: Float64Array, goal: number): void {
    const fits = this.#fits;
    for (let gold = Math.max(0, goal); gold <= (goal < 0 ? GOALS - 1 : goal); gold++) {
      const first = (seat * GOALS + gold) * deed.length;
      for (let part = 0; part < deed.length; part++) fits[first + part] = (fits[first + part] ?? 1) * (deed[part] ?? 1);
    }
  }

  review(seat: Seat): void {
    const parts = this.#copies.length;
    let total = 0;
    for (let part = 0; part < parts; part++) {
      const fit = this.fit(seat, 0, part) + this.fit(seat, 1, part) + this.fit(seat, 2, part);
      total += this.#weights[seat * parts + part] = fit * (this.#copies[part] ?? 0);
    }
    this.#suspicions[seat] = (this.#weights[seat * parts + this.#saboteur] ?? 0) / total;
  }

  forget(seat: Seat): void {
    const size = GOALS * this.#copies.length;
    this.#fits.fill(1, seat * size, (seat + 1) * size);
    this.review(seat);
  }
}

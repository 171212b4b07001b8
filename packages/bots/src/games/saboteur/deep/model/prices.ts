import type { Needs } from '../../../../tunnels/fitting.ts';
import { faresOf, SHUT, SOLID } from './board.ts';
import { crossingsOf, formCount, MOST_FORMS } from './forms.ts';

/** Amounts are whole numbers, so that their sums do not depend on the order in which the forms were met. */
export const ONE_CARD = 64;

/** What it costs to dig across an empty cell: a turn, and a wait that is the longer the fewer cards would do. */
export class Prices {
  /** How much there is of each form. */
  readonly amounts: Int32Array = new Int32Array(MOST_FORMS);
  readonly #turn: number;
  readonly #longestWait: number;
  #wait = 0;
  /** The fares are worked out as they are asked for. */
  readonly #fares = new Int32Array(4 * 256);
  readonly #isKnown = new Uint8Array(256);

  constructor(turn: number, longestWait: number) {
    [this.#turn, this.#longestWait] = [turn, longestWait];
  }

  add(form: number, cards: number): void {
    this.amounts[form] = (this.amounts[form] ?? 0) + Math.round(ONE_CARD * cards);
  }

  /** Call it once the amounts are set, with the wait for a crossing that only one card can make. */
  settle(wait: number): this {
    this.#wait = ONE_CARD * wait;
    this.#isKnown.fill(0);
    return this;
  }

  faresAt(needs: Needs, side: number): number {
    if (this.#isKnown[needs] === 0) this.#workOut(needs);
    return this.#fares[4 * needs + side] ?? SOLID;
  }

  #workOut(needs: Needs): void {
    // One variable each, since this runs for most cells of every search.
    let ne = 0;
    let ns = 0;
    let nw = 0;
    let es = 0;
    let ew = 0;
    let sw = 0;
    for (let form = formCount() - 1; form > 0; form--) {
      const amount = this.amounts[form] ?? 0;
      const crossings = crossingsOf(form, needs);
      if (amount <= 0 || crossings === 0) continue;
      ne += amount * (crossings & 1);
      ns += amount * ((crossings >> 1) & 1);
      nw += amount * ((crossings >> 2) & 1);
      es += amount * ((crossings >> 3) & 1);
      ew += amount * ((crossings >> 4) & 1);
      sw += amount * (crossings >> 5);
    }
    ne = this.#priceOf(ne);
    ns = this.#priceOf(ns);
    nw = this.#priceOf(nw);
    es = this.#priceOf(es);
    ew = this.#priceOf(ew);
    sw = this.#priceOf(sw);
    const fares = this.#fares;
    fares[4 * needs] = faresOf(SHUT, ne, ns, nw);
    fares[4 * needs + 1] = faresOf(ne, SHUT, es, ew);
    fares[4 * needs + 2] = faresOf(ns, es, SHUT, sw);
    fares[4 * needs + 3] = faresOf(nw, ew, sw, SHUT);
    this.#isKnown[needs] = 1;
  }

  #priceOf(amount: number): number {
    return amount === 0 ? SHUT : (this.#turn + Math.min(this.#longestWait, this.#wait / amount) + 0.5) | 0;
  }
}

import { at } from '@foolsgold/rules';
import type { Piece } from '../../pieces.ts';
import type { Act } from '../model/act.ts';
import { FACTORS } from './situation.ts';
import { TRAIT, TRAITS } from './traits.ts';

export interface Offer extends Act {
  /** Its lead over another is about the gold that the mover gains by it. */
  score: number;
}

/** Offers that are closer than this are equally good, and luck chooses between them. */
export const TIE = 1e-7;

/** A number from 0 to 1 that seems to have nothing to do with these two. */
export function lotOf(luck: number, place: number): number {
  const bits = Math.imul(luck + Math.imul(place + 1, 0x9e37_79b9), 0x21f0_aaad);
  return (Math.imul(bits ^ (bits >>> 15), 0x735a_2d97) >>> 2) / 2 ** 30;
}

/**
 * The acts that a mover considers, each scored by its traits. A trait's worth is a weighted sum of the situation's
 * factors, with a row of weights for each trait. The offers are reused, so whoever keeps one must copy it.
 */
export class Menu {
  /** The first `count` are on offer. */
  readonly offers: Offer[] = [];
  count = 0;
  luck = 0;
  #latest: Offer = { verb: 'tell', cards: 0, target: 0, removes: 0, piece: undefined, score: 0.5 };
  #weights: Float64Array | undefined;
  #factors: Float64Array = new Float64Array(0);
  /** NaN until it is asked for. */
  readonly #worths = new Float64Array(TRAITS.length);

  /** With no weights, an offer's score is its worth to `sharp`. */
  clear(weights: Float64Array | undefined, factors: Float64Array, luck: number): void {
    this.count = 0;
    this.luck = luck;
    this.#weights = weights;
    this.#factors = factors;
    if (weights) this.#worths.fill(NaN);
  }

  /** `habit` is what `sharp` thinks it worth. */
  offer(verb: Act['verb'], cards: number, target: number, habit: number, removes = 0, piece?: Piece): void {
    const offer = (this.offers[this.count++] ??= { verb, cards, target, removes, piece, score: 0.5 });
    offer.verb = verb;
    offer.cards = cards;
    offer.target = target;
    offer.removes = removes;
    offer.piece = piece;
    offer.score = TIE * lotOf(this.luck, this.count);
    this.#latest = offer;
    if (this.#weights) this.add(TRAIT.habit, habit);
    else offer.score += habit;
  }

  /** Gives the latest offer so much of a trait. */
  add(trait: number, amount = 1): void {
    if (amount !== 0 && this.#weights) this.#latest.score += amount * this.#worthOf(trait, this.#weights);
  }

  best(): Offer {
    let best = at(this.offers, 0);
    for (let next = 1; next < this.count; next++) {
      const offer = at(this.offers, next);
      if (offer.score > best.score) best = offer;
    }
    return best;
  }

  #worthOf(trait: number, weights: Float64Array): number {
    let worth = this.#worths[trait] ?? 0;
    if (!Number.isNaN(worth)) return worth;
    const factors = this.#factors;
    const row = trait * FACTORS.length;
    worth = 0;
    for (let factor = 0; factor < factors.length; factor++)
      worth += (weights[row + factor] ?? 0) * (factors[factor] ?? 0);
    return (this.#worths[trait] = worth);
  }
}

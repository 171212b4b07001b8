import { at, type Chance } from '@foolsgold/rules';
import type { Piece } from '../../pieces.ts';
import type { Act } from '../model/act.ts';
import { FACTORS } from './situation.ts';
import { TRAITS } from './traits.ts';

export interface Offer extends Act {
  /** A lead of 1 makes it e times as likely to be drawn. */
  score: number;
}

const GRAIN = 2 ** 30;

/**
 * The acts that a mover considers, each scored by its traits. A trait's worth is a weighted sum of the situation's
 * factors, with a row of weights for each trait. The offers are reused, so whoever keeps one must copy it.
 */
export class Menu {
  /** The first `count` are on offer. */
  readonly offers: Offer[] = [];
  count = 0;
  #latest: Offer = { verb: 'tell', cards: 0, target: 0, removes: 0, piece: undefined, score: 0 };
  #weights: Float64Array = new Float64Array(0);
  #factors: Float64Array = new Float64Array(0);
  /** NaN until it is asked for. */
  readonly #worths = new Float64Array(TRAITS.length);

  clear(weights: Float64Array, factors: Float64Array): void {
    this.count = 0;
    this.#weights = weights;
    this.#factors = factors;
    this.#worths.fill(NaN);
  }

  offer(verb: Act['verb'], cards: number, target: number, removes = 0, piece?: Piece): void {
    const offer = (this.offers[this.count++] ??= { verb, cards, target, removes, piece, score: 0 });
    offer.verb = verb;
    offer.cards = cards;
    offer.target = target;
    offer.removes = removes;
    offer.piece = piece;
    offer.score = 0;
    this.#latest = offer;
  }

  /** Gives the latest offer so much of a trait. */
  add(trait: number, amount = 1): void {
    if (amount !== 0) this.#latest.score += amount * this.#worthOf(trait);
  }

  best(): Offer {
    let best = at(this.offers, 0);
    for (let next = 1; next < this.count; next++) {
      const offer = at(this.offers, next);
      if (offer.score > best.score) best = offer;
    }
    return best;
  }

  /** One of the offers, the better the likelier. */
  draw(chance: Chance): Offer {
    const best = this.best();
    let total = 0;
    for (let next = 0; next < this.count; next++) total += Math.exp(at(this.offers, next).score - best.score);
    let left = (total * chance.below(GRAIN)) / GRAIN;
    for (let next = 0; next < this.count; next++) {
      left -= Math.exp(at(this.offers, next).score - best.score);
      if (left < 0) return at(this.offers, next);
    }
    return best;
  }

  #worthOf(trait: number): number {
    let worth = this.#worths[trait] ?? 0;
    if (!Number.isNaN(worth)) return worth;
    worth = 0;
    for (let factor = 0; factor < FACTORS.length; factor++) {
      worth += (this.#weights[trait * FACTORS.length + factor] ?? 0) * (this.#factors[factor] ?? 0);
    }
    return (this.#worths[trait] = worth);
  }
}

import { at } from '@foolsgold/rules';

/** A candidate, and how it did against the first one in the same worlds. */
export interface Placing<Item> {
  readonly item: Item;
  /** The mean of its worth less that of the first candidate. */
  readonly lead: number;
  /** The standard error of `lead`. */
  readonly error: number;
}

export interface Contest<Item> {
  /** The first is what would be played without a search. It is tried in every world, as the measure of the others. */
  readonly candidates: readonly Item[];
  /** Draws a world, and gives what each candidate is worth in it. All should meet the same luck there. */
  draw(): (item: Item) => number;
  /** Whether so much work has been done that this share of the whole, from 0 to 1, is used up. It counts, and reads no clock. */
  hasSpent(share: number): boolean;
}

class Tally<Item> implements Placing<Item> {
  readonly item: Item;
  #worlds = 0;
  #sum = 0;
  #squares = 0;

  constructor(item: Item) {
    this.item = item;
  }

  add(lead: number): void {
    this.#worlds += 1;
    this.#sum += lead;
    this.#squares += lead * lead;
  }

  get lead(): number {
    return this.#worlds === 0 ? 0 : this.#sum / this.#worlds;
  }

  get error(): number {
    if (this.#worlds < 2) return Infinity;
    return Math.sqrt(Math.max(0, this.#squares / this.#worlds - this.lead ** 2) / (this.#worlds - 1));
  }
}

/**
 * The best challenger to the first candidate, by sequential halving: each stage tries those that are left in the same
 * worlds, with an equal share of the work, and drops the worse half.
 */
export function bestChallenger<Item>(contest: Contest<Item>): Placing<Item> | undefined {
  const { candidates } = contest;
  if (candidates.length < 2) return undefined;
  let left = candidates.slice(1).map((item) => new Tally(item));
  const stages = Math.max(1, Math.ceil(Math.log2(left.length)));
  for (let stage = 1; stage <= stages; stage++) {
    while (!contest.hasSpent(stage / stages)) {
      const worthOf = contest.draw();
      const usual = worthOf(at(candidates, 0));
      for (const tally of left) tally.add(worthOf(tally.item) - usual);
    }
    left = left.toSorted((one, other) => other.lead - one.lead).slice(0, Math.ceil(left.length / 2));
  }
  return left[0];
}

/** Whether a challenger leads by more than `least`, with this many standard errors to spare. */
export function isAhead({ lead, error }: Placing<unknown>, errors: number, least = 0): boolean {
  return lead - (errors === 0 ? 0 : errors * error) > least;
}

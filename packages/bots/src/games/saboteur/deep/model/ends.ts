/** The most that it is taken to cost to fall back on another end. */
export const SETBACK = 30;

/** The few open ends from which a goal is nearest, the best first, one for each cell. */
export class Ends {
  readonly gates: Int16Array = new Int16Array(3);
  readonly costs: Int16Array = new Int16Array(3);
  count = 0;
  /** The cost of the shortest way. It is less than the best end's if it is shorter to bring a card down. */
  least = 0;
  #kept = 0;
  #cap = 0;

  /** The cost from which on an end would change nothing. */
  get bound(): number {
    return Math.min(this.least + SETBACK, this.count === this.#kept ? (this.costs[this.count - 1] ?? 0) : this.#cap);
  }

  /** How much worse than the shortest way the end of this rank is. */
  gap(rank: number): number {
    if (this.least === 0) return 0;
    return Math.min(SETBACK, (rank < this.count ? (this.costs[rank] ?? 0) : this.#cap) - this.least);
  }

  /** From now on it keeps so many ends, of those that cost less than `cap`. */
  clear(kept: number, cap: number): void {
    this.count = 0;
    this.#kept = kept;
    this.least = this.#cap = cap;
  }

  offer(gate: number, cost: number): void {
    if (cost >= this.bound) return;
    const { gates, costs } = this;
    let rank = 0;
    while (rank < this.count && (gates[rank] ?? 0) >> 2 !== gate >> 2) rank++;
    if (rank === this.#kept) rank--;
    if (rank === this.count) this.count++;
    else if ((costs[rank] ?? 0) <= cost) return;
    for (; rank > 0 && (costs[rank - 1] ?? 0) > cost; rank--) {
      gates[rank] = gates[rank - 1] ?? 0;
      costs[rank] = costs[rank - 1] ?? 0;
    }
    gates[rank] = gate;
    costs[rank] = cost;
    this.least = Math.min(this.least, cost);
  }
}

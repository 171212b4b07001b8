const KEPT = 4;
/** The most that it is taken to cost to fall back on another end. */
export const SETBACK = 30;

/** The few open ends from which a goal is nearest, the best first, one for each cell. */
export class Ends {
  readonly gates: Int16Array = new Int16Array(KEPT);
  readonly costs: Int16Array = new Int16Array(KEPT);
  count = 0;
  /** An end that costs this much is as good as none. */
  cap = 0;

  get first(): number {
    return this.count > 0 ? (this.costs[0] ?? 0) : this.cap;
  }

  /** How much worse than the best end the one of this rank is. */
  gap(rank: number): number {
    return rank < this.count ? Math.min(SETBACK, (this.costs[rank] ?? 0) - this.first) : SETBACK;
  }

  clear(cap: number): void {
    this.count = 0;
    this.cap = cap;
  }

  offer(gate: number, cost: number): void {
    if (cost >= this.cap) return;
    const { gates, costs } = this;
    let rank = 0;
    while (rank < this.count && (gates[rank] ?? 0) >> 2 !== gate >> 2) rank++;
    if (rank === KEPT) rank--;
    if (rank === this.count) this.count++;
    else if ((costs[rank] ?? 0) <= cost) return;
    for (; rank > 0 && (costs[rank - 1] ?? 0) > cost; rank--) {
      gates[rank] = gates[rank - 1] ?? 0;
      costs[rank] = costs[rank - 1] ?? 0;
    }
    gates[rank] = gate;
    costs[rank] = cost;
  }
}

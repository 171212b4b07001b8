/**
 * Numbered places and two-way links, each with a cost. A way pays for the places inside it, and for
 * half of each of its ends, so distances are the same both ways and add up.
 */
export class Network {
  private readonly costs: number[] = [];
  private readonly deadEnds = new Set<number>();
  /** For each place: a neighbour, the link's cost, the next neighbour, and so on. */
  private readonly links: number[][] = [];
  private readonly known = new Map<number, Float64Array>();

  /** A way can begin or end at a dead end, and cannot pass it. */
  add(cost: number, deadEnd = false): number {
    if (deadEnd) this.deadEnds.add(this.costs.length);
    this.links.push([]);
    return this.costs.push(cost) - 1;
  }

  charge(place: number, cost: number): void {
    this.costs[place] = cost;
  }

  join(a: number, b: number, cost: number): void {
    if (cost === Infinity) return;
    this.links[a]?.push(b, cost);
    this.links[b]?.push(a, cost);
  }

  /** Worked out once for each origin, so build the whole network first. */
  distancesFrom(origin: number): Float64Array {
    const distances = this.known.get(origin) ?? this.relaxFrom(origin);
    this.known.set(origin, distances);
    return distances;
  }

  // A plain queue with repeats: on a few hundred places of like cost it does less work than a heap.
  private relaxFrom(origin: number): Float64Array {
    const { costs, links, deadEnds } = this;
    const distances = new Float64Array(costs.length).fill(Infinity);
    const queued = new Uint8Array(costs.length);
    distances[origin] = 0;
    const queue = [origin];
    for (const place of queue) {
      queued[place] = 0;
      if (place !== origin && deadEnds.has(place)) continue;
      const here = (distances[place] ?? Infinity) + (costs[place] ?? 0) / 2;
      const out = links[place] ?? [];
      for (let index = 0; index < out.length; index += 2) {
        const next = out[index] ?? 0;
        const distance = here + (out[index + 1] ?? 0) + (costs[next] ?? 0) / 2;
        if (distance >= (distances[next] ?? 0) - 1e-9) continue;
        distances[next] = distance;
        if (queued[next] === 0) queue.push(next);
        queued[next] = 1;
      }
    }
    return distances;
  }
}

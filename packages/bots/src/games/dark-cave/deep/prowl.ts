import { FACE_DOWN, HOLE, LADDER, LINKS, MOST_NODES, PLOT } from './cave-graph.ts';
import type { Model } from './model.ts';

/** The nodes where a creature can stop. It is filled anew for each use. */
export class Prowl {
  /** Only the first `count` are meant. */
  readonly nodes: Uint8Array = new Uint8Array(MOST_NODES);
  count = 0;
  /** By node: the steps that are left there plus one. */
  private readonly left = new Uint8Array(MOST_NODES);

  /** From where the creature stands, or else from `hole`, or else from every hole. */
  explore(model: Model, creature: number, hole = 0): this {
    const { cave, miners } = model;
    const { nodes, left } = this;
    const lair = model.lairs[creature] ?? 0;
    const range = model.ranges[creature] ?? 0;
    for (let each = 0; each < this.count; each++) left[nodes[each] ?? 0] = 0;
    this.count = 0;
    if (lair !== 0) this.reach(lair, range);
    else if (hole !== 0) this.reach(hole, range);
    else for (let node = 1; node < cave.size; node++) if (cave.has(node, HOLE)) this.reach(node, range);

    for (let head = 0; head < this.count; head++) {
      const node = nodes[head] ?? 0;
      const steps = (left[node] ?? 0) - 1;
      let isOver = steps === 0;
      for (const miner of miners) isOver ||= miner.node === node && node !== lair;
      if (isOver) continue;
      const ways = cave.has(node, LADDER) ? LINKS + cave.ladderCount : LINKS;
      for (let link = 0; link < ways; link++) {
        const next = (link < LINKS ? cave.links[LINKS * node + link] : cave.ladders[link - LINKS]) ?? 0;
        if (next === 0 || left[next] !== 0 || cave.has(next, PLOT | FACE_DOWN) || cave.webAt(node, link) > 0) continue;
        this.reach(next, steps - 1);
      }
    }
    return this;
  }

  reaches(node: number): boolean {
    return this.left[node] !== 0;
  }

  private reach(node: number, steps: number): void {
    this.nodes[this.count++] = node;
    this.left[node] = steps + 1;
  }
}

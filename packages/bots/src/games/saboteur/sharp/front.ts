import { FAR, nearestGate } from '../../../tunnels/grid.ts';
import type { Mine } from '../mine.ts';
import { CARD, type Piece } from '../pieces.ts';

/** A goal that is less likely than this is not dug for. */
const UNLIKELY = 0.08;
/** The most that it can cost to lose the best open end. */
const SETBACK = 30;

/**
 * The race for the gold, with an eye on the saboteurs: the shortest way, plus a share of what would be lost
 * if its open end were blocked and the next best had to serve. In cards, averaged over where the gold may be.
 */
export class Front {
  readonly length: number;
  private readonly mine: Mine;
  private readonly barrier: number;
  private readonly threat: number;
  private readonly goals: readonly { readonly cell: number; readonly chance: number; readonly distance: number }[];
  /** How much longer a way to the gold is for passing each cell, were that cell free to cross. */
  private readonly detours: Int16Array;
  private readonly remotes: Int16Array;
  private before: Prospect | undefined;

  constructor(mine: Mine, chances: readonly number[], barrier: number, threat: number) {
    [this.mine, this.barrier, this.threat] = [mine, barrier, threat];
    const total = chances.reduce((sum, chance) => sum + (chance > UNLIKELY ? chance : 0), 0);
    const wanted = mine.goals.filter((_, goal) => (chances[goal] ?? 0) > UNLIKELY);
    const there = mine.fromStart(barrier, FAR, wanted).slice();
    this.goals = wanted.map((cell) => ({
      cell,
      chance: (chances[mine.goals.indexOf(cell)] ?? 0) / total,
      distance: nearestGate(there, cell),
    }));
    this.length = this.goals.reduce((sum, { chance, distance }) => sum + chance * distance, 0) / CARD;
    const detours = (this.detours = new Int16Array(mine.pieces.length).fill(FAR));
    const remotes = (this.remotes = detours.slice());
    for (const { cell: goal, distance } of this.goals) {
      const back = mine.fromGoal(goal, barrier, distance + SETBACK);
      for (let cell = 0; cell < detours.length; cell++) {
        remotes[cell] = Math.min(remotes[cell] ?? FAR, nearestGate(back, cell));
        detours[cell] = Math.min(detours[cell] ?? FAR, nearestGate(there, cell) + nearestGate(back, cell) - distance);
      }
    }
  }

  /** How far off the best way a cell lies, in cards. A plot on it is below 0. */
  detour(index: number): number {
    return (this.detours[index] ?? FAR) / CARD;
  }

  /** How far a cell is from the nearest likely goal, in cards. */
  remoteness(index: number): number {
    return (this.remotes[index] ?? FAR) / CARD;
  }

  /** What is gained if this cell holds `piece`. */
  gain(index: number, piece: Piece | undefined): Prospect {
    const before = (this.before ??= this.measure());
    const after = this.mine.trying(index, piece, () => this.measure());
    return { shortest: before.shortest - after.shortest, wary: before.wary - after.wary, found: after.found };
  }

  /** Whether this piece could end the round through a door that shuts this side out. */
  isLostBy(index: number, piece: Piece): boolean {
    return this.mine.shutsOut(
      index,
      piece,
      this.barrier,
      this.goals.map(({ cell }) => cell),
    );
  }

  private measure(): Prospect {
    const { mine, barrier, threat } = this;
    const linked = mine.fromStart(barrier, 0);
    const ends: number[] = [];
    for (let gate = 0; gate < linked.length; gate++) if (linked[gate] === 0) ends.push(gate);
    let [shortest, wary, found] = [0, 0, 0];
    for (const { cell: goal, chance, distance } of this.goals) {
      if (ends.some((gate) => gate >> 2 === goal)) {
        found += chance;
        continue;
      }
      const limit = distance + SETBACK + CARD;
      const back = mine.fromGoal(goal, barrier, limit);
      let [least, open, next, where] = [limit, limit, limit, -1];
      for (const gate of ends) {
        least = Math.min(least, back[mine.gateBeyond(gate >> 2, gate & 3)] ?? FAR);
        if (!mine.isPlot(gate >> 2)) continue;
        const cost = mine.onward(gate, back);
        if (gate >> 2 !== where) next = Math.min(next, Math.max(open, cost));
        if (cost < open) [open, where] = [cost, gate >> 2];
      }
      shortest += (chance * least) / CARD;
      wary += (chance * (least + threat * Math.min(SETBACK, Math.max(0, next - least)))) / CARD;
    }
    return { shortest, wary, found };
  }
}

export interface Prospect {
  readonly shortest: number;
  /** With the risk of being blocked. */
  readonly wary: number;
  /** The chance that the gold is reached. */
  readonly found: number;
}

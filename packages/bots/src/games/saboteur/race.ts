import { FAR, nearestGate } from '../../tunnels/grid.ts';
import type { Mine } from './mine.ts';
import { CARD, type Piece } from './pieces.ts';

interface Survey {
  readonly length: number;
  /** How much longer a way to the gold is for passing each cell, were that cell free to cross. */
  readonly detours: Int16Array;
}

/** The cost of the shortest way to the gold, averaged over where it may be, and what a card would change in it. */
export class Race {
  private readonly mine: Mine;
  private readonly chances: readonly number[];
  private readonly wanted: readonly number[];
  private readonly barrier: number;
  private known: Survey | undefined;

  /** `chances` has one entry for each of the mine's goals. */
  constructor(mine: Mine, chances: readonly number[], barrier: number) {
    [this.mine, this.chances, this.barrier] = [mine, chances, barrier];
    this.wanted = mine.goals.filter((_, goal) => chances[goal]);
  }

  get length(): number {
    return this.survey().length;
  }

  /** By how much the way is shorter if this cell holds `piece`. A cell off every good way is not tried. */
  gain(index: number, piece: Piece | undefined): number {
    const { length, detours } = this.survey();
    if (!piece?.ladder && (detours[index] ?? FAR) > (piece ? -CARD / 2 : 0)) return 0;
    return length - this.mine.trying(index, piece, () => this.average(this.mine.distances(this.barrier, this.wanted)));
  }

  /** Whether this piece could end the round through a door that shuts this side out. */
  isLostBy(index: number, piece: Piece): boolean {
    return this.mine.shutsOut(index, piece, this.barrier, this.wanted);
  }

  private average(distances: readonly number[]): number {
    return distances.reduce((sum, distance, goal) => sum + distance * (this.chances[goal] ?? 0), 0);
  }

  private survey(): Survey {
    if (this.known) return this.known;
    const { mine, barrier, wanted } = this;
    const there = mine.fromStart(barrier, FAR, wanted).slice();
    const detours = new Int16Array(mine.pieces.length).fill(FAR);
    for (const goal of wanted) {
      const distance = nearestGate(there, goal);
      const back = mine.fromGoal(goal, barrier, distance);
      for (let cell = 0; cell < detours.length; cell++) {
        detours[cell] = Math.min(detours[cell] ?? FAR, nearestGate(there, cell) + nearestGate(back, cell) - distance);
      }
    }
    return (this.known = { length: this.average(mine.goals.map((goal) => nearestGate(there, goal))), detours });
  }
}

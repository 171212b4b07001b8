import { FAR, type Mine, nearestGate } from './mine.ts';
import { CARD, type Piece, REBUILD } from './pieces.ts';

/** The cost of the shortest way to the gold, averaged over where it may be, and what a card would change in it. */
export class Race {
  private readonly mine: Mine;
  private readonly chances: readonly number[];
  private readonly barrier: number;
  private known: { length: number; farthest: number; detours: Int16Array } | undefined;

  /** `chances` has one entry for each of the mine's goals. */
  constructor(mine: Mine, chances: readonly number[], barrier: number) {
    [this.mine, this.chances, this.barrier] = [mine, chances, barrier];
  }

  get length(): number {
    return this.survey().length;
  }

  /** By how much the way is shorter if this cell holds `piece`. A cell far off every good way is not tried. */
  gain(index: number, piece: Piece | undefined): number {
    const { length, farthest, detours } = this.survey();
    const detour = detours[index] ?? FAR;
    if (!piece?.ladder && detour > (this.mine.pieces[index] ? 0 : CARD / 2)) return 0;
    const limit = farthest + REBUILD;
    return length - this.mine.trying(index, piece, () => this.average(this.mine.distances(this.barrier, limit), limit));
  }

  private average(distances: readonly number[], limit: number): number {
    return distances.reduce((sum, distance, goal) => sum + Math.min(distance, limit) * (this.chances[goal] ?? 0), 0);
  }

  private survey(): NonNullable<Race['known']> {
    if (this.known) return this.known;
    const { mine, chances, barrier } = this;
    const there = mine.fromStart(barrier).slice();
    const distances = mine.goals.map((goal, index) => (chances[index] ? nearestGate(there, goal) : 0));
    // How much longer a way is for passing each cell, were that cell free to cross.
    const detours = new Int16Array(mine.pieces.length).fill(FAR);
    mine.goals.forEach((goal, index) => {
      if (!chances[index]) return;
      const distance = distances[index] ?? 0;
      const back = mine.fromGoal(goal, barrier, distance + CARD);
      for (let cell = 0; cell < detours.length; cell++) {
        detours[cell] = Math.min(detours[cell] ?? FAR, nearestGate(there, cell) + nearestGate(back, cell) - distance);
      }
    });
    return (this.known = { length: this.average(distances, FAR), farthest: Math.max(...distances), detours });
  }
}

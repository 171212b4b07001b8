import { FAR } from '../../../../tunnels/grid.ts';
import { REBUILD } from '../../pieces.ts';
import { type Board, SHUT, SOLID } from './board.ts';
import type { Links } from './links.ts';
import type { Prices } from './prices.ts';

/** How far beyond the shortest way costs are searched. A way that is longer still is as good as none. */
export const REACH = 42;

// One search runs at a time, so all share their queue: a linked list of gates for each cost. A gate joins it at most
// three times, and the largest mine has 660.
const heads = new Int16Array(FAR);
const [queued, following] = [new Int16Array(2048), new Int16Array(2048)];

/**
 * Fills `field` with the cost from each gate to the nearest of `targets`, for those who hold this pass. It gives the
 * least cost from a gate that their tunnels reach, and goes `REACH` further than that. With no pass it fills the field.
 */
export function spread(
  field: Int16Array,
  targets: readonly number[],
  { turns, plots, needs, fares, doors }: Board,
  { passes }: Links,
  prices: Prices,
  pass: number,
): number {
  field.fill(FAR);
  heads.fill(-1);
  let used = 0;
  for (const gate of targets) {
    field[gate] = 0;
    queued[used] = gate;
    following[used] = used - 1;
    heads[0] = used++;
  }
  let least = FAR;
  for (let cost = 0, done = 0; done < used && cost <= least + REACH; cost++) {
    for (let entry = heads[cost] ?? -1; entry >= 0; entry = heads[cost] ?? -1) {
      heads[cost] = following[entry] ?? -1;
      done += 1;
      const gate = queued[entry] ?? 0;
      if (field[gate] !== cost) continue;
      if (cost < least && (passes[gate] ?? 0) & pass) least = cost;
      const facing = (gate & ~3) + (turns[gate & 3] ?? 0);
      const cell = facing >> 2;
      let left = plots[cell] ? prices.faresAt(needs[cell] ?? 0, facing & 3) : (fares[facing] ?? SOLID);
      if (left === SOLID) continue;
      const inside = (doors[cell] ?? 0) & pass ? cost + REBUILD : cost;
      for (let from = 4 * cell; from < 4 * cell + 4; from++, left >>= 8) {
        const total = inside + (left & SHUT);
        if (total >= (field[from] ?? 0) || (left & SHUT) === SHUT) continue;
        field[from] = total;
        queued[used] = from;
        following[used] = heads[total] ?? -1;
        heads[total] = used++;
      }
    }
  }
  return least;
}

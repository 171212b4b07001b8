import { type Cube, type Hex, HEXES, vector } from './hex.ts';
import { isWalkable } from './map.ts';

const OBSTACLES = HEXES.filter((hex) => !isWalkable(hex));

/** A hex is where each of these three differences from its centre is at most 1. */
function spreads([q, r, s]: Cube): number[] {
  return [q - r, r - s, s - q];
}

function trace(from: Hex, to: Hex): boolean {
  const slopes = spreads(vector(from, to));
  const grazed = new Set<number>();
  for (const obstacle of OBSTACLES) {
    // The share of the line at which it enters and leaves the obstacle.
    let [enters, leaves, isAlongEdge] = [0, 1, false];
    for (const [axis, offset] of spreads(vector(obstacle, from)).entries()) {
      const slope = slopes[axis] ?? 0;
      if (slope === 0) {
        if (Math.abs(offset) > 1) leaves = 0;
        isAlongEdge ||= Math.abs(offset) === 1;
      } else {
        const ends = [(-1 - offset) / slope, (1 - offset) / slope];
        [enters, leaves] = [Math.max(enters, Math.min(...ends)), Math.min(leaves, Math.max(...ends))];
      }
    }
    if (enters >= leaves) continue;
    if (!isAlongEdge || grazed.has(enters)) return false;
    grazed.add(enters);
  }
  return true;
}

const traced = new Map<Hex, Map<Hex, boolean>>();

/** Whether the line between two centres is clear. Along an edge one clear side will do, and a corner does not block. */
export function isLineClear(from: Hex, to: Hex): boolean {
  let lines = traced.get(from);
  if (!lines) traced.set(from, (lines = new Map<Hex, boolean>()));
  let isClear = lines.get(to);
  if (isClear === undefined) lines.set(to, (isClear = trace(from, to)));
  return isClear;
}

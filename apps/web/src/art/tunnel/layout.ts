import { at } from '@foolsgold/rules';
import type { Point, Shape } from '@foolsgold/rules/tunnels';
import { scatter, times } from '../scatter.ts';
import { MOUTH } from './links.ts';
import { between, CENTRE, moved, TILE, towards } from './plane.ts';
import { type Strain, strainOf } from './strain.ts';

const ATTEMPTS = 3;
const STRIDES = [32, 16, 8, 4, 2];
const NUDGES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
/** A gain in strain that is too small to see. */
const NEGLIGIBLE = 20;

function isOnCard({ x, y }: Point): boolean {
  return Math.abs(x - CENTRE.x) < CENTRE.x - 20 && Math.abs(y - CENTRE.y) < CENTRE.y - 28;
}

/** Moves one space at a time, by ever smaller strides, for as long as that eases the strain. */
function relaxed(start: readonly Point[], strain: Strain): readonly Point[] {
  let [best, least] = [start, strain(start)];
  for (const stride of STRIDES) {
    let before;
    do {
      before = least;
      for (const space of start.keys()) {
        for (const nudge of NUDGES) {
          const tried = best.with(space, moved(at(best, space), nudge, stride));
          const result = strain(tried);
          if (result < least && isOnCard(at(tried, space))) [best, least] = [tried, result];
        }
      }
    } while (least < before - NEGLIGIBLE);
  }
  return best;
}

/** Where each space of a shape lies: the least strained of a few arrangements. It depends on the shape alone. */
export function arrange(shape: Shape): Point[] {
  const strain = strainOf(shape);
  const roll = scatter(1);
  const obvious = shape.spaces.map(({ edges }) =>
    edges.reduce((point, edge) => moved(point, towards(CENTRE, MOUTH[edge]), 60), CENTRE),
  );
  const shaken = (share: number): Point[] =>
    obvious.map((point) => between(point, { x: roll(0, TILE.width), y: roll(0, TILE.height) }, share));
  return times(ATTEMPTS, (attempt) => relaxed(shaken(attempt ? 0.4 : 0), strain))
    .reduce((best, other) => (strain(other) < strain(best) - 2 * NEGLIGIBLE ? other : best))
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

import { at } from '@foolsgold/rules';
import type { Edge, Point, Shape } from '@foolsgold/rules/tunnels';
import { scatter, times } from '../scatter.ts';
import { between, CENTRE, crosses, distance, distanceToSegment, moved, TILE, towards } from './plane.ts';

/** Where a tunnel leaves the card. */
export const MOUTH: Readonly<Record<Edge, Point>> = {
  N: { x: CENTRE.x, y: 0 },
  E: { x: TILE.width, y: CENTRE.y },
  S: { x: CENTRE.x, y: TILE.height },
  W: { x: 0, y: CENTRE.y },
};

/** A stretch of tunnel from a space to an edge, or to the next space of its chain. */
export interface Link {
  readonly from: number;
  readonly to: Edge | number;
}

const SPACE_GAP = 76;
/** A chain of spaces that also passes under a bridge has less room. */
const CROWDED_GAP = 54;
const WALL_GAP = 88;
const MARGIN = { x: 29, y: 42 };
const ATTEMPTS = 5;
const STRIDES = [32, 16, 8, 4, 2];
const NUDGES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

export function linksOf({ spaces }: Shape): Link[] {
  return spaces.flatMap(({ edges, part }, from) => [
    ...edges.map((to) => ({ from, to })),
    ...(spaces[from + 1]?.part === part ? [{ from, to: from + 1 }] : []),
  ]);
}

export function touches({ from, to }: Link, space: number): boolean {
  return from === space || to === space;
}

export function meet(a: Link, b: Link): boolean {
  return touches(a, b.from) || (typeof b.to === 'number' && touches(a, b.to));
}

/** Scores an arrangement: tunnels want to be short and straight, spaces apart, and what is not joined well clear. */
function strainOf(shape: Shape): (points: readonly Point[]) => number {
  const links = linksOf(shape);
  const short = (length: number, wanted: number): number => Math.max(0, wanted - length) ** 2;
  const strangers = links.flatMap((a, index) => links.slice(0, index).flatMap((b) => (meet(a, b) ? [] : [{ a, b }])));
  const spaces = shape.spaces.map(({ edges, features, part }, index) => {
    const own = links.filter((link) => touches(link, index));
    const isBridge = features.includes('bridge');
    const foreign = links.filter((link) => !touches(link, index));
    const unjoined = foreign.filter((link) => at(shape.spaces, link.from).part !== part);
    const deadEnd = own.length === 1 && shape.spaces.length > 1;
    const aligning = edges.length === 1 ? 4 : 0.7;
    const centring = deadEnd
      ? 0.5
      : features.length > 0
        ? 1.6
        : own.length > 2
          ? 1
          : shape.spaces.length === 1
            ? 1.6
            : 0.3;
    return { own, foreign, unjoined, isBridge, centring, aligning, room: features.length > 0 && !isBridge ? 8 : 0 };
  });
  const crowded = spaces.some(({ isBridge, unjoined }) => isBridge && unjoined.length > 2);
  const gap = crowded ? CROWDED_GAP : SPACE_GAP;
  return (points) => {
    const start = (link: Link): Point => at(points, link.from);
    const end = ({ to }: Link): Point => (typeof to === 'number' ? at(points, to) : MOUTH[to]);
    let strain = 0;
    for (const link of links) {
      const [a, b] = [start(link), end(link)];
      if (typeof link.to === 'number') strain += 0.55 * distance(a, b) ** 2;
      else strain += distance(a, b) ** 2 + at(spaces, link.from).aligning * distanceToSegment(a, b, CENTRE) ** 2;
    }
    for (const { a, b } of strangers) if (crosses(start(a), end(a), start(b), end(b))) strain += 20_000;
    spaces.forEach(({ own, foreign, unjoined, isBridge, centring, room }, index) => {
      const point = at(points, index);
      const gapTo = (link: Link): number => distanceToSegment(point, start(link), end(link));
      strain += centring * distance(point, CENTRE) ** 2;
      strain += 80 * short(CENTRE.x - Math.abs(point.x - CENTRE.x), MARGIN.x + room * 2);
      strain += 80 * short(CENTRE.y - Math.abs(point.y - CENTRE.y), MARGIN.y + room * 2);
      points.forEach((other, which) => {
        if (which !== index) strain += 7 * short(distance(point, other), gap + room);
      });
      if (own.length === 2) {
        const [a, b] = own.map((link) => towards(point, link.from === index ? end(link) : start(link)));
        if (a && b) strain += (isBridge ? 60_000 : 5000) * (1 + a.x * b.x + a.y * b.y) ** 2;
      }
      if (isBridge && unjoined.length > 0) strain += 14 * Math.min(...unjoined.map(gapTo)) ** 2;
      else
        for (const link of foreign)
          strain += 5 * short(gapTo(link), crowded ? 48 : unjoined.includes(link) ? WALL_GAP : 70);
    });
    return strain;
  };
}

/** Where each space of a shape lies: the least strained of a few arrangements, each improved by ever smaller nudges. */
export function arrange(shape: Shape): Point[] {
  const strain = strainOf(shape);
  const roll = scatter(1);
  const attempts = times(ATTEMPTS, (attempt) => {
    const points = shape.spaces.map(({ edges }) => {
      const near = edges.reduce((point, edge) => moved(point, towards(CENTRE, MOUTH[edge]), 60), CENTRE);
      return between(near, { x: roll(0, TILE.width), y: roll(0, TILE.height) }, attempt ? 0.4 : 0);
    });
    let least = strain(points);
    for (const stride of STRIDES) {
      for (let before = Infinity; least < before - 1;) {
        before = least;
        for (const index of points.keys()) {
          for (const nudge of NUDGES) {
            const tried = moved(at(points, index), nudge, stride);
            const result = strain(points.with(index, tried));
            if (result < least) [least, points[index]] = [result, tried];
          }
        }
      }
    }
    return { points, least };
  });
  const best = attempts.reduce((a, b) => (b.least < a.least - 50 ? b : a));
  return best.points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

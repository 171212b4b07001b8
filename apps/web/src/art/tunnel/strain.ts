import { at } from '@foolsgold/rules';
import type { Point, Shape } from '@foolsgold/rules/tunnels';
import { type Link, linksOf, meet, MOUTH, touches } from './links.ts';
import { CENTRE, crosses, distance, distanceToSegment, towards } from './plane.ts';

// Looked up once, as in plane.ts.
const { abs, min } = Math;

/** How badly the spaces of a card lie at these points. Every term is in units squared, like a spring's energy. */
export type Strain = (points: readonly Point[]) => number;

/** The room wanted between two spaces, from a space to another stretch of its own part, and to another part. */
const GAPS = { space: 76, ownPart: 70, otherPart: 88 };
/** A chain of spaces that also passes under a bridge has to make do with less. */
const CROWDED_GAPS = { space: 54, ownPart: 48, otherPart: 48 };
const MARGIN = { x: 29, y: 42 };
/** How much more room a feature's furniture needs. */
const FURNITURE = 8;
const CROSSING = 60_000;

function shortfall(length: number, wanted: number): number {
  return length < wanted ? (wanted - length) ** 2 : 0;
}

function startOf({ from }: Link, points: readonly Point[]): Point {
  return at(points, from);
}

function endOf({ to }: Link, points: readonly Point[]): Point {
  return typeof to === 'number' ? at(points, to) : MOUTH[to];
}

/** A stretch wants to be short, and one that leads off the card to be in line with its edge's middle. */
function linkStrain({ spaces }: Shape, link: Link): Strain {
  const aligning = at(spaces, link.from).edges.length === 1 ? 4 : 0.7;
  return (points) => {
    const [start, end] = [startOf(link, points), endOf(link, points)];
    if (typeof link.to === 'number') return 0.55 * distance(start, end) ** 2;
    return distance(start, end) ** 2 + aligning * distanceToSegment(start, end, CENTRE) ** 2;
  };
}

function crossingStrain(a: Link, b: Link): Strain {
  return (points) =>
    crosses(startOf(a, points), endOf(a, points), startOf(b, points), endOf(b, points)) ? CROSSING : 0;
}

/** How strongly a space is drawn to the middle of the card. */
function centring({ spaces }: Shape, space: number, ways: number): number {
  if (spaces.length === 1) return 1.6;
  if (ways === 1) return 0.5;
  if (at(spaces, space).features.length > 0) return 1.6;
  return ways > 2 ? 1 : 0.3;
}

/** A space wants room, and no sharp bend. A bridge wants to be straight, and over the path that it crosses. */
function spaceStrain(shape: Shape, space: number, links: readonly Link[], gaps: typeof GAPS): Strain {
  const { features, part } = at(shape.spaces, space);
  const isBridge = features.includes('bridge');
  const room = features.length > 0 && !isBridge ? FURNITURE : 0;
  const ways = links.filter((link) => touches(link, space));
  const unjoined = links.filter((link) => at(shape.spaces, link.from).part !== part);
  const joined = links.filter((link) => !ways.includes(link) && !unjoined.includes(link));
  const pull = centring(shape, space, ways.length);
  return (points) => {
    const point = at(points, space);
    const gapTo = (link: Link): number => distanceToSegment(point, startOf(link, points), endOf(link, points));
    const heading = (link: Link): Point => towards(point, (link.from === space ? endOf : startOf)(link, points));
    let strain = pull * distance(point, CENTRE) ** 2;
    strain += 80 * shortfall(CENTRE.x - abs(point.x - CENTRE.x), MARGIN.x + room * 2);
    strain += 80 * shortfall(CENTRE.y - abs(point.y - CENTRE.y), MARGIN.y + room * 2);
    for (const other of points) if (other !== point) strain += 7 * shortfall(distance(point, other), gaps.space + room);
    if (ways.length === 2) {
      const [a, b] = [heading(at(ways, 0)), heading(at(ways, 1))];
      strain += (isBridge ? 60_000 : 5000) * (1 + a.x * b.x + a.y * b.y) ** 2;
    }
    if (isBridge && unjoined.length > 0) return strain + 14 * min(...unjoined.map(gapTo)) ** 2;
    for (const link of joined) strain += 5 * shortfall(gapTo(link), gaps.ownPart);
    for (const link of unjoined) strain += 5 * shortfall(gapTo(link), gaps.otherPart);
    return strain;
  };
}

export function strainOf(shape: Shape): Strain {
  const links = linksOf(shape);
  const crowded = shape.spaces.some(
    ({ features, part }) =>
      features.includes('bridge') && shape.spaces.filter((other) => other.part !== part).length > 1,
  );
  const terms = [
    ...links.map((link) => linkStrain(shape, link)),
    ...links.flatMap((a, index) => links.slice(0, index).flatMap((b) => (meet(a, b) ? [] : [crossingStrain(a, b)]))),
    ...shape.spaces.map((_, space) => spaceStrain(shape, space, links, crowded ? CROWDED_GAPS : GAPS)),
  ];
  return (points) => terms.reduce((sum, term) => sum + term(points), 0);
}

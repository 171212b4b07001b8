import { at } from '@foolsgold/rules';
import { type Edge, OPPOSITE, parseShape, type Point } from '@foolsgold/rules/tunnels';
import { times } from '../../../../art/scatter.ts';
import { MOUTH } from '../../../../art/tunnel/links.ts';
import { across, CENTRE, distance, moved, towards } from '../../../../art/tunnel/plane.ts';

/** A point on a tunnel's middle line. */
export interface Peg extends Point {
  readonly heading: Point;
}

/** Pegs at even steps from a mouth. Their count is odd, so that sleepers keep their spacing from card to card. */
export type Way = readonly Peg[];

/** All of a card that is joined. A `shaft` has one mouth like a `stub`, but a ladder leads on from it. */
export interface Part {
  readonly form: 'stub' | 'shaft' | 'through' | 'junction';
  readonly edges: readonly Edge[];
  readonly features: readonly string[];
  readonly ways: readonly Way[];
  /** Where a door or a ladder stands. */
  readonly middle: Point;
}

const PEG_STEP = 7.5;
/** A bend keeps near the middle, unless it must leave rock between itself and another tunnel. */
const RADII = { alone: 58, shared: 100 };
const STUB = { upright: 66, sideways: 38, spare: 12 };

function pegged(length: number, pegAt: (along: number) => Peg): Way {
  const steps = 2 * Math.round(length / PEG_STEP / 2);
  return times(steps + 1, (step) => pegAt((step * length) / steps));
}

function inward(edge: Edge, along: number): Peg {
  const heading = towards(MOUTH[edge], CENTRE);
  return { ...moved(MOUTH[edge], heading, along), heading };
}

function reach(edge: Edge): number {
  return distance(MOUTH[edge], CENTRE);
}

function straight(edge: Edge, length: number): Way {
  return pegged(length, (along) => inward(edge, along));
}

function bend(from: Edge, to: Edge, radius: number): Way {
  const [leadIn, arc] = [reach(from) - radius, (radius * Math.PI) / 2];
  const [start, out] = [inward(from, leadIn), towards(CENTRE, MOUTH[to])];
  return pegged(leadIn + arc + reach(to) - radius, (along) => {
    if (along <= leadIn) return inward(from, along);
    const angle = Math.min(along - leadIn, arc) / radius;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const aside = radius * (1 - cos) + Math.max(0, along - leadIn - arc);
    const heading = moved(moved({ x: 0, y: 0 }, start.heading, cos), out, sin);
    return { ...moved(moved(start, start.heading, radius * sin), out, aside), heading };
  });
}

function partOf(edges: readonly Edge[], features: readonly string[], parts: number): Part {
  const [first, second] = [at(edges, 0), edges[1]];
  const known = { edges, features, middle: CENTRE };
  if (edges.length > 2) return { ...known, form: 'junction', ways: edges.map((edge) => straight(edge, reach(edge))) };
  if (second) {
    const isStraight = second === OPPOSITE[first];
    const way = isStraight
      ? straight(first, 2 * reach(first))
      : bend(first, second, parts > 1 ? RADII.shared : RADII.alone);
    const middle = way.reduce((best, peg) => (distance(peg, CENTRE) < distance(best, CENTRE) ? peg : best));
    return { ...known, form: 'through', ways: [way], middle };
  }
  const form = features.includes('ladder') ? 'shaft' : 'stub';
  const short = (MOUTH[first].x === CENTRE.x ? STUB.upright : STUB.sideways) + (parts > 1 ? 0 : STUB.spare);
  const length = form === 'shaft' && parts === 1 ? reach(first) : short;
  return { ...known, form, ways: [straight(first, length)], middle: inward(first, length) };
}

/** Where the tunnels of a shape run. Nobody walks here, so the spaces of a chain count as one. */
export function survey(shapeText: string): Part[] {
  const { spaces } = parseShape(shapeText);
  const chains = [...new Set(spaces.map(({ part }) => part))]
    .map((index) => spaces.filter(({ part }) => part === index))
    .filter((chain) => chain.some(({ edges }) => edges.length > 0));
  return chains.map((chain) =>
    partOf(
      chain.flatMap(({ edges }) => edges),
      chain.flatMap(({ features }) => features),
      chains.length,
    ),
  );
}

/** The line that runs `side` units to the right of a way. */
export function alongside(way: Way, side: number): Point[] {
  return way.map((peg) => moved(peg, across(peg.heading), side));
}

/** How far a point is from the nearest tunnel's middle line. */
export function gapTo(point: Point, parts: readonly Part[]): number {
  return Math.min(...parts.flatMap(({ ways }) => ways.flat()).map((peg) => distance(point, peg)));
}

/** Of two straight tunnels that cross, the one that is carried over the other. */
export function carriedOver(parts: readonly Part[]): Part | undefined {
  const straights = parts.filter(({ edges }) => edges.length === 2 && edges[1] === OPPOSITE[at(edges, 0)]);
  return straights.length === 2 ? straights.find(({ edges }) => edges.includes('E')) : undefined;
}

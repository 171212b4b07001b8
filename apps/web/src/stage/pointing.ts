import { at } from '@foolsgold/rules';
import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  distance,
  grown,
  overlap,
  type Point,
  type Size,
  union,
} from './geometry.ts';
import { type Lens, type Shot, toWorld } from './lens.ts';

const SIDES = ['up', 'right', 'down', 'left'] as const;
type Side = (typeof SIDES)[number];

/** A pointer's width and height, in pixels. */
const POINTER = 44;
/** The distance between the spots along an edge that a pointer tries. */
const STRIDE = 6;

/** Something on offer, by its box on the screen. */
export interface Place {
  readonly key: string;
  readonly box: Box;
}

/** A button at one edge of the screen, for the places that lie beyond it or under it. */
export interface Pointer {
  readonly side: Side;
  readonly box: Box;
  /** The nearest first. */
  readonly places: readonly Place[];
}

/** The edge that a box reaches furthest beyond, unless it is all in sight. */
function sideBeyond({ width, height }: Size, box: Box): Side | undefined {
  const beyond = { up: -box.y, right: box.x + box.width - width, down: box.y + box.height - height, left: -box.x };
  return SIDES.filter((side) => beyond[side] > 0.5).sort((a, b) => beyond[b] - beyond[a])[0];
}

function spotsAlong({ width, height }: Size, side: Side): Box[] {
  const isAcross = side === 'up' || side === 'down';
  const length = Math.max(0, (isAcross ? width : height) - POINTER);
  const edge = { up: 0, left: 0, right: width - POINTER, down: height - POINTER }[side];
  return Array.from({ length: Math.ceil(length / STRIDE) + 1 }, (_, step) => {
    const along = clamp(step * STRIDE, 0, length);
    return { x: isAcross ? along : edge, y: isAcross ? edge : along, width: POINTER, height: POINTER };
  });
}

/**
 * A pointer for each edge that has places beyond it. It slides along its edge to keep off the places in sight, and
 * above all off the other `buttons`. Where it cannot, it stands for the places that it covers too.
 */
export function pointersTo(screen: Size, places: readonly Place[], buttons: readonly Box[] = []): Pointer[] {
  const middle: Point = { x: screen.width / 2, y: screen.height / 2 };
  const nearestFirst = places.toSorted((a, b) => distance(centreOf(a.box), middle) - distance(centreOf(b.box), middle));
  const inSight = places.filter(({ box }) => !sideBeyond(screen, box));
  const pointers: Pointer[] = [];
  for (const side of SIDES) {
    const beyond = nearestFirst.filter(({ box }) => sideBeyond(screen, box) === side);
    if (!beyond[0]) continue;
    const aim = centreOf(beyond[0].box);
    const edge = spotsAlong(screen, side);
    // Few of the places lie at this edge, and only those are held against each spot.
    const strip = union(at(edge, 0), at(edge, edge.length - 1));
    const isAtEdge = ({ box }: Place): boolean => overlap(box, strip);
    const [seen, unseen] = [inSight.filter(isAtEdge), beyond.filter(isAtEdge)];
    const others = [...buttons, ...pointers.map(({ box }) => box)];
    const under = (spot: Box): Place[] => seen.filter(({ box }) => overlap(box, spot));
    const cost = (spot: Box): number =>
      1e8 * others.filter((box) => overlap(box, spot)).length +
      1e5 * under(spot).length +
      1e3 * unseen.filter(({ box }) => overlap(box, spot)).length +
      distance(centreOf(spot), aim);
    const spots = edge.map((spot) => ({ spot, cost: cost(spot) }));
    const { spot } = at(
      spots.sort((a, b) => a.cost - b.cost),
      0,
    );
    pointers.push({ side, box: spot, places: [...under(spot), ...beyond] });
  }
  return pointers;
}

/** The pan that shows as many of a pointer's places as fit, from the nearest on, and clear of the edges. */
export function shotBeyond(lens: Lens, { places }: Pointer): Shot {
  const [heart = boxAround(lens, lens), ...rest] = places.map(({ box }) => {
    const { width, height, ...corner } = grown(box, POINTER - 10);
    return { ...toWorld(lens, corner), width: width / lens.zoom, height: height / lens.zoom };
  });
  return { wanted: union(heart, ...rest), heart, leastZoom: lens.zoom, mostZoom: lens.zoom };
}

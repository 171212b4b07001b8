import { at, type Seat } from '@foolsgold/rules';
import type { Board } from '@foolsgold/rules/dark-cave';
import { type Border, type Cell, cellOf, makeSpace, shapeAt, type Space, type Tiles } from '@foolsgold/rules/tunnels';
import { between, boxAround, contains, distance, type Point } from '../../../stage/geometry.ts';
import { borderPoint, cellPoint, spacePoint } from '../../tunnels/grid.ts';

/** A dwarf by its seat, or a creature by its name. */
interface Occupant {
  readonly who: Seat | string;
  readonly space: Space;
}

/** Where and how an occupant is drawn. The point is the middle of the drawing. */
export interface Stance extends Occupant, Point {
  readonly scale: number;
  /** Off its space, at the card's rim. */
  readonly isAside: boolean;
  /** As a face alone, where whole figures would be too small to tell apart. */
  readonly isMedallion: boolean;
  /** Its space, if it stands aside on a card that has several. */
  readonly tether: Point | undefined;
}

/** A figure's middle is this far above its space, which puts its feet on the path. */
const LIFT = 22;
const SHOULDERS = 92;
const MOST_FIGURES = 4;
/** The scale of one who shares a card with a feature or a dotted line. */
const SMALLER = 0.82;

const grid = (xs: readonly number[], ys: readonly number[]): Point[] => ys.flatMap((y) => xs.map((x) => ({ x, y })));

/** Places on a card, from its middle, so far apart that nobody hides anybody. */
const FIGURE_SLOTS = grid([-65, 0, 65], [-90, 0, 90]);
const MEDALLION_SLOTS = grid([-66, 0, 66], [-104, -35, 35, 104]);
/** Places around a space, for one who has the card to itself. */
const LONE_SLOTS = [...grid([-62, 62], [-18]), ...grid([-48, 48], [-58, 50]), ...grid([0], [-76, 76])];
/** How near a slot may come to a space before it hides its ladder, hole or toll, or the dot of a plain one. */
const CLEARANCE = { feature: 66, plain: 50 };
/** A tether stops so far short of a feature. */
const FEATURE_RADIUS = 24;

/** A web's radius, with room around it and in a crowd. */
const WEB = { full: 56, least: 39 };
/** A figure at full size is a disc drawn along an upright line, which reaches so far above and below its middle. */
const BODY = { radius: 44, spine: 16 };
const MEDALLION_RADIUS = 35;

type Body = Pick<Stance, 'x' | 'y' | 'scale' | 'isMedallion'>;

/** From a point to the nearest part of a drawing. */
function gapTo({ x, y, scale, isMedallion }: Body, point: Point): number {
  if (isMedallion) return distance({ x, y }, point) - MEDALLION_RADIUS;
  return Math.hypot(point.x - x, Math.max(0, Math.abs(point.y - y) - BODY.spine * scale)) - BODY.radius * scale;
}

/** How far a drawing reaches into webs that are as small as they can be. */
function tangleOf(body: Body, webs: Board['webs']): number {
  return Object.keys(webs).reduce((sum, border) => sum + Math.max(0, WEB.least - gapTo(body, borderPoint(border))), 0);
}

/** A web shrinks to keep clear of those beside it. */
export function webScale(border: Border, stances: readonly Stance[]): number {
  const room = Math.min(WEB.full, ...stances.map((stance) => gapTo(stance, borderPoint(border))));
  return Math.max(WEB.least, room) / WEB.full;
}

type Ground = Pick<Board, 'tiles' | 'webs'>;

interface Landmark extends Point {
  readonly hasFeature: boolean;
}

function landmarksOn(tiles: Tiles, cell: Cell): Landmark[] {
  const shape = shapeAt(tiles, cell);
  return (shape?.spaces ?? []).map(({ features }, index) => ({
    ...spacePoint(tiles, shape ? makeSpace(cell, shape, index) : cell),
    hasFeature: features.length > 0,
  }));
}

function onTheirSpace(tiles: Tiles, crowd: readonly Occupant[], scale: number): Stance[] {
  return crowd.map((occupant, place) => {
    const { x, y } = spacePoint(tiles, occupant.space);
    const aside = (place - (crowd.length - 1) / 2) * SHOULDERS * scale;
    return {
      ...occupant,
      x: x + aside,
      y: y - LIFT * scale,
      scale,
      isAside: false,
      isMedallion: false,
      tether: undefined,
    };
  });
}

function slotsFor(crowd: readonly Occupant[], tiles: Tiles, middle: Point): Point[] {
  const around = (origin: Point, slots: readonly Point[]): Point[] =>
    slots.map(({ x, y }) => ({ x: origin.x + x, y: origin.y + y }));
  if (crowd.length > 1) return around(middle, crowd.length > MOST_FIGURES ? MEDALLION_SLOTS : FIGURE_SLOTS);
  const room = boxAround(middle, { width: 140, height: 210 });
  return around(spacePoint(tiles, at(crowd, 0).space), LONE_SLOTS).filter((slot) => contains(room, slot));
}

/** Each in turn takes the free slot that is near its space and hides least of the card, and of the webs at its sides. */
function standingAside(
  { tiles, webs }: Ground,
  cell: Cell,
  crowd: readonly Occupant[],
  landmarks: readonly Landmark[],
): Stance[] {
  const isAlone = crowd.length === 1;
  const isMedallion = crowd.length > MOST_FIGURES;
  const scale = isMedallion ? 1 : isAlone ? SMALLER : 0.72;
  const middle = cellPoint(cell);
  const slots = slotsFor(crowd, tiles, middle);
  const hiding = (slot: Point): number =>
    landmarks.reduce(
      (sum, mark) => sum + Math.max(0, CLEARANCE[mark.hasFeature ? 'feature' : 'plain'] - distance(slot, mark)),
      tangleOf({ ...slot, scale, isMedallion }, webs),
    );
  // Paths leave a card by the middle of a side, and its corners are rock.
  const onPath = ({ x, y }: Point): number => Number(!isAlone && (x === middle.x || Math.abs(y - middle.y) < 40));
  const taken: Point[] = [];

  return crowd.map((occupant, place) => {
    const home = spacePoint(tiles, occupant.space);
    // The first may be the viewer, whose arrow has room above the card.
    const low = (slot: Point): number => (place === 0 && !isAlone ? (slot.y - middle.y) / 4 : 0);
    const cost = (slot: Point): number =>
      1e4 * Number(taken.includes(slot)) + 12 * hiding(slot) + 70 * onPath(slot) + distance(slot, home) + low(slot);
    const slot = at(
      slots.toSorted((a, b) => cost(a) - cost(b)),
      0,
    );
    taken.push(slot);
    const isFeature = landmarks.some((mark) => mark.hasFeature && distance(mark, home) === 0);
    const short = isFeature ? Math.min(1, FEATURE_RADIUS / distance(home, slot)) : 0;
    const tether = landmarks.length > 1 ? between(home, slot, short) : undefined;
    return { ...occupant, ...slot, scale, isAside: true, isMedallion, tether };
  });
}

function stancesOn(ground: Ground, cell: Cell, crowd: readonly Occupant[]): Stance[] {
  const { tiles, webs } = ground;
  const landmarks = landmarksOn(tiles, cell);
  const isWhole = landmarks.length <= 1;
  const features = landmarks.filter(({ hasFeature }) => hasFeature);
  const isAlone = crowd.length === 1;
  const hasRoom = isAlone || (crowd.length === 2 && isWhole && features.length === 0);
  const atHome = onTheirSpace(tiles, crowd, isAlone ? (isWhole ? 1 : SMALLER) : 0.9);
  const hidesNothing = (stance: Stance): boolean =>
    tangleOf(stance, webs) === 0 && features.every((feature) => distance(feature, stance) >= CLEARANCE.feature);
  return hasRoom && atHome.every(hidesNothing) ? atHome : standingAside(ground, cell, crowd, landmarks);
}

/** Where everyone is drawn. They stand on their space unless that would hide one another, a web, or what the card is. */
export function stancesOf(
  { tiles, webs, dwarfs, creatures }: Ground & Pick<Board, 'dwarfs' | 'creatures'>,
  viewer: Seat | null,
): Stance[] {
  const occupants = [
    ...Object.entries(creatures).map(([who, { space }]) => ({ who, space })),
    ...dwarfs.flatMap(({ space }, who) => (space === null ? [] : [{ who, space }])),
  ].sort((a, b) => Number(b.who === viewer) - Number(a.who === viewer));
  return [...new Set(occupants.map(({ space }) => cellOf(space)))].flatMap((cell) =>
    stancesOn(
      { tiles, webs },
      cell,
      occupants.filter(({ space }) => cellOf(space) === cell),
    ),
  );
}

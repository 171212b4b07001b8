import type { Board } from '@foolsgold/rules/dark-cave';
import { type Cell, cellOf } from '@foolsgold/rules/tunnels';
import { TILE } from '../../../art/tunnels.ts';
import {
  type Box,
  boxAround,
  clamp,
  contains,
  distance,
  grown,
  nearestIn,
  overlap,
  type Point,
} from '../../../stage/geometry.ts';
import { type Lens, toScreen } from '../../../stage/lens.ts';
import { spread } from '../../../stage/spread.ts';
import { cellPoint } from '../../tunnels/grid.ts';
import { boxOver, PIN } from '../../tunnels/table/placing.ts';
import type { Stance } from '../cave/crowd.ts';
import { targetPoint } from '../cave/places.ts';
import type { Lit } from '../play/plans.ts';

/** The least side of a button on a card of several spaces. A tap anywhere on the card goes to its nearest space. */
const LEAST_PIN = 25;
/** How far the claims about a goal reach beyond its button. */
const CLAIMS_REACH = { sideways: 22, upOrDown: 44 };
/** About how much of the cave a dwarf or a creature covers at its full scale. */
const FIGURE = { width: 90, height: 110 };

/** A button over the cave: a lit place, a goal's beacon, or both in one. */
export interface Pin {
  readonly lit: Lit | undefined;
  readonly goal: Cell | undefined;
  /** It covers a whole card. */
  readonly isCard: boolean;
  /** On the screen. */
  readonly box: Box;
  /** Where the goal is, if its beacon waits at the edge. */
  readonly beyond?: Point | undefined;
  /** Where the claims about its goal go, unless there is no room for them. */
  readonly claims?: 'above' | 'below' | undefined;
}

const square = (point: Point, side: number): Box => boxAround(point, { width: side, height: side });

/** A card that is face up is lit as any other, even if it was a goal. */
function goalOf({ place }: Lit, { goals }: Board): Cell | undefined {
  if (place.kind === 'cell') return goals[place.cell] === null ? place.cell : undefined;
  const cell = place.kind === 'space' ? cellOf(place.space) : undefined;
  return cell !== undefined && (goals[cell] === null || goals[cell] === 'exit') ? cell : undefined;
}

/** The face-down goals, and the exit once it is found: then the others no longer matter from afar. */
function goalsToShow({ goals }: Board): { near: Cell[]; far: Cell[] } {
  const cells = Object.keys(goals);
  const near = cells.filter((cell) => goals[cell] === null);
  const exits = cells.filter((cell) => goals[cell] === 'exit');
  return { near, far: exits.length > 0 ? exits : near };
}

/** Each lies on its own place, and is as large as its neighbours allow. */
function placePins(lens: Lens, board: Board, lits: readonly Lit[]): Pin[] {
  const dots = lits.filter(({ place }) => place.kind !== 'cell');
  const points = spread(
    dots.map(({ place }) => toScreen(lens, targetPoint(board, place) ?? lens)),
    LEAST_PIN,
  );
  return lits.map((lit) => {
    const { place } = lit;
    if (place.kind === 'cell') return { lit, goal: undefined, isCard: true, box: boxOver(lens, place.cell) };
    const point = points[dots.indexOf(lit)] ?? lens;
    const gaps = points
      .filter((other) => other !== point)
      .map(({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)));
    return { lit, goal: undefined, isCard: false, box: square(point, Math.max(LEAST_PIN, Math.min(PIN, ...gaps))) };
  });
}

function figureBox(lens: Lens, stance: Stance): Box {
  const scale = stance.scale * lens.zoom;
  return boxAround(toScreen(lens, stance), { width: FIGURE.width * scale, height: FIGURE.height * scale });
}

function isClear(box: Box, obstacles: readonly Box[]): boolean {
  return !obstacles.some((obstacle) => overlap(obstacle, box));
}

/** The part of the screen that the claims about a goal may take, on one side of its button. */
export function claimsRoom(box: Box, side: 'above' | 'below'): Box {
  const y = side === 'above' ? box.y - CLAIMS_REACH.upOrDown : box.y + box.height;
  return { ...grown(box, CLAIMS_REACH.sideways), y, height: CLAIMS_REACH.upOrDown };
}

function claimsSide(lens: Lens, box: Box, obstacles: readonly Box[]): Pin['claims'] {
  return (['below', 'above'] as const).find((side) => {
    const room = claimsRoom(box, side);
    return room.y >= 0 && room.y + room.height <= lens.height && isClear(room, obstacles);
  });
}

interface Beacon {
  readonly goal: Cell;
  readonly lit: Lit | undefined;
  /** The goal's middle on the screen, or beyond it. */
  readonly home: Point;
  readonly isFar: boolean;
}

/** Where goals lie one behind the other, only the nearest has a beacon, unless they are on offer. */
function beaconsIn(lens: Lens, board: Board, lits: readonly Lit[], within: Box): Beacon[] {
  const screen: Box = { x: 0, y: 0, width: lens.width, height: lens.height };
  const { near, far } = goalsToShow(board);
  const beacons = [...new Set([...near, ...far])]
    .map((goal) => {
      const home = toScreen(lens, cellPoint(goal));
      return { goal, home, lit: lits.find((lit) => goalOf(lit, board) === goal), isFar: !contains(screen, home) };
    })
    .filter(({ goal, lit, isFar }) => lit !== undefined || (isFar ? far : near).includes(goal));
  const away = ({ home }: Beacon): number => distance(home, nearestIn(screen, home));
  const roomOf = ({ goal, home, isFar }: Beacon): Box =>
    isFar ? square(nearestIn(within, home), PIN) : boxOver(lens, goal);
  return beacons.filter(
    (beacon) =>
      beacon.lit !== undefined ||
      !beacons.some((other) => away(other) < away(beacon) && overlap(roomOf(other), roomOf(beacon))),
  );
}

/** A point at the edge of a box, and then others further and further along that edge, or along both at a corner. */
function alongEdge(point: Point, box: Box): Point[] {
  const isAtSide = Math.min(point.x - box.x, box.x + box.width - point.x) < 1;
  const isAtEnd = Math.min(point.y - box.y, box.y + box.height - point.y) < 1;
  return [0, -22, 22, -44, 44, -66, 66, -88, 88, -110, 110].flatMap((shift) => [
    ...(isAtSide ? [nearestIn(box, { x: point.x, y: point.y + shift })] : []),
    ...(isAtEnd || !isAtSide ? [nearestIn(box, { x: point.x + shift, y: point.y })] : []),
  ]);
}

/** Places the buttons. A goal out of sight has a beacon at the edge, which gives way to lit places and to figures. */
export function layOutPins(lens: Lens, board: Board, lits: readonly Lit[], stances: readonly Stance[]): Pin[] {
  const within = grown({ x: 0, y: 0, width: lens.width, height: lens.height }, -PIN / 2 - 5);
  const inCave = lits.filter(({ place }) => place.kind !== 'seat');
  const places = placePins(
    lens,
    board,
    inCave.filter((lit) => goalOf(lit, board) === undefined),
  );
  const beacons = beaconsIn(lens, board, inCave, within);
  const points = spread(
    beacons.map(({ home }) => ({ ...home, within })),
    PIN,
  );
  const onItsCard = places.length > 0 ? clamp(TILE.width * lens.zoom, LEAST_PIN, PIN) : PIN;

  const figures = stances.map((stance) => figureBox(lens, stance));
  const litBoxes = places.map(({ box }) => box);
  const pins = [...places];
  for (const [index, { goal, home, lit, isFar }] of beacons.entries()) {
    const point = points[index] ?? home;
    const spots = isFar ? alongEdge(point, within).map((spot) => square(spot, PIN)) : [square(point, onItsCard)];
    const taken = pins.map(({ box }) => box);
    const free = spots.filter((spot) => isClear(spot, taken));
    const box = free.find((spot) => isClear(spot, figures)) ?? free[0];
    // On the goal's own card the claims matter more than a figure that stands next to it.
    const claims =
      box &&
      (claimsSide(lens, box, [...litBoxes, ...figures]) ?? (isFar ? undefined : claimsSide(lens, box, litBoxes)));
    const pin = { lit, goal, isCard: false };
    if (box) pins.push({ ...pin, box, beyond: isFar ? home : undefined, claims });
    else if (lit) pins.push({ ...pin, box: square(home, onItsCard) });
  }
  return pins;
}

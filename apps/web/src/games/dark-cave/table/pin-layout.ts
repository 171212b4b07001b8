import type { Board } from '@foolsgold/rules/dark-cave';
import { type Cell, cellOf } from '@foolsgold/rules/tunnels';
import { type Box, contains, grown, type Point } from '../../../stage/geometry.ts';
import { type Lens, toScreen } from '../../../stage/lens.ts';
import { type Spot, spread } from '../../../stage/spread.ts';
import { cellPoint } from '../../tunnels/grid.ts';
import { PIN } from '../../tunnels/table/placing.ts';
import { targetPoint } from '../cave/places.ts';
import type { Lit } from '../play/plans.ts';

/** A narrow cave is on a phone, where fingers zoom. */
export function hasZoomButtons({ width }: Lens): boolean {
  return width > 560;
}

/** The room that the pile and the camera's buttons take at the top. */
function lookoutSpots(lens: Lens): Spot[] {
  const slots = hasZoomButtons(lens) ? [-2, -1, 0, 1, 2] : [-1, 0, 1];
  return slots.map((slot) => ({ x: lens.width / 2 + slot * PIN, y: PIN / 2 + 2, fixed: true }));
}

/** A button over the cave: a lit place, a goal's beacon, or both in one. */
export interface Pin {
  readonly lit: Lit | undefined;
  readonly goal: Cell | undefined;
  /** It covers a whole card. */
  readonly isCard: boolean;
  /** What it stands for, and where it is drawn, on the screen. */
  readonly home: Point;
  readonly at: Point;
  readonly offscreen: boolean;
}

function goalOf({ place }: Lit, beacons: readonly Cell[]): Cell | undefined {
  const cell = place.kind === 'cell' ? place.cell : place.kind === 'space' ? cellOf(place.space) : undefined;
  return beacons.find((goal) => goal === cell);
}

/** A place that would be missed if it were out of sight. */
function isNotable({ place, plans: [{ route }] }: Lit, { veins }: Board, count: number): boolean {
  return place.kind === 'space' && (!route || count <= 8 || route.ends !== null || veins.includes(route.to));
}

/** The face-down goals, and the exit once it is found: then the others no longer matter. */
function beaconsOf({ goals }: Board): { near: Cell[]; far: Cell[] } {
  const cells = Object.keys(goals);
  const near = cells.filter((cell) => goals[cell] === null);
  const exits = cells.filter((cell) => goals[cell] === 'exit');
  return { near, far: exits.length > 0 ? exits : near };
}

/** Places the buttons so that no two overlap, with those that matter waiting at the edge while out of sight. */
export function layOutPins(lens: Lens, board: Board, lits: readonly Lit[]): Pin[] {
  const screen: Box = { x: 0, y: 0, width: lens.width, height: lens.height };
  const within = grown(screen, -PIN / 2 - 5);
  const { near, far } = beaconsOf(board);
  const inCave = lits.filter(({ place }) => place.kind !== 'seat');
  const taken = inCave.map((lit) => goalOf(lit, [...near, ...far]));

  const pin = (lit: Lit | undefined, goal: Cell | undefined, point: Point | undefined, clings: boolean) => {
    const home = toScreen(lens, point ?? lens);
    const isCard = lit?.place.kind === 'cell' && goal === undefined;
    const offscreen = !contains(screen, home);
    const spot: Spot = isCard ? home : { ...home, ...((clings || !offscreen) && { within }) };
    return { lit, goal, isCard, home, offscreen, spot };
  };
  const pins = [
    ...inCave.map((lit, index) =>
      pin(
        lit,
        taken[index],
        targetPoint(board, lit.place),
        taken[index] !== undefined || isNotable(lit, board, inCave.length),
      ),
    ),
    ...[...new Set([...near, ...far])]
      .filter((goal) => !taken.includes(goal))
      .map((goal) => pin(undefined, goal, cellPoint(goal), far.includes(goal)))
      .filter(({ goal = '', offscreen }) => (offscreen ? far : near).includes(goal)),
  ];

  const loose = pins.filter(({ isCard }) => !isCard);

  const places = spread([...loose.map(({ spot }) => spot), ...lookoutSpots(lens)], PIN);
  return pins.map((placed) => ({ ...placed, at: places[loose.indexOf(placed)] ?? placed.home }));
}

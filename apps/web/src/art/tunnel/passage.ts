import { at } from '@foolsgold/rules';
import type { Point } from '@foolsgold/rules/tunnels';
import { FLAME } from '../palette.ts';
import { line } from '../pen.ts';
import { boulder, lump } from '../rock.ts';
import { repeat, type Scatter, scatter } from '../scatter.ts';
import { MOUTH, touches } from './links.ts';
import { clearance, has, type Plan, type Run, type Station } from './plan.ts';
import { across, CENTRE, distance, moved, through, TILE } from './plane.ts';

/** Half a tunnel's width where it meets an edge. */
const BORE = 30;
const CRAWL = 17;
/** The least rock that is left along an edge, so that a wall never looks open. */
const SHELL = 7;
const MOUTHS = Object.values(MOUTH);
const WALL_STONES = ['#6d5150', '#59444a', '#7d5c50'];

/** The radius of the room around a space. */
export function roomOf(plan: Plan, space: number): number {
  if (has(plan, space, 'tunnel') || has(plan, space, 'bridge')) return 0;
  const alone = plan.shape.spaces.length === 1;
  if (at(plan.shape.spaces, space).features.length > 0) return alone ? 60 : 44;
  if (alone && plan.runs.length > 2) return 44;
  return plan.shape.spaces.length > 3 ? 27 : 32;
}

/** 0 near an edge, where every card must look the same, rising to 1 further in. */
function freedom(point: Point): number {
  const gap = MOUTHS.reduce((least, mouth) => Math.min(least, distance(point, mouth)), Infinity);
  return Math.max(0, Math.min(1, (gap - 9) / 22));
}

export function boreAt(plan: Plan, run: Run, station: Point): number {
  const usual = plan.shape.spaces.length > 3 ? 24 : 28;
  const squeezed = [run.from, run.to].map((space) =>
    typeof space === 'number' && has(plan, space, 'tunnel')
      ? CRAWL + Math.max(0, distance(station, at(plan.points, space)) - 34) * 0.6
      : usual,
  );
  return BORE + (Math.min(usual, ...squeezed) - BORE) * freedom(station);
}

function withinWalls({ x, y }: Point, inset: number): Point {
  const within = (value: number, size: number): number =>
    Math.max(SHELL + inset, Math.min(size - SHELL - inset, value));
  return { x: within(x, TILE.width), y: within(y, TILE.height) };
}

/** Path data for all that is dug out of one part, less `inset`. Every piece winds the same way, so they merge. */
export function hollow(plan: Plan, part: number, seed: number, inset: number): string {
  const roll = scatter(seed);
  const ribbons = plan.runs
    .filter((run) => run.part === part)
    .map((run) => {
      const posts = run.stations.filter((_, index, all) => index % 2 === 0 || index > all.length - 5);
      const bank = (side: number): Point[] =>
        posts.map((post) => {
          const reach = Math.max(2, boreAt(plan, run, post) - inset + roll(-2.6, 2.6) * freedom(post));
          const spot = moved(post, across(post.heading), side * reach);
          const isMouth = typeof run.to !== 'number' && distance(post, MOUTH[run.to]) < BORE;
          return isMouth ? spot : withinWalls(spot, inset);
        });
      return `${through([...bank(1), ...bank(-1).toReversed()])}z`;
    });
  const rooms = plan.points.map((point, space) => {
    const radius = (roomOf(plan, space) || CRAWL) - inset;
    const dug = at(plan.shape.spaces, space).part === part && radius > 0;
    return dug ? `${through(lump(point, radius, 13, 0.06, roll).map((spot) => withinWalls(spot, inset)))}z` : '';
  });
  return [...ribbons, ...rooms].join('');
}

/** Path data drawn at some spots on the floor of the runs. */
export function strewn(
  runs: readonly Run[],
  chance: number,
  roll: Scatter,
  draw: (x: number, y: number) => string,
): string {
  const spots = runs.flatMap(({ stations }) => stations).filter((spot) => freedom(spot) === 1 && roll(0, 1) < chance);
  return spots
    .map((spot) => moved(spot, across(spot.heading), roll(-15, 15)))
    .map(({ x, y }) => draw(Math.round(x), Math.round(y)))
    .join('');
}

/** The light that spills from the tunnels onto the rock. */
export function spill({ runs }: Plan): string {
  const middles = runs.map(({ stations }) => through(stations)).join('');
  return repeat(6, (ring) => line(middles, FLAME, 72 + ring * 11, 0.028));
}

/** Loose stones along the walls, and a heap where a tunnel ends. */
export function wallStones(plan: Plan, roll: Scatter): string {
  const stone = (spot: Point, radius: number): string =>
    boulder(spot, radius, at(WALL_STONES, Math.floor(roll(0, WALL_STONES.length))), roll);
  const fits = (spot: Point, radius: number): boolean =>
    Math.abs(spot.x - CENTRE.x) < CENTRE.x - radius - 3 &&
    Math.abs(spot.y - CENTRE.y) < CENTRE.y - radius - 3 &&
    plan.points.every((point, space) => distance(spot, point) > roomOf(plan, space) + 1);
  const beside = (run: Run, station: Station, side: number): string => {
    const radius = 4 + roll(0, 1) ** 2 * 9;
    const bore = boreAt(plan, run, station);
    const spot = moved(station, across(station.heading), side * (bore + radius * 0.75));
    return roll(0, 1) < 0.36 && fits(spot, radius) && clearance(spot, plan.runs) > bore + 1 ? stone(spot, radius) : '';
  };
  const lining = plan.runs.flatMap((run) => run.stations.map((spot) => beside(run, spot, 1) + beside(run, spot, -1)));
  const heaps = plan.points.map((point, space) => {
    const [run, ...others] = plan.runs.filter((way) => touches(way, space));
    if (!run || others.length > 0 || at(plan.shape.spaces, space).features.length > 0) return '';
    const { heading } = at(run.stations, run.from === space ? 0 : run.stations.length - 1);
    const end = moved(point, heading, run.from === space ? -28 : 28);
    return [-21, 21, -9, 9]
      .map((side) => stone(moved(moved(end, heading, roll(-4, 4)), across(heading), side), roll(9, 14)))
      .join('');
  });
  return [...lining, ...heaps].join('');
}

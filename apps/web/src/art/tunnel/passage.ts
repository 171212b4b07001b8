import { at } from '@foolsgold/rules';
import type { Point } from '@foolsgold/rules/tunnels';
import { FLAME, INK } from '../palette.ts';
import { flat, line, oval, place } from '../pen.ts';
import { boulder, lump } from '../rock.ts';
import { repeat, type Scatter, scatter } from '../scatter.ts';
import { type Paint, radialAt, round } from '../svg.ts';
import { MOUTH, touches } from './layout.ts';
import { clearance, has, type Plan, type Run, type Station } from './plan.ts';
import { across, CENTRE, distance, moved, through } from './plane.ts';

/** Half a tunnel's width where it meets an edge. */
export const BORE = 30;
export const SAND = '#dba55e';
const CRAWL = 15;
const WALL_STONES = ['#6d5150', '#59444a', '#7d5c50'];
/** The water of a chain of two spaces, and of three or more: at the bank, in the middle, and its ripples. */
const WATERS = [
  ['#8fd3b6', '#4cb8b0', '#dcfbe9'],
  ['#3fa3c4', '#1c68ad', '#8fdcf2'],
] as const;

/** The radius of the room around a space. */
export function roomOf(plan: Plan, space: number): number {
  if (has(plan, space, 'tunnel') || has(plan, space, 'bridge')) return 0;
  const alone = plan.shape.spaces.length === 1;
  if (at(plan.shape.spaces, space).features.length > 0) return alone ? 60 : 42;
  return alone && plan.runs.length > 2 ? 40 : 31;
}

/** 0 near an edge, where every card must look the same, rising to 1 further in. */
function freedom(point: Point): number {
  const gap = Math.min(...Object.values(MOUTH).map((mouth) => distance(point, mouth)));
  return Math.max(0, Math.min(1, (gap - 9) / 22));
}

export function boreAt(plan: Plan, run: Run, station: Point): number {
  const usual = plan.shape.spaces.length > 3 ? 24 : 28;
  const squeezed = [run.from, run.to].map((space) =>
    typeof space === 'number' && has(plan, space, 'tunnel')
      ? CRAWL + Math.max(0, distance(station, at(plan.points, space)) - 26) * 0.6
      : usual,
  );
  return BORE + (Math.min(usual, ...squeezed) - BORE) * freedom(station);
}

/** Path data for all that is dug out of one part, less `inset`. Every piece winds the same way, so they merge. */
function hollow(plan: Plan, part: number, seed: number, inset: number): string {
  const roll = scatter(seed);
  const ribbons = plan.runs
    .filter((run) => run.part === part)
    .map((run) => {
      const posts = run.stations.filter((_, index, all) => index % 2 === 0 || index > all.length - 3);
      const bank = (side: number): Point[] =>
        posts.map((post) => {
          const reach = Math.max(2, boreAt(plan, run, post) - inset + roll(-2.6, 2.6) * freedom(post));
          return moved(post, across(post.heading), side * reach);
        });
      return `${through([...bank(1), ...bank(-1).toReversed()])}z`;
    });
  const rooms = plan.points.map((point, space) => {
    const radius = Math.min(roomOf(plan, space), CENTRE.x - Math.abs(point.x - CENTRE.x) - 6) - inset;
    const dug = at(plan.shape.spaces, space).part === part && radius > 0;
    return dug ? `${through(lump(point, radius, 13, 0.06, roll))}z` : '';
  });
  return [...ribbons, ...rooms].join('');
}

/** Calls `draw` at some spots on the floor of the runs. */
function strewn(runs: readonly Run[], chance: number, roll: Scatter, draw: (x: number, y: number) => string): string {
  const spots = runs.flatMap(({ stations }) => stations).filter((spot) => freedom(spot) === 1 && roll(0, 1) < chance);
  return spots
    .map((spot) => moved(spot, across(spot.heading), roll(-16, 16)))
    .map(({ x, y }) => draw(round(x), round(y + 3)))
    .join('');
}

function fadingOut(colour: string, from: number, to: number): Paint {
  return radialAt(CENTRE.x, CENTRE.y, CENTRE.x, CENTRE.y, [from, colour], [to, colour, 0]);
}

/** The walls and floor of one part. The more spaces it has, the deeper it lies under water. */
export function passage(plan: Plan, part: number, seed: number): string {
  const roll = scatter(seed + part);
  const runs = plan.runs.filter((run) => run.part === part);
  const dug = (inset: number): string => hollow(plan, part, seed, inset);
  const length = plan.shape.spaces.filter((space) => space.part === part).length;
  const water = WATERS[Math.min(length, 3) - 2];
  const floor = water
    ? [
        flat(dug(5), fadingOut(water[0], 0.82, 0.98)),
        flat(dug(11), fadingOut(water[1], 0.74, 0.94)),
        line(
          strewn(runs, 0.3, roll, (x, y) => `M${round(x - 7)} ${round(y - 3)}q3.5 3 7 0q3.5 3 7 0`),
          water[2],
          1.5,
          0.7,
        ),
      ]
    : [
        flat(dug(5), fadingOut('#f3cb84', 0.1, 0.9), 0.8),
        flat(
          strewn(runs, 0.35, roll, (x, y) => oval(x, y, roll(4, 9), roll(2, 3.5))),
          '#b87c3e',
          0.22,
        ),
        flat(
          strewn(runs, 0.7, roll, (x, y) => oval(x, y, roll(1, 2.6), roll(0.8, 1.6))),
          '#8f5a2e',
          0.65,
        ),
      ];
  const bed = flat(dug(5), SAND) + flat(dug(13), '#f0c47a', 0.7);
  return line(dug(0), INK, 6) + flat(dug(0), '#874d2a') + place(0, 3, 1, bed + floor.join(''));
}

/** The light that spills from the tunnels onto the rock. */
export function spill({ runs }: Plan): string {
  const middles = runs.map(({ stations }) => through(stations)).join('');
  return repeat(4, (ring) => line(middles, FLAME, 76 + ring * 14, 0.045));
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
    const radius = roll(4.5, 10);
    const bore = boreAt(plan, run, station);
    const spot = moved(station, across(station.heading), side * (bore + radius * 0.75));
    return roll(0, 1) < 0.45 && fits(spot, radius) && clearance(spot, plan.runs) > bore + 1 ? stone(spot, radius) : '';
  };
  const lining = plan.runs.flatMap((run) => run.stations.map((spot) => beside(run, spot, 1) + beside(run, spot, -1)));
  const heaps = plan.points.map((point, space) => {
    const [run, ...others] = plan.runs.filter((way) => touches(way, space));
    if (!run || others.length > 0 || at(plan.shape.spaces, space).features.length > 0) return '';
    const { heading } = at(run.stations, run.from === space ? 0 : run.stations.length - 1);
    const end = moved(point, heading, run.from === space ? -28 : 28);
    return [-19, 19, -7, 8].map((side) => stone(moved(end, across(heading), side), roll(9, 13))).join('');
  });
  return [...lining, ...heaps].join('');
}

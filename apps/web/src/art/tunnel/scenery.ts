import { at } from '@foolsgold/rules';
import type { Point } from '@foolsgold/rules/tunnels';
import { FLAME, INK, LEATHER } from '../palette.ts';
import { flat, glow, inked, line, oval, place, rod, solid } from '../pen.ts';
import { lantern } from '../props.ts';
import { repeat, type Scatter, times } from '../scatter.ts';
import { roomOf } from './passage.ts';
import { clearance, type Plan } from './plan.ts';
import { distance } from './plane.ts';

const FOSSIL = '#6f5c62';

function lamp(): string {
  return glow(0, 2, 40, FLAME, 0.5) + rod('M-13 20V-19H3M-13-9-5-19', LEATHER, 3.4) + place(1, 0, 0.68, lantern());
}

function toadstools(roll: Scatter): string {
  const cap = roll(0, 1) < 0.5 ? '#3d9c94' : '#8666b0';
  const spots = flat(oval(-3, -14, 1.6) + oval(3.5, -13, 1.1), '#d6fff0', 0.8);
  const one =
    inked('M-2 0-1.5-11H1.5L2.5 0z', '#8a9498', 1) + inked('M-9-10Q-8-19 0-19T9-10Q0-7-9-10z', cap, 1.2) + spots;
  const clump = repeat(3, (index) => place(index * 8 - 8, roll(9, 14), roll(0.45, 1), one, index * 20 - roll(12, 28)));
  return glow(0, 0, 32, cap, 0.45) + clump;
}

function ammonite(): string {
  const ribs = repeat(9, (rib) => place(0, 0, 1, line('M8 0H12', INK, 1, 0.6), rib * 36 + 20));
  return (
    inked(oval(0, 0, 13), '#54454f', 1) +
    ribs +
    line('M0 0a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 16-2L13 2', INK, 1.4, 0.8)
  );
}

function fishBones(): string {
  const bones = line('M-9 0H13M-4-6Q-7 0-4 6M1-5.5Q-2 0 1 5.5M6-4Q4 0 6 4M18-5 13 0 18 5', FOSSIL, 1.7);
  return place(0, 0, 1, bones + flat('M-9-6Q-18-4-20 1Q-15 6-9 6z', FOSSIL) + flat(oval(-13, -1, 1.3), INK), -20);
}

function stalagmites(): string {
  const one = solid('M-10 12Q-5 8-5 0Q-3-3-3-10Q0-18 3-10Q3-4 5-1Q5 8 10 12z', '#4d3e48', 2.5);
  return place(-10, 3, 0.7, one) + place(2, 0, 1, one) + place(12, 8, 0.5, one);
}

/** A light by the path, and now and then something dim in the rock. None of it can be taken for a feature. */
export function scenery(plan: Plan, roll: Scatter): string {
  const spots = times(24, () => ({ x: roll(26, 174), y: roll(30, 252) }));
  const room = (spot: Point): number =>
    Math.min(
      clearance(spot, plan.runs) - 30,
      ...plan.points.map((point, space) => distance(spot, point) - (roomOf(plan, space) || 56)),
    );
  const near = spots.find((spot) => room(spot) > 19 && room(spot) < 32);
  const far = spots.find((spot) => room(spot) > 32 && (!near || distance(spot, near) > 70));
  const isDry = plan.runs.every(({ to }) => typeof to !== 'number');
  const light =
    near && roll(0, 1) < 0.7
      ? place(near.x, near.y, 1, roll(0, 1) < (isDry ? 1 : 0.45) ? lamp() : toadstools(roll))
      : '';
  const relic = at([ammonite, fishBones, stalagmites, stalagmites], Math.floor(roll(0, 4)));
  return (far && roll(0, 1) < 0.6 ? place(far.x, far.y, 1, relic()) : '') + light;
}

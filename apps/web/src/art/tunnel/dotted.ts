import { at } from '@foolsgold/rules';
import { inked, oval } from '../pen.ts';
import { times } from '../scatter.ts';
import { boreAt, roomOf } from './passage.ts';
import { clearance, has, type Plan, type Run, type Station } from './plan.ts';
import { across, distance, moved } from './plane.ts';
import { BRIDGE_REACH } from './spans.ts';

const DOT_GAP = 13;

/** As far from both spaces as their furniture asks, and out from under anything that passes over. */
function borderOn(plan: Plan, run: Run): Station {
  const onBridge = [run.from, run.to].some((space) => has(plan, space, 'bridge'));
  const overhead = onBridge ? [] : plan.runs.filter(({ part }) => part !== run.part);
  const spare = (spot: Station, space: number): number =>
    distance(spot, at(plan.points, space)) -
    (has(plan, space, 'bridge') ? BRIDGE_REACH + 18 : roomOf(plan, space) || 22);
  const merit = (spot: Station): number =>
    Math.min(spare(spot, run.from), spare(spot, run.from + 1)) + 3 * Math.min(30, clearance(spot, overhead));
  return run.stations.slice(1, -1).reduce((best, spot) => (merit(spot) > merit(best) ? spot : best));
}

/** A row of pale stones across the tunnel wherever one space ends and the next begins. */
export function dottedLines(plan: Plan): string {
  const dots = plan.runs
    .filter(({ to }) => typeof to === 'number')
    .flatMap((run) => {
      const border = borderOn(plan, run);
      const count = Math.round((2 * boreAt(plan, run, border) + 3) / DOT_GAP);
      return times(count, (index) => moved(border, across(border.heading), (index - (count - 1) / 2) * DOT_GAP));
    });
  // Two rows that meet at a fork share a stone.
  const apart = dots.filter((dot, index) => dots.slice(0, index).every((other) => distance(dot, other) > 9));
  return apart.length > 0 ? inked(apart.map(({ x, y }) => oval(x, y + 1, 4.6)).join(''), '#fffdf2', 1.3) : '';
}

import { at } from '@foolsgold/rules';
import { FLAME, LEATHER, WOOD } from '../palette.ts';
import { glow, line, paired, place, rod, solid } from '../pen.ts';
import { coin } from '../props.ts';
import { clearance, type Plan, waysOut } from './plan.ts';
import { across, degreesOf, moved, through } from './plane.ts';

/** A dry squeeze under two low beams, with its price on a sign beside it, where no figure hides it. */
export function crawl(plan: Plan, space: number): string {
  const middle = at(plan.points, space);
  const ways = waysOut(plan, space, 29);
  const track = ways.map(through).join('');
  const crosswise = across(ways[0]?.[0]?.heading ?? { x: 0, y: 1 });
  const beam =
    line('M-12 2H12', '#3d1c12', 11, 0.3) +
    rod('M-17 0H17', WOOD, 3.6) +
    paired(0, solid('M-21-4h7v8h-7z', '#8a777a', 2));
  const [left, right] = [moved(middle, crosswise, -39), moved(middle, crosswise, 39)];
  const sign = clearance(left, plan.runs) > clearance(right, plan.runs) ? left : right;
  const board = solid('M-12-17H12L17-12V12L12 17H-12L-17 12V-12z', LEATHER, 2.5);
  return [
    line(track, '#cf9650', 24) + line(track, '#f3cd8a', 15),
    place(middle.x, middle.y, 1, place(0, -12, 1, beam) + place(0, 12, 1, beam), degreesOf(crosswise)),
    glow(sign.x, sign.y, 32, FLAME, 0.6) + place(sign.x, sign.y, 0.95, board + coin()),
  ].join('');
}

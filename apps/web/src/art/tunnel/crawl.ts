import { at } from '@foolsgold/rules';
import { BLOOD, BONE, INK } from '../palette.ts';
import { flat, inked, line, place, solid } from '../pen.ts';
import { coin } from '../props.ts';
import { linear } from '../svg.ts';
import { type Plan, waysOut } from './plan.ts';
import { across, degreesOf, through } from './plane.ts';

/** A striped toll bar, 44 long, across the origin. */
export function tollBar(): string {
  return inked('M-22-3H22V3H-22z', BONE, 1.4) + flat('M-22-3h8l-2 6h-6zM-3-3h8l-2 6h-8zM16-3h6v6h-8z', BLOOD);
}

/** A dry squeeze under a low vault, barred at both ends, with its price on top. */
export function crawl(plan: Plan, space: number): string {
  const { x, y } = at(plan.points, space);
  const ways = waysOut(plan, space, 29);
  const track = ways.map(through).join('');
  const courses = line('M-9-14V14M9-14V14M-22 0H-9M9 0H22', INK, 1.2, 0.6);
  const vault = solid('M-20-14H20Q25 0 20 14H-20Q-25 0-20-14z', '#45384c', 3, courses);
  const mouth = flat('M-13 14H13V28H-13z', linear([0.3, INK, 0.85], [1, INK, 0])) + place(0, 16, 0.9, tollBar());
  const crosswise = across(ways[0]?.[0]?.heading ?? { x: 0, y: 1 });
  return [
    line(track, '#cf9650', 25) + line(track, '#f3cd8a', 16),
    place(x, y, 1, vault + mouth + place(0, 0, 1, mouth, 180), degreesOf(crosswise)),
    place(x, y, 0.92, coin()),
  ].join('');
}

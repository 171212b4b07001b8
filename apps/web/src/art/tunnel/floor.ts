import { INK } from '../palette.ts';
import { clipped, flat, line, oval, place } from '../pen.ts';
import { scatter } from '../scatter.ts';
import { radialAt } from '../svg.ts';
import { hollow, strewn } from './passage.ts';
import type { Plan } from './plan.ts';
import { CENTRE } from './plane.ts';

/** The water of a chain of two spaces, and of three or more: foam, then each step down from the bank. */
const WATERS = [
  { foam: '#e4fbe6', steps: ['#8ed3b0', '#5cc1b2', '#48b2b0'] },
  { foam: '#b4ecf2', steps: ['#4db4cf', '#2a86c6', '#2069b2'] },
] as const;

/** Path data for where water may lie: it stops `beach` units short of each edge, in a rounded tongue. */
function offshore(beach: number): string {
  const [x, y] = [beach + 26, beach * 1.5 + 26];
  const tongues =
    oval(100, y - 3, 35, 26) + oval(100, 277 - y, 35, 26) + oval(x, 140, 26, 35) + oval(200 - x, 140, 26, 35);
  return `M${x - 8} ${y - 11}V${285 - y}H${208 - x}V${y - 11}z${tongues}`;
}

/** A colour that thins out towards the card's edges. */
function inland(colour: string, from: number, to: number): string {
  return radialAt(CENTRE.x, CENTRE.y - 3, CENTRE.x, CENTRE.y, [from, colour], [to, colour, 0]);
}

/** The walls and floor of one part. The more spaces it has, the deeper it lies under water; every edge is dry. */
export function floor(plan: Plan, part: number, seed: number): string {
  const roll = scatter(seed + part);
  const runs = plan.runs.filter((run) => run.part === part);
  const dug = (inset: number): string => hollow(plan, part, seed, inset);
  const dry = (): string[] => {
    const flags = strewn(runs, 0.3, roll, (x, y) => `M${x - 7} ${y}l3-4 8-1 4 4-3 4-9 1z`);
    return [
      flat(dug(9), inland('#ffdf9c', 0.15, 0.95), 0.75),
      place(0.5, 1.3, 1, flat(flags, '#a86c35', 0.45)) + flat(flags, '#f3cd8a'),
      flat(
        strewn(runs, 0.9, roll, (x, y) => oval(x, y, roll(0.8, 2.2), roll(0.7, 1.4))),
        '#8f5a2e',
        0.6,
      ),
    ];
  };
  const flooded = ({ foam, steps }: (typeof WATERS)[number]): string[] => [
    clipped(offshore(1), flat(dug(5), inland(foam, 0.7, 1))),
    ...steps.map((colour, step) =>
      clipped(
        offshore(2 + step * 5),
        flat(dug(6.2 + step * 5), inland(colour, 0.84 - step * 0.06, 1.04 - step * 0.03)),
      ),
    ),
    flat(
      strewn(runs, 0.4, roll, (x, y) => oval(x, y, roll(2, 4.5), roll(1.5, 2.5))),
      '#0d3a52',
      0.18,
    ),
    line(
      strewn(runs, 0.3, roll, (x, y) => `M${x - 6} ${y}q3 3 6 0q3 3 6 0`),
      foam,
      1.3,
      0.6,
    ),
  ];
  const water = WATERS[Math.min(plan.shape.spaces.filter((space) => space.part === part).length, 3) - 2];
  const bed = flat(dug(5), '#cf9650') + flat(dug(10), '#e6b468');
  const walls = line(dug(0), INK, 6) + flat(dug(0), '#7f4628');
  return walls + place(0, 3, 1, bed + (water ? flooded(water) : dry()).join(''));
}

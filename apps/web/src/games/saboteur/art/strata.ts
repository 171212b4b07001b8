import { at } from '@foolsgold/rules';
import type { Point } from '@foolsgold/rules/tunnels';
import { INK, LIGHT } from '../../../art/palette.ts';
import { flat, inked, line } from '../../../art/pen.ts';
import { boulder, lump } from '../../../art/rock.ts';
import { scatter, type Scatter, times } from '../../../art/scatter.ts';
import { svg } from '../../../art/svg.ts';
import { through, TILE } from '../../../art/tunnel/plane.ts';

const BEDS = ['#42261c', '#4e2d1e', '#3a211b', '#553220', '#47271d', '#3d241c', '#512b1e', '#45291c'];
const BED_DEPTH = 35;
const STEP = 25;

export const WHOLE_CARD = `M0 0H${TILE.width}V${TILE.height}H0z`;
const RUBBLE = '#9a6a4c';

/** Beds of red sandstone. They meet each side at the same depths, so they run on from card to card. */
export function strata(width: number, height: number, seed: number): string {
  const roll = scatter(seed);
  const [rows, steps] = [Math.round(height / BED_DEPTH), Math.round(width / STEP)];
  const depth = height / rows;
  const seams = times(rows, (row) => {
    const [dip, fold] = [roll(-9, 9), roll(-5, 5)];
    return times(steps + 1, (step) => {
      const along = (step / steps) * Math.PI;
      const sag = step % steps ? dip * Math.sin(along) + fold * Math.sin(along * 3) + roll(-3.5, 3.5) : 0;
      return { x: Math.round((step * width) / steps), y: Math.round((row + 0.5) * depth + sag + (row % 3) * 4 - 4) };
    });
  });
  let [joints, lit, shaded, grit] = ['', '', '', ''];
  const beds = seams.map((top, row) => {
    const bottom = seams[row + 1] ?? top.map(({ x }) => ({ x, y: height }));
    const ledge = (side: number): string =>
      through([...top, ...top.map(({ x, y }) => ({ x, y: y + side * Math.round(roll(2, 9)) })).toReversed()]);
    lit += ledge(1);
    shaded += ledge(-1);
    joints += through(top);
    for (let step = 1 + Math.floor(roll(0, 3)); step < steps; step += Math.floor(roll(2, 5))) {
      const [from, to] = [at(top, step), at(bottom, step)];
      const kink = { x: from.x + Math.round(roll(-9, 9)), y: (from.y + to.y) / 2 };
      if (row + 1 < rows) joints += through([from, kink, to]);
      if (row + 1 < rows) shaded += through([to, { x: kink.x - 9, y: kink.y + 3 }, from, kink]);
      grit += `M${Math.round(kink.x + roll(-18, -6))} ${Math.round(kink.y + roll(-5, 5))}h${Math.round(roll(1, 7))}`;
    }
    return flat(`${through(top)}V${height}H0z`, at(BEDS, ((row + 1) % rows) % BEDS.length));
  });
  return [
    flat(`M0 0H${width}V${height}H0z`, at(BEDS, 0)),
    ...beds,
    flat(lit, '#ffb27a', 0.1) + flat(shaded, INK, 0.2),
    line(joints, INK, 1.4, 0.55) + line(grit, '#c98a5a', 1.8, 0.22),
  ].join('');
}

/** One falling stone, in a square. */
export function rockArt(seed: number): string {
  return svg(100, 100, boulder({ x: 50, y: 50 }, 39, RUBBLE, scatter(seed)));
}

/** A square of dark rock that repeats without a seam. */
export function backdropArt(): string {
  return svg(512, 512, strata(512, 512, 9), flat('M0 0H512V512H0z', '#130b0b', 0.8));
}

/** Many small stones in three paths, where a `boulder` each would double the size of a card. */
export function pebbles(spots: readonly Point[], least: number, most: number, colour: string, roll: Scatter): string {
  const rims = spots.map((spot) =>
    lump(spot, roll(least, most), 6, 0.16, roll).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
  );
  const faces = (from: number, to: number): string => rims.map((rim) => `${through(rim.slice(from, to))}z`).join('');
  return inked(faces(0, 6), colour) + flat(faces(0, 3), LIGHT, 0.22) + flat(faces(3, 6), INK, 0.3);
}

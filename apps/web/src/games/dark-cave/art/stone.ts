import { STONE } from '../../../art/palette.ts';
import { flat } from '../../../art/pen.ts';
import { boulder, rockFace } from '../../../art/rock.ts';
import { scatter } from '../../../art/scatter.ts';
import { svg } from '../../../art/svg.ts';

/** One falling stone, in a square. */
export function rockArt(seed: number): string {
  return svg(100, 100, boulder({ x: 50, y: 50 }, 39, STONE, scatter(seed)));
}

/** A square of dark rock that repeats without a seam. */
export function backdropArt(): string {
  return svg(512, 512, rockFace(512, 512, 6, 10, 9), flat('M0 0H512V512H0z', '#100a11', 0.77));
}

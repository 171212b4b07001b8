import { at } from '@foolsgold/rules';
import { BONE, INK, STEEL } from '../../../../art/palette.ts';
import { flat, inked, line, oval, place, solid } from '../../../../art/pen.ts';
import { boulder } from '../../../../art/rock.ts';
import { type Scatter, times } from '../../../../art/scatter.ts';
import { linear } from '../../../../art/svg.ts';
import { across, degreesOf, moved } from '../../../../art/tunnel/plane.ts';
import { pebbles } from '../strata.ts';
import type { Part } from './survey.ts';

/** Nothing else on a path card is this red. */
export const DANGER = '#ee3526';

/** A red and white board, `half` units either side of the origin. */
function warningBoard(half: number, thickness: number): string {
  const board = `M${-half} ${-thickness}H${half}V${thickness}H${-half}z`;
  const stripes = [-0.5, 0.5].map((share) => `M${share * half} ${-thickness}h6l-6 ${2 * thickness}h-6z`);
  return (
    inked(board, DANGER, 2.2) +
    flat(stripes.join(''), BONE) +
    flat(`M${-half} ${thickness}H${half}v-3H${-half}z`, INK, 0.25)
  );
}

/** The end of a stub: the light fails, and a board bars the way. */
export function stopped({ middle, ways }: Part, roll: Scatter): string {
  const { heading } = at(at(ways, 0), 0);
  const dusk = flat('M-31-26H31V0H-31z', linear([0, INK, 0], [1, INK, 0.6])) + flat('M-38-4H38Q40 22 0 24T-38-4z', INK);
  const fallen = [-24, 24, 0].map((side) => moved(moved(middle, heading, 6), across(heading), side));
  const lying = (drawing: string): string => place(middle.x, middle.y, 1, drawing, degreesOf(heading) - 90);
  return (
    lying(dusk) + pebbles(fallen, 9, 12, '#33211f', roll) + lying(place(0, -3, 1, warningBoard(35, 7), roll(-4, 4)))
  );
}

/** Marks a card through which nothing runs: fallen rock under a red cross. */
export function caveIn(roll: Scatter): string {
  const heap = times(7, (index) => {
    const angle = index * 0.9;
    return boulder({ x: Math.sin(angle) * 22, y: Math.cos(angle) * 34 }, roll(15, 19), '#4f3a36', roll);
  });
  const plank = solid('M-45-9H45L42 0 45 9H-45L-42 1z', DANGER, 3, line('M-34-3H-16M14 3H32', INK, 1, 0.3));
  const nailed = line('M-45-9H45L42 0 45 9H-45L-42 1z', BONE, 9);
  const crossed = (drawing: string): string => place(0, 0, 1, drawing, 52) + place(0, 0, 1, drawing, -52);
  return (
    flat(oval(0, 0, 34, 44), INK) + heap.join('') + crossed(nailed) + crossed(plank) + inked(oval(0, 0, 2.6), STEEL, 1)
  );
}

import { INK, STEEL } from '../../../../art/palette.ts';
import { flat, inked, line, oval, paired, rod, solid } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';
import { radialAt } from '../../../../art/svg.ts';
import { WHOLE_CARD } from '../strata.ts';

function timberSet(colour: string): string {
  const grain = line('M16 60 14 130M19 150 17 210M40 22H92M112 28H164', INK, 1.2, 0.35);
  const post = rod('M24 62 52 32', colour, 8) + solid('M4 232 8 30H26L24 232z', colour, 4, grain);
  return (
    paired(100, post) + solid('M0 12H200V34H0z', colour, 4, grain) + paired(100, inked(oval(17, 24, 2.4), STEEL, 1))
  );
}

/** A timbered gallery lit in one colour, which tells cards apart from across the table. `behind` is inside the timbers. */
export function gallery(bright: string, dim: string, behind: string = ''): string {
  const farSet = (inset: number, top: number, width: number): string =>
    line(
      `M${inset} ${212 - inset / 2}L${inset + 3} ${top}H${197 - inset}L${200 - inset} ${212 - inset / 2}`,
      dim,
      width,
      0.3,
    );
  const sleepers = repeat(4, (step) => `M${74 - step * 11} ${186 + step * step * 2 + step * 7}H${126 + step * 11}`);
  return [
    flat(WHOLE_CARD, radialAt(100, 122, 125, 145, [0.1, bright], [0.95, dim])),
    farSet(38, 54, 10) + farSet(58, 80, 6),
    flat('M0 230 58 182H142L200 230z', dim, 0.65),
    line(sleepers, INK, 4, 0.35) + line('M84 182 50 232M116 182 150 232', bright, 2.6, 0.6),
    behind,
    flat('M0 0H200V14H0z', '#3a211b') + timberSet('#8a5228'),
  ].join('');
}

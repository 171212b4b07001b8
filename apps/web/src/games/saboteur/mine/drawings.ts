import { type Cell, START } from '@foolsgold/rules/tunnels';
import { flat, line, place } from '../../../art/pen.ts';
import { linear } from '../../../art/svg.ts';
import { TILE } from '../../../art/tunnels.ts';
import type { Size } from '../../../stage/geometry.ts';
import type { Art } from '../../../stage/prop.ts';
import { modPart } from '../../tabletop/added.ts';
import { art, halo, mark, seedOf, square } from '../../tunnels/show/marks.ts';
import { actionArt, backdropArt, goalArt, goalBackArt, rockArt, tileArt } from '../art/index.ts';

const NIGHT = '#0b0a18';
const ARROW = 'M-14-24 18 0-14 24-6 0z';
const BORDER_ROOM = 16;

/** Not a `<rect>`, which the painter would leave to the page's own thread. */
function box({ width, height }: Size, radius: number, paint: string): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const turn = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const sides = `h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}`;
  return `<path d="M${-across / 2} ${-height / 2}${sides}z" ${paint}/>`;
}

/** The places of a mine of this size, and around a confined one its fence. */
function site(size: Size, fenced: boolean): Art {
  const [left, top] = [-size.width / 2, -size.height / 2];
  const studs = Array.from({ length: size.width / TILE.width }, (_, column) =>
    Array.from(
      { length: size.height / TILE.height },
      (_, row) => `M${left + (column + 0.5) * TILE.width} ${top + (row + 0.5) * TILE.height}h.1`,
    ),
  );
  const outer = { width: size.width + BORDER_ROOM, height: size.height + BORDER_ROOM };
  const fence =
    box(outer, 14, 'fill="#c98a4a" fill-opacity=".07" stroke="#4a2c14" stroke-width="16"') +
    box(outer, 14, 'fill="none" stroke="#c08a48" stroke-width="9" stroke-dasharray="46 22" stroke-linecap="butt"');
  const places = line(studs.flat().join(''), '#c9a070', 15, 0.3);
  const whole = { width: outer.width + BORDER_ROOM, height: outer.height + BORDER_ROOM };
  return mark(`site ${size.width} ${size.height} ${fenced}`, whole, (fenced ? fence : '') + places);
}

/** The art of the mine, at its size on the stage. */
export const drawings = {
  backdrop: art('backdrop', square(1000), backdropArt),
  site,
  goalBack: art('goal-back', TILE, goalBackArt),
  goal: (name: string, shape: string): Art => art(`${name} ${shape}`, TILE, () => goalArt(name, shape)),
  tile: (shape: string, cell: Cell): Art =>
    art(`${shape} ${cell}`, TILE, () =>
      tileArt(shape, { seed: seedOf(cell), kind: cell === START ? 'start' : 'path' }),
    ),
  ghost: (shape: string): Art => art(shape, TILE, () => tileArt(shape, { seed: 0, kind: 'path' })),
  action: (card: string): Art => art(`card ${card}`, TILE, () => actionArt(card, modPart(card)?.svg)),
  rock: (seed: number): Art => art(`rock ${seed}`, square(80), () => rockArt(seed)),
  gleam: halo('gleam', 900, '#ffc94a'),
  darkness: mark('darkness', TILE, box(TILE, 0, `fill="${NIGHT}"`)),
  /** Covers one arm of a tunnel, with its mouth at the right. */
  darkArm: mark(
    'dark-arm',
    { width: 100, height: 72 },
    place(0, 0, 1, flat('M-36-50h72v100h-72z', linear([0, NIGHT, 0], [0.5, NIGHT])), -90),
  ),
  /** Points to the right. */
  onward: mark('onward', square(64), line(ARROW, '#1a0f04', 8) + flat(ARROW, '#ffd774')),
};

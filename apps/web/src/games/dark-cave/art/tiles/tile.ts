import { cornerPlates } from '../../../../art/cards/frame.ts';

import { BRASS, FLAME, INK, LEATHER, WOOD } from '../../../../art/palette.ts';
import { flat, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { lantern, pickaxe } from '../../../../art/props.ts';
import { repeat } from '../../../../art/scatter.ts';
import { foreign, radial, svg } from '../../../../art/svg.ts';
import { type Furniture, tunnelCard } from '../../../../art/tunnel/card.ts';
import { TILE } from '../../../../art/tunnels.ts';
import { banner } from '../clans.ts';
import { exit, hole, ladder, vein } from './features.ts';

export interface TileLook {
  /** Varies the rock and the rubble, never where the tunnels run. */
  readonly seed: number;
  readonly kind: 'path' | 'start' | 'goal';
}

function sunlitExit(): string {
  const rays = flat(star(12, 80, 40), radial([0.4, '#fffbe6', 0.7], [1, '#fffbe6', 0]));
  return glow(0, 0, 82, '#fff3b8', 0.95) + rays + place(0, 8, 1.08, exit());
}

const FURNITURE: Furniture = new Map(Object.entries({ exit: sunlitExit, hole, ladder, vein }));

/** The planked stage on which every dwarf begins, under the banners of both clans. */
function camp(): string {
  const boards = repeat(9, (row) => `M30 ${84 + row * 14}H170M${62 + ((row * 47) % 80)} ${84 + row * 14}v14`);
  const bolts = repeat(12, (index) =>
    oval(100 + Math.sin(index * 0.5236) * 64, 142 + Math.cos(index * 0.5236) * 64, 1.8),
  );
  const barrel = solid(
    'M-13-17H13Q19 0 13 17H-13Q-19 0-13-17z',
    WOOD,
    5,
    line('M-5-17V17M5-17V17', LEATHER, 1) + line('M-18-9H18M-18 9H18', INK, 3),
  );
  return [
    solid(oval(100, 142, 68), BRASS, 3, flat(bolts, INK)),
    inked(oval(100, 142, 59), WOOD),
    solid(oval(100, 142, 59), '#96552b', 4, line(boards, INK, 1.4, 0.55) + glow(100, 142, 70, FLAME, 0.6)),
    place(34, 20, 0.62, banner('yellow')) + place(166, 20, 0.62, banner('blue')),
    paired(100, glow(36, 208, 36, FLAME, 0.5) + rod('M52 228V188H34', WOOD, 4) + place(36, 207, 0.8, lantern())),
    place(20, 252, 0.8, barrel) + place(44, 258, 0.7, barrel),
    paired(164, place(164, 258, 0.55, place(0, 8, 1, pickaxe()), 35)),
  ].join('');
}

/** A path card of any shape, as it lies. A vein is drawn empty. Throws an `InputError` if the text is not a shape. */
export function tileArt(
  shapeText: string,
  { seed, kind }: TileLook,
  pictures: Readonly<Record<string, string>> = {},
): string {
  const added = Object.entries(pictures).map(([name, picture]) => [name, () => foreign(picture, 96)] as const);
  const card = tunnelCard(shapeText, seed, new Map([...FURNITURE, ...added]), kind === 'start' ? camp() : '');
  return svg(TILE.width, TILE.height, card, kind === 'goal' ? cornerPlates() : '');
}

import { cover, grotto } from '../../art/cover.ts';
import { GOLD, INK, LEATHER, WOOD } from '../../art/palette.ts';
import { flat, flipped, glint, inked, line, oval, paired, place, rod, solid } from '../../art/pen.ts';
import { BRIM, HOOD, plotter } from '../../art/plotter.ts';
import { nugget, pickaxe } from '../../art/props.ts';
import { repeat } from '../../art/scatter.ts';

/** A digger who is not what he seems, behind the gold that everyone is after. */
export function saboteurCover(): string {
  return cover(
    grotto('#ffc05a', 2),
    paired(120, rod('M34 170 42 12H130', LEATHER, 10)),
    place(152, 96, 1.1, pickaxe(), 22),
    place(108, 118, 0.72, plotter(HOOD, '#b5372d', '#3d3340')),
    repeat(11, (index) => place(20 + ((index * 83) % 210), 122 + index * 3.4, 0.5, nugget(), index * 50)),
    glint(62, 62, 7) + glint(186, 92, 5),
  );
}

/** The green team and the blue, and a locked door between them. */
export function saboteur2Cover(): string {
  const door = solid('M94 130V46Q120 8 146 46V130z', WOOD, 5, line('M107 20V130M120 20V130M133 20V130', LEATHER, 2));
  const lock = line('M114 58V52Q120 42 126 52V58', INK, 4) + inked('M110 58H130V75H110z', GOLD);
  return cover(
    grotto('#f09a6a', 9),
    flat('M0 124H240V160H0z', '#3f2328'),
    door + lock + flat(`${oval(120, 64, 2.6)}M119 64h2v7h-2z`, INK),
    place(70, 126, 0.66, plotter(HOOD, '#3f8f4f', '#d9772e')),
    flipped(120, place(70, 126, 0.66, plotter(BRIM, '#3a6fc4', '#e6dfe0'))),
  );
}

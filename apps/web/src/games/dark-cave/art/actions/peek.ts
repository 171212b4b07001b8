import { groundShadow } from '../../../../art/cards/effects.ts';
import { fist } from '../../../../art/dwarfs/anatomy.ts';
import { head } from '../../../../art/dwarfs/body.ts';
import { elder } from '../../../../art/dwarfs/elder.ts';
import { openEye } from '../../../../art/gear.ts';
import { BRASS, INK, LEATHER, LIGHT } from '../../../../art/palette.ts';
import { clipped, flat, glint, line, oval, place, rod } from '../../../../art/pen.ts';
import { radial } from '../../../../art/svg.ts';
import { sealedDoor } from '../backs.ts';
import { cavern } from './scene.ts';

/** A dwarf looks over the top of a face-down goal, with a glass that sees through it. */
export function peek(): string {
  const outline = 'M0 0H200V280H0z';
  const goal = line(outline, INK, 18) + clipped(outline, sealedDoor()) + line(outline, '#b08ae8', 7);
  const lens = oval(0, 0, 37);
  const glass = [
    rod('M30 30 52 54', LEATHER, 10),
    line(lens, INK, 14) + flat(lens, radial([0.3, '#fffbe6'], [1, '#8fdcf2'])),
    place(0, 3, 0.72, openEye()),
    line(lens, BRASS, 7) + line('M-36-9A37 37 0 0 1-4-37', LIGHT, 2.4) + glint(24, -28, 11),
  ].join('');
  return [
    cavern('#b8e6ff', '#1f4a8a', 1),
    groundShadow(80, 214, 60),
    place(14, 24, 1.3, head(elder), -4),
    place(30, 110, 0.46, goal, -6),
    place(44, 108, 1.4, fist(elder.skin), -96),
    place(126, 152, 1, glass),
  ].join('');
}

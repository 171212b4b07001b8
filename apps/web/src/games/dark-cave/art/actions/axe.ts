import { flat, glint, place } from '../../../../art/pen.ts';
import { axe as weapon } from '../gear.ts';
import { silk } from '../web.ts';
import { cavern } from './scene.ts';

/** One swing, and a web is in shreds. */
export function axe(): string {
  return [
    cavern('#ffe08a', '#8a4a14', 6),
    place(50, 172, 1.3, silk(true, 1.4), -10),
    flat('M150 30C70 20 16 80 40 168C44 100 84 46 150 30z', '#fffbe6', 0.85),
    place(122, 128, 1.75, weapon(), -14),
    glint(44, 158, 14),
  ].join('');
}

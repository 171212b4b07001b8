import { flat, glint, place } from '../../../../art/pen.ts';
import { axe as weapon } from '../gear.ts';
import { silk } from '../web.ts';
import { cavern } from './scene.ts';

/** One swing, and a web is in shreds. */
export function axe(): string {
  return [
    cavern('#ffe08a', '#8a4a14', 6),
    place(58, 174, 1.15, silk(true, 1.4), -10),
    flat('M150 30C70 20 16 80 40 168C44 100 84 46 150 30z', '#fffbe6', 0.85),
    place(124, 126, 1.75, weapon(), -22),
    glint(44, 158, 14),
  ].join('');
}

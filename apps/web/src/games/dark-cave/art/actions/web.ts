import { glint, place } from '../../../../art/pen.ts';
import { silk, spider } from '../web.ts';
import { cavern } from './scene.ts';

/** A passage spun shut. */
export function web(): string {
  const dew = glint(52, 84, 6) + glint(150, 160, 7) + glint(136, 62, 5);
  return cavern('#c4c0f5', '#2e2a66', 4) + place(100, 118, 2.3, silk(false, 1)) + place(100, 120, 1.75, spider()) + dew;
}

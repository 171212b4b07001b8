import { flat, oval, place } from '../../../../art/pen.ts';
import { boot } from '../gear.ts';
import { cavern, groundShadow, streaks } from './scene.ts';

/** A winged pair in full stride. */
export function boots(): string {
  const dust = flat(oval(160, 198, 17, 12) + oval(176, 184, 11) + oval(140, 204, 11, 8), '#f6efc8', 0.75);
  return [
    cavern('#c8ec8a', '#28572f', 5),
    groundShadow(92, 208, 56) + dust,
    streaks('M140 138H180M150 152H174M26 64H62M34 78H56'),
    place(122, 90, 1.1, boot(), -24),
    place(84, 152, 1.3, boot(), 12),
  ].join('');
}

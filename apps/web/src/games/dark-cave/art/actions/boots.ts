import { groundShadow, streaks } from '../../../../art/cards/effects.ts';
import { place, solid } from '../../../../art/pen.ts';
import { boot } from '../gear.ts';
import { cavern } from './scene.ts';

/** A winged pair in full stride. */
export function boots(): string {
  const dust = solid('M134 208a9 9 0 0 1 8-14a13 13 0 0 1 22-8a11 11 0 1 1 14 12a6 6 0 0 1-4 10z', '#f0e6bc', 4);
  return [
    cavern('#c8ec8a', '#28572f', 5),
    groundShadow(92, 208, 56) + dust,
    streaks('M140 138H180M150 152H174M26 64H62M34 78H56'),
    place(122, 90, 1.1, boot(), -24),
    place(84, 152, 1.3, boot(), 12),
  ].join('');
}

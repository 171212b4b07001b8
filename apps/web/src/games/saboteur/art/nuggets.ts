import { at } from '@foolsgold/rules';
import { framedCard } from '../../../art/cards/frame.ts';
import { GOLD } from '../../../art/palette.ts';
import { flat, glint, glow, place, star } from '../../../art/pen.ts';
import { nugget } from '../../../art/props.ts';
import { radialAt } from '../../../art/svg.ts';
import { platedBack } from './backs.ts';
import { WHOLE_CARD } from './strata.ts';
import { sack } from './treasure.ts';

/** For each value, where its nuggets lie and how large they are. */
const LAYOUTS = [
  [[100, 140, 1.35]],
  [
    [82, 104, 1.1],
    [118, 178, 1.1],
  ],
  [
    [100, 90, 1],
    [60, 172, 0.95],
    [140, 176, 0.95],
  ],
] as const;

/** A nugget card, which shows as many nuggets as it is worth. A value outside 1 to 3 takes the nearest card. */
export function nuggetArt(value: number): string {
  const count = Math.max(1, Math.min(LAYOUTS.length, Math.floor(value) || 1));
  const lumps = at(LAYOUTS, count - 1).map(
    ([x, y, scale], index) => place(x, y, scale, nugget(), index * 24 - 10) + glint(x - 34, y - 32, 9),
  );
  return framedCard(
    GOLD,
    flat(WHOLE_CARD, radialAt(100, 140, 130, 170, [0.1, '#b8402f'], [1, '#3d1020'])),
    place(
      100,
      140,
      1,
      flat(star(6 + count * 4, 260, 40), GOLD, 0.06 + count * 0.05) + glow(0, 0, 90 + count * 12, GOLD, 0.6),
    ),
    ...lumps,
  );
}

export function nuggetBackArt(): string {
  return platedBack('#7a2228', GOLD, place(0, -2, 1.12, sack('#c9a06a')));
}

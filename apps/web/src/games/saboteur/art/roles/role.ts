import { framedCard, namePlate } from '../../../../art/cards/frame.ts';
import { flat, line, place, star } from '../../../../art/pen.ts';
import { radialAt } from '../../../../art/svg.ts';
import { burst } from '../actions/upkeep.ts';
import { unknownDwarf } from '../backs.ts';
import { WHOLE_CARD } from '../strata.ts';
import { blueDigger, boss, geologist, greenDigger, honestDigger, profiteer, wrecker } from './cast.ts';
import { badge, emblemOf } from './emblems.ts';

const CAST = new Map([
  ['digger', honestDigger],
  ['saboteur', wrecker],
  ['blue', blueDigger],
  ['green', greenDigger],
  ['boss', boss],
  ['profiteer', profiteer],
  ['geologist', geologist],
]);

/** A role card's face, 200 by 280. The bottom 50 units are left for its name. One from a mod shows a stranger. */
export function roleArt(role: string): string {
  const { colour, dark } = emblemOf(role);
  const heart = role === 'saboteur' ? '#ff7a2e' : '#fff6dc';
  return framedCard(
    colour,
    flat(WHOLE_CARD, radialAt(100, 104, 140, 160, [0.2, heart], [0.6, colour], [1, dark])),
    place(
      100,
      108,
      1,
      role === 'saboteur' ? place(0, 0, 2.5, line(burst(), dark, 12, 0.5)) : flat(star(14, 330, 46), '#fff', 0.2),
    ),
    CAST.get(role)?.() ?? place(100, 130, 1.6, unknownDwarf()),
    namePlate(colour),
    place(160, 192, 0.62, badge(role), 6),
  );
}

import type { Caverns, Parts } from '@foolsgold/rules/caverns';
import type { Sight } from '../../bot.ts';

/** What a seat sees, with the cards and creatures of its table's mods. */
export interface HallSight extends Sight<Caverns> {
  readonly parts: Parts;
}

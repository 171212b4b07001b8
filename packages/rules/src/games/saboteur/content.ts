import * as z from 'zod';
import { objectingTo, type Slip } from '../../input-error.ts';
import { deckSchema, goalsSchema, shapeSchema } from '../../tunnels/card-text.ts';
import { cardsOf } from '../../tunnels/cards.ts';
import type { Edition } from './edition.ts';
import { GOLD } from './laying.ts';
import type { Content } from './types.ts';

function* slipsIn(content: Content, { players }: Edition): Generator<Slip> {
  if (!(GOLD in content.goals)) yield { place: ['goals'], reason: `no goal is named ${GOLD}` };
  const cards = cardsOf(content.cards).length - content.setAside;
  let seats = players.min;
  for (const [index, { upTo, roles, hand }] of content.deals.entries()) {
    const deal = ['deals', index];
    if (upTo < seats) yield { place: [...deal, 'upTo'], reason: 'the deals go from the fewest players to the most' };
    if (cardsOf(roles).length < upTo)
      yield {
        place: [...deal, 'roles'],
        reason: `there are too few role cards for ${Math.max(seats, cardsOf(roles).length + 1)} players`,
      };
    if (cards < upTo * hand) {
      yield {
        place: ['cards'],
        reason: `there are too few cards for ${upTo} players`,
        or: [[...deal, 'hand'], ['setAside']],
      };
    }
    seats = Math.max(seats, upTo + 1);
  }
  if (seats <= players.max) yield { place: ['deals'], reason: `no deal serves ${players.max} players` };
}

export function contentSchema(edition: Edition): z.ZodType<Content> {
  const { min, max } = edition.players;
  const count = z.int().min(0).max(50);
  const deal = z.strictObject({
    upTo: z.int().min(min).max(max),
    roles: z.partialRecord(z.literal(edition.roles), count),
    hand: z.int().min(1).max(12),
  });
  return z
    .strictObject({
      start: shapeSchema(edition),
      goals: goalsSchema(edition, 3),
      goalDistance: z.int().min(2).max(20),
      cards: deckSchema(edition),
      setAside: count,
      nuggets: z.array(count).max(9),
      deals: z.array(deal).max(max),
    })
    .transform(objectingTo((content) => slipsIn(content, edition)));
}

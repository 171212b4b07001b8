import * as z from 'zod';
import { deckSchema, goalsSchema, shapeSchema } from '../../tunnels/card-text.ts';
import { cardsOf } from '../../tunnels/cards.ts';
import { dealFor } from './deal.ts';
import type { Edition } from './edition.ts';
import { GOLD } from './laying.ts';
import type { Content } from './types.ts';

function faultOf(content: Content, { players }: Edition): string | undefined {
  if (!(GOLD in content.goals)) return `no goal is named ${GOLD}`;
  if (!content.deals.some(({ upTo }) => upTo >= players.max)) return `no deal serves ${players.max} players`;
  const cards = cardsOf(content.cards).length - content.setAside;
  for (let seats = players.min; seats <= players.max; seats++) {
    const { roles, hand } = dealFor(content, seats);
    if (cardsOf(roles).length < seats) return `there are too few role cards for ${seats} players`;
    if (cards < seats * hand) return `there are too few cards for ${seats} players`;
  }
  return undefined;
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
    .transform((content, context) => {
      const message = faultOf(content, edition);
      if (message) context.addIssue({ code: 'custom', message });
      return content;
    });
}

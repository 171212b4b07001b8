import * as z from 'zod';
import { at } from '../../list.ts';
import { deckSchema, goalsSchema, nameSchema, shapeSchema } from '../../tunnels/card-text.ts';
import type { Parts } from './parts.ts';
import { ROLES } from './roles.ts';
import type { Content, Deal } from './types.ts';

export const PLAYERS: { readonly min: number; readonly max: number } = { min: 2, max: 8 };
const MOST_LEVELS = 3;

export function dealFor({ deals }: Content, seats: number): Deal {
  return at(
    deals,
    deals.findIndex(({ upTo }) => seats <= upTo),
  );
}

/** How many cards of each level are in the pile after the deal. */
export function pileSizes(content: Content, seats: number): number[] {
  const { hand } = dealFor(content, seats);
  return content.levels.map(
    (level, index) =>
      Object.values(level).reduce((sum, count) => sum + count, 0) -
      content.removedPerLevel -
      seats * (hand[index] ?? 0),
  );
}

function faultOf(content: Content, parts: Parts): string | undefined {
  const walker = ['dwarf', ...parts.creatures.map(({ name }) => name)].find((name) => !content.steps[name]);
  if (walker) return `steps has no entry for ${walker}`;
  if (!content.deals.some(({ upTo }) => upTo >= PLAYERS.max)) return `no deal serves ${PLAYERS.max} players`;
  for (let seats = PLAYERS.min; seats <= PLAYERS.max; seats++) {
    const { roles, hand } = dealFor(content, seats);
    if (roles.length < seats) return `there are too few clan cards for ${seats} players`;
    if (hand.length > content.levels.length) return `the hand for ${seats} players names a level that is missing`;
    if (hand.every((count) => count === 0)) return `the hand for ${seats} players is empty`;
    const short = pileSizes(content, seats).findIndex((size) => size < 0);
    if (short >= 0) return `level ${short + 1} has too few cards for ${seats} players`;
  }
  return undefined;
}

export function contentSchema(parts: Parts): z.ZodType<Content> {
  const deal = z.strictObject({
    upTo: z.int().min(PLAYERS.min).max(PLAYERS.max),
    roles: z.array(z.enum(ROLES)).max(16),
    rolesShown: z.boolean(),
    goalDistance: z.int().min(1).max(20),
    hand: z.array(z.int().min(0).max(12)),
  });
  return z
    .strictObject({
      start: shapeSchema(parts),
      goals: goalsSchema(parts, 4),
      levels: z.array(deckSchema(parts)).min(1).max(MOST_LEVELS),
      removedPerLevel: z.int().min(0),
      gold: z.int().min(0).max(99),
      steps: z.record(nameSchema, z.int().min(1).max(20)),
      deals: z.array(deal).max(PLAYERS.max),
    })
    .transform((content, context) => {
      const message = faultOf(content, parts);
      if (message) context.addIssue({ code: 'custom', message });
      return content;
    });
}

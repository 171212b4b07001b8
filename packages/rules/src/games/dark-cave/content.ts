import * as z from 'zod';
import { at, byText } from '../../list.ts';
import { parseShape } from '../../tunnels/index.ts';
import { cardSchema, roleSchema, shapeSchema } from './card-text.ts';
import type { Parts } from './parts.ts';
import type { Card, Content, Deal } from './types.ts';

export const PLAYERS: { readonly min: number; readonly max: number } = { min: 2, max: 8 };
const MOST_LEVELS = 3;
const MOST_KINDS_A_LEVEL = 100;

/** A level's cards, in an order that does not depend on how its data was stored. */
export function cardsOfLevel(level: Readonly<Record<Card, number>>): Card[] {
  return Object.keys(level)
    .sort(byText)
    .flatMap((card) => Array.from({ length: level[card] ?? 0 }, () => card));
}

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

function levelSchema(parts: Parts): z.ZodType<Record<Card, number>> {
  const card = cardSchema(parts);
  // Two spellings of one card add up, where a record with rewritten keys would keep only the last.
  return z
    .record(z.string(), z.int().min(0).max(50))
    .refine((level) => Object.keys(level).length <= MOST_KINDS_A_LEVEL, `at most ${MOST_KINDS_A_LEVEL} kinds of card`)
    .transform((level, context) => {
      const counts: Record<Card, number> = {};
      for (const [text, count] of Object.entries(level)) {
        const { data, error } = card.safeParse(text);
        if (data === undefined) context.addIssue({ code: 'custom', path: [text], message: error?.issues[0]?.message });
        else counts[data] = (counts[data] ?? 0) + count;
      }
      return counts;
    });
}

function canBeEnteredFromAnySide(text: string): boolean {
  const { N, E, S, W } = parseShape(text).open;
  return (N ?? S) !== undefined && (E ?? W) !== undefined;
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
  const name = z.string().regex(/^[a-z]{1,20}$/, 'expected a name of at most 20 small letters');
  const goal = shapeSchema(parts).refine(canBeEnteredFromAnySide, 'a goal needs an edge N or S, and an edge E or W');
  const deal = z.strictObject({
    upTo: z.int().min(PLAYERS.min).max(PLAYERS.max),
    roles: z.array(roleSchema).max(16),
    rolesShown: z.boolean(),
    goalDistance: z.int().min(1).max(20),
    hand: z.array(z.int().min(0).max(12)),
  });
  return z
    .strictObject({
      start: shapeSchema(parts),
      goals: z.record(name, goal).refine((goals) => Object.keys(goals).length === 4, 'there are four goals'),
      levels: z.array(levelSchema(parts)).min(1).max(MOST_LEVELS),
      removedPerLevel: z.int().min(0),
      gold: z.int().min(0).max(99),
      steps: z.record(name, z.int().min(1).max(20)),
      deals: z.array(deal).max(PLAYERS.max),
    })
    .transform((content, context) => {
      const message = faultOf(content, parts);
      if (message) context.addIssue({ code: 'custom', message });
      return content;
    });
}

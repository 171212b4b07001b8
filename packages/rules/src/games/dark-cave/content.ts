import * as z from 'zod';
import { objectingTo, type Slip } from '../../input-error.ts';
import { at, distinct, without } from '../../list.ts';
import { rememberedFor } from '../../remembered.ts';
import { deckSchema, goalsSchema, nameSchema, shapeSchema } from '../../tunnels/card-text.ts';
import { isExitGoal } from './claims.ts';
import type { Parts } from './parts.ts';
import { ROLES } from './roles.ts';
import type { Content, Deal } from './types.ts';

export const PLAYERS: { readonly min: number; readonly max: number } = { min: 2, max: 8 };
const MOST_LEVELS = 3;
const EXIT = 'exit';

export function dealFor({ deals }: Content, seats: number): Deal {
  return at(
    deals,
    deals.findIndex(({ upTo }) => seats <= upTo),
  );
}

const levelSizes = rememberedFor(({ levels }: Content) =>
  levels.map((level) => Object.values(level).reduce((sum, count) => sum + count, 0)),
);

/** How many cards of each level are in the pile after the deal. */
export function pileSizes(content: Content, seats: number): number[] {
  const { hand } = dealFor(content, seats);
  return levelSizes(content).map((size, index) => size - content.removedPerLevel - seats * (hand[index] ?? 0));
}

function* slipsIn(content: Content, parts: Parts): Generator<Slip> {
  const walkers = ['dwarf', ...parts.creatures.map(({ name }) => name)];
  for (const name of walkers)
    if (!content.steps[name]) yield { place: ['steps'], reason: `steps has no entry for ${name}` };
  for (const name of without(Object.keys(content.steps), walkers)) {
    yield { place: ['steps', name], reason: `nothing of that name moves; there are ${walkers.join(', ')}` };
  }
  for (const name of distinct([EXIT, ...Object.keys(content.goals)])) {
    if (isExitGoal(content, name) === (name === EXIT)) continue;
    yield { place: ['goals', name], reason: `one goal is named ${EXIT}, and it alone has a space with +${EXIT}` };
  }
  let seats = PLAYERS.min;
  for (const [index, { upTo, roles, hand }] of content.deals.entries()) {
    const slip = (key: string, reason: string): Slip => ({ place: ['deals', index, key], reason });
    if (upTo < seats) yield slip('upTo', 'the deals go from the fewest players to the most');
    else if (roles.length < upTo)
      yield slip('roles', `there are too few clan cards for ${Math.max(seats, roles.length + 1)} players`);
    else if (hand.length > content.levels.length)
      yield slip('hand', `the hand for ${upTo} players names a level that is missing`);
    else if (hand.every((count) => count === 0)) yield slip('hand', `the hand for ${upTo} players is empty`);
    else {
      const short = pileSizes(content, upTo).findIndex((size) => size < 0);
      const reason = `level ${short + 1} has too few cards for ${upTo} players`;
      if (short >= 0) yield { place: ['levels', short], reason, or: [['deals', index, 'hand'], ['removedPerLevel']] };
    }
    seats = Math.max(seats, upTo + 1);
  }
  if (seats <= PLAYERS.max) yield { place: ['deals'], reason: `no deal serves ${PLAYERS.max} players` };
}

export function contentSchema(parts: Parts): z.ZodType<Content> {
  const deal = z.strictObject({
    upTo: z.int().min(PLAYERS.min).max(PLAYERS.max).describe('The most players that this deal is for.'),
    roles: z.array(z.enum(ROLES)).max(16).describe('The clan cards. Those left over are set aside.'),
    rolesShown: z.boolean().describe('Whether the clan cards lie face up.'),
    goalDistance: z.int().min(1).max(20).describe('How many cards from the start the goals lie, both ways.'),
    hand: z.array(z.int().min(0).max(12)).describe('How many cards of each level a hand starts with.'),
  });
  return z
    .strictObject({
      start: shapeSchema(parts).describe('The shape of the start card.'),
      goals: goalsSchema(parts, 4).describe('The four goals: name and shape.'),
      levels: z
        .array(deckSchema(parts))
        .min(1)
        .max(MOST_LEVELS)
        .describe('For each level of the pile: card and count.'),
      removedPerLevel: z.int().min(0).describe('How many cards of each level are set aside unseen.'),
      gold: z.int().min(0).max(99).describe('What each dwarf starts with.'),
      steps: z.record(nameSchema, z.int().min(1).max(20)).describe('Steps a turn, for the dwarf and each creature.'),
      deals: z.array(deal).max(PLAYERS.max).describe('The set-up, by the number of players.'),
    })
    .transform(objectingTo((content) => slipsIn(content, parts)));
}

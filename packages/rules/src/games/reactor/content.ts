import * as z from 'zod';
import { SENSOR_RANGE } from './map.ts';
import type { Card, CardName, Content, Faction } from './types.ts';

export const FACTIONS = ['church', 'dwarves', 'elves', 'ossuarium'] as const;

const MOST_CARDS = 100;

export const cardNameSchema: z.ZodString = z.string().regex(/^[a-z][a-z-]{0,19}$/, 'not the name of a card');
const upTo = (most: number) => z.int().min(0).max(most).default(0);

const cardSchema = z
  .strictObject({
    kind: z.enum(['melee', 'ranged', 'action', 'reaction']),
    cost: upTo(9),
    burn: upTo(9),
    damage: upTo(20),
    range: upTo(20),
    aim: upTo(5),
    sure: z.boolean().default(false),
    pierce: z.boolean().default(false),
    bleed: upTo(3),
    slow: upTo(4),
    drain: upTo(9),
    steps: upTo(6),
    // No farther than the sensors reach, so that under `sweep` it never meets one who hides.
    blink: upTo(SENSOR_RANGE),
    brace: upTo(9),
    armour: upTo(3),
    draw: upTo(6),
    block: upTo(20),
    thorns: upTo(9),
  })
  .refine(({ kind, cost }) => (kind === 'reaction') === (cost === 0), 'reactions are free, and no other card is');

const armySchema = z.strictObject({
  sp: z.int().min(1).max(9),
  returns: upTo(6),
  deck: z
    .record(cardNameSchema, z.int().min(1).max(MOST_CARDS))
    .refine((deck) => cardsIn(deck).length <= MOST_CARDS, `a deck has at most ${MOST_CARDS} cards`)
    .refine((deck) => cardsIn(deck).length > 0, 'a deck has at least one card'),
});

export const contentSchema: z.ZodType<Content> = z
  .strictObject({ cards: z.record(cardNameSchema, cardSchema), factions: z.record(z.enum(FACTIONS), armySchema) })
  .superRefine(({ cards, factions }, context) => {
    for (const faction of FACTIONS) {
      for (const name of Object.keys(factions[faction].deck).filter((card) => !Object.hasOwn(cards, card))) {
        context.addIssue({ code: 'custom', path: ['factions', faction, 'deck', name], message: 'no such card' });
      }
    }
  });

function cardsIn(deck: Readonly<Record<CardName, number>>): CardName[] {
  // Sorted, since a store need not keep the order of keys.
  return Object.keys(deck)
    .sort()
    .flatMap((name) => Array<CardName>(deck[name] ?? 0).fill(name));
}

export function deckOf(content: Content, faction: Faction): CardName[] {
  return cardsIn(content.factions[faction].deck);
}

/** A card that is known to be in the game. */
export function cardOf({ cards }: Content, name: CardName): Card {
  const card = Object.hasOwn(cards, name) ? cards[name] : undefined;
  if (!card) throw new RangeError(`There is no card ${name}.`);
  return card;
}

export function isAttack({ kind }: Card): boolean {
  return kind === 'melee' || kind === 'ranged';
}

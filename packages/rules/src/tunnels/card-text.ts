import * as z from 'zod';
import { InputError, keySpelledBy, readWith } from '../input-error.ts';
import type { Card } from './cards.ts';
import { canBeReachedFromAnySide } from './goals.ts';
import { cardOfShape, parseShape } from './shape.ts';

interface Names {
  has(name: string): boolean;
  keys(): Iterable<string>;
}

/** The names that one game knows. */
export interface Vocabulary {
  readonly actions: Names;
  readonly features: Names;
}

const MOST_KINDS = 100;
const MOST_COPIES = 50;

/** A shape as it lies, whose features this game has. Throws an `InputError`. */
export function readShape({ features }: Vocabulary, text: string): string {
  const shape = parseShape(text);
  const unknown = shape.spaces.flatMap((space) => space.features).find((name) => !features.has(name));
  if (unknown === undefined) return shape.text;
  const known = [...features.keys()].join(', ') || 'none';
  throw new InputError([], `"${unknown}" is not a feature of this game, which has ${known}`);
}

/** The one name of an action or a path card. Throws an `InputError`. */
export function readCard(vocabulary: Vocabulary, text: string): Card {
  const name = text.normalize('NFKC').replace(/\s+/g, '').toLowerCase();
  if (vocabulary.actions.has(name)) return name;
  if (/^[a-z-]+$/.test(name) && /[^nesw-]/.test(name)) {
    throw new InputError([], `"${name}" is neither a shape nor one of ${[...vocabulary.actions.keys()].join(', ')}`);
  }
  return cardOfShape(readShape(vocabulary, text));
}

export function shapeSchema(vocabulary: Vocabulary): z.ZodType<string> {
  return readWith((text) => readShape(vocabulary, text));
}

export function cardSchema(vocabulary: Vocabulary): z.ZodType<Card> {
  return readWith((text) => readCard(vocabulary, text));
}

export const nameSchema: z.ZodString = z.string().regex(/^[a-z][a-z-]{0,19}$/, 'expected at most 20 small letters');

/** Name → shape. */
export function goalsSchema(vocabulary: Vocabulary, count: number): z.ZodType<Record<string, string>> {
  const goal = shapeSchema(vocabulary).refine(
    canBeReachedFromAnySide,
    'a goal needs an edge N or S, and an edge E or W',
  );
  return z.record(nameSchema, goal).refine((goals) => Object.keys(goals).length === count, `there are ${count} goals`);
}

/** Two spellings of one card add up, where a record with rewritten keys would keep only the last. */
export function deckSchema(vocabulary: Vocabulary): z.ZodType<Record<Card, number>> {
  const card = cardSchema(vocabulary);
  return z
    .record(
      keySpelledBy((text) => readCard(vocabulary, text)),
      z.int().min(0).max(MOST_COPIES),
    )
    .refine((deck) => Object.keys(deck).length <= MOST_KINDS, `at most ${MOST_KINDS} kinds of card`)
    .transform((deck, context) => {
      const counts: Record<Card, number> = {};
      for (const [text, count] of Object.entries(deck)) {
        const { data, error } = card.safeParse(text);
        if (data === undefined) context.addIssue({ code: 'custom', path: [text], message: error?.issues[0]?.message });
        else counts[data] = (counts[data] ?? 0) + count;
      }
      return counts;
    });
}

import * as z from 'zod';
import { faultsOfContent } from './content-faults.ts';
import type { Adventure, Content, CreatureData } from './content-types.ts';
import { TRACK_END } from './encounter.ts';
import type { Parts } from './parts.ts';
import type { Text } from './types.ts';

const LIMITS = { title: 80, text: 1200, choice: 160, passages: 200, entries: 100, adventures: 50 };

/** Names that every object has are left out, so that looking an id up finds only what was written. */
const ID = z
  .string()
  .regex(
    /^(?!constructor$)[a-z][a-z0-9-]{0,39}$/,
    'expected up to 40 small letters, digits and hyphens, a letter first',
  );

function table<Value>(value: z.ZodType<Value>, most: number = LIMITS.entries): z.ZodType<Record<string, Value>> {
  return z.record(ID, value).refine((all) => Object.keys(all).length <= most, `expected at most ${most} entries`);
}

/** Plain text stands for English. */
function text(most: number): z.ZodType<Text> {
  const words = z.string().trim().min(1).max(most);
  const byLanguage = z
    .object({ en: words }, 'expected text, or texts by language with "en" among them')
    .catchall(words)
    .refine((all) => Object.keys(all).length <= 20, 'expected at most 20 languages')
    .refine(
      (all) => Object.keys(all).every((tag) => /^[a-z]{2,3}(-\w{2,8})?$/.test(tag)),
      'expected language tags such as "de"',
    );
  return z.preprocess((input) => (typeof input === 'string' ? { en: input } : input), byLanguage);
}

function scaled(least: number, most: number): z.ZodType<number | number[]> {
  const one = z.int().min(least).max(most);
  return z.union(
    [one, z.array(one).length(4)],
    `expected a number from ${least} to ${most}, or four of them for 3 to 6 players`,
  );
}

const RULES = [
  'last',
  'front-half',
  'first-hitter',
  'hardest',
  'softest',
  'leader',
  'weakest',
  'richest',
  'everyone',
  'nobody',
] as const;
const prey = z.union(
  [z.int().min(1).max(6), z.enum(RULES)],
  `expected an initiative number or one of ${RULES.join(', ')}`,
);
const name = text(LIMITS.title).optional();
const prestige = z.int().min(-20).max(20);
const bonus = z.int().min(0).max(20);

const creature = z.strictObject({
  life: scaled(1, 2000),
  prestige,
  prey,
  damage: scaled(0, 100),
  name,
  look: ID.optional(),
});
export const creatureSchema: z.ZodType<CreatureData> = creature;

const encounter = z.strictObject({
  creatures: z.array(ID).max(8).default([]),
  rule: ID.optional(),
  name,
  final: z.boolean().optional(),
});
const traveller = z.strictObject({ look: ID, name, life: z.int().min(1).max(500), damage: z.int().min(0).max(100) });
const way = z.strictObject({ to: ID, if: ID.optional(), unless: ID.optional() });

const passage = z.strictObject({
  title: text(LIMITS.title),
  text: text(LIMITS.text),
  sets: ID.optional(),
  effects: z
    .array(
      z.strictObject({
        who: z.union(
          [prey, z.literal('traveller')],
          `expected "traveller", an initiative number or one of ${RULES.join(', ')}`,
        ),
        life: z.int().min(-100).max(100).optional(),
        prestige: prestige.optional(),
      }),
    )
    .max(8)
    .optional(),
  encounter: ID.optional(),
  bonus: bonus.optional(),
  next: z.preprocess((input) => (typeof input === 'string' ? [{ to: input }] : input), z.array(way).max(8)).optional(),
  choices: z
    .array(way.extend({ text: text(LIMITS.choice) }))
    .max(6)
    .optional(),
  ending: z.enum(['prestige', 'favour', 'life', 'survivors', 'nobody']).optional(),
});

const adventure: z.ZodType<Adventure> = z.strictObject({
  format: z.literal(1, 'this build reads adventure format 1'),
  title: text(LIMITS.title),
  start: ID,
  traveller: traveller.optional(),
  creatures: table(creature.partial()).optional(),
  encounters: table(encounter).optional(),
  passages: table(passage, LIMITS.passages),
});

export function contentSchema(parts: Parts): z.ZodType<Content> {
  return z
    .strictObject({
      deck: table(z.int().min(0).max(50)),
      bonuses: z.array(bonus).min(1).max(20),
      creatures: table(creature),
      encounters: table(encounter),
      events: table(
        z.strictObject({
          track: z.array(z.int().min(1).max(TRACK_END)).max(TRACK_END),
          starred: z.boolean().optional(),
        }),
      ),
      relics: z.array(ID).max(LIMITS.entries),
      quest: traveller,
      adventures: table(adventure, LIMITS.adventures),
      adventure: adventure.nullable(),
    })
    .superRefine(
      (content, context) => {
        for (const [path, message] of faultsOfContent(parts, content))
          context.addIssue({ code: 'custom', path, message });
      },
      { when: ({ issues }) => issues.length === 0 },
    );
}

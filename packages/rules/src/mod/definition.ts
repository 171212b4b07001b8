import * as z from 'zod';
import { isPlainObject } from '../canonical-json.ts';
import { MAX_SEATS } from '../match/record.ts';
import { callable, ModError, slipsAgainst } from './fault.ts';
import { pictureSchema, svgSchema } from './picture.ts';
import { asWritten, read } from './spelling.ts';
import { kitSchema } from './table/definition.ts';
import type { GameMod, Mod } from './types.ts';

export const MOD_NAME: RegExp = /^[a-z0-9][a-z0-9-]{0,39}$/;
const MOST_BOTS = 10;
const MOST_PARTS = 50;
const MOST_QUESTIONS = 10;
/** The front page fetches every game's cover. */
const MOST_COVER = 20_000;

function words(most: number): z.ZodType {
  const text = z.string().min(1).max(most);
  const languages = z.record(z.string().regex(/^[a-z]{2,3}(-[A-Za-z]+)*$/, 'expected a language, as in "de"'), text);
  const inEnglish = languages.refine((all) => 'en' in all, 'the English text, "en", is missing');
  return z.union([text, inEnglish], {
    error: ({ input }) => (input === undefined ? undefined : 'expected text, or text by language'),
  });
}

const schema = z.custom((value) => isPlainObject(value) && 'safeParse' in value, 'expected a zod schema');
const name = z.string().regex(MOD_NAME, 'expected at most 40 small letters, digits and hyphens');

const about = {
  format: z.literal(1, 'this build reads mods of format 1').optional(),
  title: words(60).describe("The mod's name in the lobby."),
  about: words(300).optional().describe('A sentence for the lobby.'),
};

/** A data file, but for its `content`, which the parent's schema is the judge of. */
export const dataSchema: z.ZodObject = z.strictObject({
  $schema: z.string().optional(),
  ...about,
  parent: name.describe('The id of the game that it changes.'),
  content: z.unknown().optional(),
});

const part = z.looseObject({
  kind: z.string(),
  name: z.string().regex(/^[a-z]{2,20}$/, 'expected 2 to 20 small letters'),
  title: words(40),
  does: words(300),
  svg: svgSchema(),
  says: z.record(name, words(300)).optional(),
});

const bots = z
  .record(name, z.union([callable, z.looseObject({ move: callable })], 'expected a bot, or a function that makes one'))
  .refine((all) => Object.keys(all).length <= MOST_BOTS, `a mod brings at most ${MOST_BOTS} bots`);

const variantSchema = dataSchema.extend({ parts: z.array(part).max(MOST_PARTS).optional(), bots: bots.optional() });

const functions = (names: string): Record<string, z.ZodType> =>
  Object.fromEntries(names.split(' ').map((each) => [each, callable]));
const seats = z.int().min(1).max(MAX_SEATS);

const gameModSchema = z.strictObject({
  ...about,
  game: z.looseObject({
    id: name,
    version: z.int().min(1),
    players: z.object({ min: seats, max: seats }).refine(({ min, max }) => min <= max, 'min is above max'),
    options: schema,
    content: z.object({ schema, standard: z.json() }),
    ...functions('setup waiting timing apply outcome stop shared own moves imagine scramble appearance shown census'),
    ...functions('parseMove makeMove claims isTrue'),
    payoff: callable.optional(),
    hasWindows: z.boolean().optional(),
    questions: z
      .array(z.object({ name, isAsked: callable, answers: z.record(name, callable) }))
      .max(MOST_QUESTIONS)
      .optional(),
    scenario: z.object(functions('arrange position normalise draw')),
  }),
  help: words(10_000).optional(),
  credit: words(300).optional(),
  cover: pictureSchema(MOST_COVER).optional(),
  minutes: z.int().min(1).max(999).optional(),
  table: kitSchema(words(300)).optional(),
  perSeat: z.array(z.string()).optional(),
  ...z.object(functions('bot prompt describeMove describeEvent describeClaim')).partial().shape,
});

export function isGameMod(mod: Mod): mod is GameMod {
  return 'game' in mod;
}

/** Such a mod changes no rule, so no host chooses it, no match records it and no page loads it. */
export function hasOnlyBots(mod: Mod): boolean {
  return !isGameMod(mod) && mod.bots !== undefined && mod.content === undefined && !mod.parts?.length;
}

/** What a data file holds, as people write it. Throws a `ModError`. */
export function readDataMod(mod: string, data: unknown): Mod {
  const reading = read(dataSchema, data);
  const slips = slipsAgainst(dataSchema, reading.value).map((slip) => ({
    ...slip,
    place: asWritten(reading, slip.place),
  }));
  const faults = [...reading.slips, ...slips].map((slip) => ({ ...slip, mod }));
  if (faults.length > 0) throw new ModError(faults);
  return reading.value as Mod;
}

/** What a module exports as its default: a mod, or a bare game. Throws a `ModError`. */
export function readCodeMod(mod: string, exported: unknown): Mod {
  if (!isPlainObject(exported)) throw new ModError([{ mod, place: [], reason: 'its default export is not a mod' }]);
  const definition = 'setup' in exported ? { title: exported['id'], game: exported } : exported;
  const slips = slipsAgainst('game' in definition ? gameModSchema : variantSchema, definition);
  if (slips.length > 0) throw new ModError(slips.map((slip) => ({ ...slip, mod })));
  return definition as unknown as Mod;
}

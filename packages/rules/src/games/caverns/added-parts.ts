// What a mod adds to Caverns: a built-in part's form, with words and a picture, and a `name` where that has an `id`.
import * as z from 'zod';
import { InputError } from '../../input-error.ts';
import { callable, slipsAgainst } from '../../mod/fault.ts';
import type { Part as ModPart } from '../../mod/part.ts';
import { isTask } from './agenda.ts';
import { creatureSchema } from './content.ts';
import type { Content, CreatureData } from './content-types.ts';
import { loner } from './lair.ts';
import type { ActionCard, AttackCard, EncounterRule, Hooks, Parts, Possession } from './parts.ts';

type Added<Form, Kind> = Omit<Form, 'id' | 'kind' | 'honoursTheDead'> & ModPart & { readonly kind: Kind };

export type AttackPart = Added<AttackCard, 'attack'>;
export type ActionPart = Added<ActionCard, 'action'>;
export type ItemPart = Added<Possession, 'item'>;
export type RelicPart = Added<Possession, 'relic'>;
/** It is met alone, and its hooks are the rule of that fight. */
export type CreaturePart = Added<EncounterRule, 'creature'> & { readonly figures: CreatureData };

type AddedPart = AttackPart | ActionPart | ItemPart | RelicPart | CreaturePart;

/** All that one edition of the game is made of. */
export interface Box {
  readonly parts: Parts;
  readonly standard: Content;
  /** The mods' parts, with their words and pictures. */
  readonly added: ReadonlyMap<string, ModPart>;
}

const hook = callable.optional();
const hooks = {
  begin: hook,
  order: hook,
  attacks: hook,
  allSet: hook,
  damage: hook,
  wards: hook,
  landed: hook,
  slain: hook,
  prepare: hook,
  strikes: hook,
  struck: hook,
  harm: hook,
  harmed: hook,
  died: hook,
  resolved: hook,
  handSize: hook,
  spurns: hook,
  roundEnd: hook,
  end: hook,
} satisfies Record<keyof Hooks, unknown>;

/** Strict, since a hook with a mistyped name would never run. The words and the picture have been checked by now. */
const anyPart = z.strictObject({
  name: z.string(),
  title: z.unknown(),
  does: z.unknown(),
  svg: z.string(),
  says: z.unknown().optional(),
  lasting: z.strictObject(hooks).optional(),
  summons: z.array(z.string()).max(8).optional(),
  resume: hook,
  answered: hook,
});
const MOMENTS = ['before', 'after', 'answer', 'attack'] as const;
const factor = z.number().min(0).max(10).optional();

const partSchema = z.discriminatedUnion(
  'kind',
  [
    anyPart.extend({
      kind: z.literal('attack'),
      damage: z.int().min(0).max(500),
      aims: hook,
      factor: hook,
      nextFactor: factor,
      landed: hook,
      strikes: hook,
    }),
    anyPart.extend({
      kind: z.literal('action'),
      when: z.array(z.enum(MOMENTS)).min(1),
      aims: callable,
      factor,
      play: callable,
    }),
    anyPart
      .extend({
        kind: z.enum(['item', 'relic']),
        prestige: z.int().min(-20).max(20).optional(),
        held: z.strictObject(hooks).optional(),
        when: z.array(z.enum([...MOMENTS, 'set', 'camp'])).optional(),
        aims: hook,
        use: hook,
      })
      .refine(({ when, use }) => !when === !use, { path: ['use'], error: '"when" and "use" go together' }),
    anyPart.extend({
      kind: z.literal('creature'),
      figures: creatureSchema,
      tampers: z.boolean().optional(),
      muster: hook,
      rally: hook,
      ...hooks,
    }),
  ],
  'expected attack, action, item, relic or creature',
);

/** Moves, questions, effects and causes go by these names. */
const RESERVED = [
  'as set play use ready pass hold shield challenge discard choose',
  'gift read vote kill bonus petrified traveller story quest',
].flatMap((names) => names.split(' '));

/** There is one of each creature and relic, so they come into play by themselves. A card needs a count in the deck. */
export function boxWith({ parts, standard, added }: Box, unchecked: ModPart): Box {
  const [slip] = slipsAgainst(partSchema, unchecked);
  if (slip) throw new InputError(slip.place, slip.reason);
  const part = unchecked as AddedPart;
  const { name: id } = part;
  const { creatures, encounters, relics } = standard;
  if (parts.has(id) || id in creatures || id in encounters || RESERVED.includes(id) || isTask(id))
    throw new InputError(['name'], `clashes with Caverns, which has "${id}" already`);

  const box = { added: new Map(added).set(id, part) };
  if (part.kind !== 'creature') {
    const content = part.kind === 'relic' ? { ...standard, relics: [...relics, id] } : standard;
    return { ...box, parts: new Map(parts).set(id, { ...part, id }), standard: content };
  }
  const lair = loner({ id, figures: creatureSchema.parse(part.figures) });
  return {
    ...box,
    parts: new Map(parts).set(id, { ...part, id, kind: 'fight' }),
    standard: {
      ...standard,
      creatures: { ...creatures, ...lair.creatures },
      encounters: { ...encounters, [id]: lair.encounter },
    },
  };
}

import * as z from 'zod';
import { callable } from '../../mod/fault.ts';
import type { Part } from '../../mod/types.ts';
import { checkPart } from '../../tunnels/added-parts.ts';
import { creatureCard } from './creatures.ts';
import { type ActionCard, type Aim, type CreatureKind, type Feature, feature, type Parts } from './parts.ts';

/** A mod's action card: a built-in one's form, with its words and its picture. It may object with a key of `says`. */
export interface ActionPart<Kind extends Aim = Aim> extends ActionCard<Kind, string>, Part {
  readonly kind: 'action';
}

/** The card that summons it comes with it. How far it moves is content: `steps`. */
export interface CreaturePart extends CreatureKind, Part {
  readonly kind: 'creature';
}

export interface FeaturePart extends Partial<Omit<Feature, 'name'>>, Part {
  readonly kind: 'feature';
}

export type CavePart = ActionPart | CreaturePart | FeaturePart;

const count = z.int().min(0).max(9);
const partSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('action'),
      aims: z.array(z.enum(['seat', 'cell', 'space', 'edge'])).min(1),
      objection: callable,
      play: callable,
    }),
    z.object({ kind: z.literal('creature'), harm: callable }),
    z.object({
      kind: z.literal('feature'),
      toll: z.object({ cards: count, gold: count }).optional(),
      appear: callable.optional(),
      enter: callable.optional(),
    }),
  ],
  'expected action, creature or feature',
);

/** The words of moves, and of other things in the cave. */
const RESERVED = 'lay discard step take cut halt end defend endure stop dwarf path water goal gold'.split(' ');

/** Throws an `InputError`. */
export function partsWith(parts: Parts, unchecked: Part): Parts {
  const { name } = unchecked;
  const isTaken = parts.actions.has(name) || parts.features.has(name) || RESERVED.includes(name);
  checkPart(unchecked, partSchema, 'The Dark Cave', isTaken);
  const part = unchecked as CavePart;

  const added = new Map(parts.added).set(name, part);
  if (part.kind === 'feature') return { ...parts, added, features: new Map(parts.features).set(name, feature(part)) };
  if (part.kind === 'action') return { ...parts, added, actions: new Map(parts.actions).set(name, part) };
  const actions = new Map(parts.actions).set(name, creatureCard(part));
  return { ...parts, added, actions, creatures: [...parts.creatures, part] };
}

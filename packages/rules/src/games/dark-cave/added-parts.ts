import * as z from 'zod';
import { callable } from '../../mod/fault.ts';
import type { Part } from '../../mod/part.ts';
import { checkPart } from '../../tunnels/added-parts.ts';
import { creatureCard } from './creatures.ts';
import { type CavePart, feature, type Parts } from './parts.ts';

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

/** Names that a mod's part cannot have, because moves or other things in the cave already use them. */
const RESERVED = 'lay discard step take cut halt end defend endure stop dwarf path water goal gold'.split(' ');

/** Adds a mod's part. Throws an `InputError` if it is malformed or its name is taken. */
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

import * as z from 'zod';
import { InputError, readWith } from '../../input-error.ts';
import { cardOfShape, parseShape } from '../../tunnels/index.ts';
import type { Parts } from './parts.ts';
import { ROLES } from './roles.ts';
import type { Card, Role } from './types.ts';

/** A shape as it lies, whose features this game has. Throws an `InputError`. */
export function readShape({ features }: Parts, text: string): string {
  const shape = parseShape(text);
  const unknown = shape.spaces.flatMap((space) => space.features).find((name) => !features.has(name));
  if (unknown === undefined) return shape.text;
  throw new InputError([], `"${unknown}" is not a feature of this game, which has ${[...features.keys()].join(', ')}`);
}

/** The one name of an action or a path card. Throws an `InputError`. */
export function readCard(parts: Parts, text: string): Card {
  const name = text.trim().toLowerCase();
  if (parts.actions.has(name)) return name;
  if (/^[a-z]+$/.test(name) && /[^nesw]/.test(name)) {
    throw new InputError([], `"${name}" is neither a shape nor one of ${[...parts.actions.keys()].join(', ')}`);
  }
  return cardOfShape(readShape(parts, text));
}

export const shapeSchema = (parts: Parts): z.ZodType<string> => readWith((text) => readShape(parts, text));
export const cardSchema = (parts: Parts): z.ZodType<Card> => readWith((text) => readCard(parts, text));
export const roleSchema: z.ZodType<Role> = z.string().trim().toLowerCase().pipe(z.enum(ROLES));

import * as z from 'zod';
import { isPlainObject } from '../canonical-json.ts';
import type { Game } from '../game.ts';
import { dataSchema } from './definition.ts';
import { ADD, ALL, REPLACE } from './edits.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const SETTINGS = { io: 'input', unrepresentable: 'any', target: 'draft-7' } as const;

/** The schema of the differences from `base`, given that of a whole value. */
function differences(whole: unknown, base: unknown): unknown {
  if (!isPlainObject(whole)) return whole;
  const { description, properties, additionalProperties, items, type } = whole as JsonSchema;
  const described = description === undefined ? {} : { description };
  if (Array.isArray(base) && isPlainObject(items)) {
    const item = differences(items, base[0]);
    const byPlace = {
      type: 'object',
      properties: { [ALL]: item, [ADD]: { type: 'array', items } },
      patternProperties: { '^[1-9][0-9]*$': item },
      additionalProperties: false,
    };
    return { ...described, anyOf: [whole, byPlace] };
  }
  if (type !== 'object' || !isPlainObject(base)) return whole;
  const named = Object.entries(properties ?? {}).map(([key, part]) => [key, differences(part, base[key])] as const);
  const entry = isPlainObject(additionalProperties) && differences(additionalProperties, Object.values(base)[0]);
  return {
    ...described,
    type,
    properties: { ...Object.fromEntries(named), [REPLACE]: { type: 'boolean' } },
    additionalProperties: entry && { anyOf: [entry, { type: 'null' }] },
  };
}

/** For editors: the form of a data mod of one game. It asks for the clean spelling, and leaves the rest to the check. */
export function jsonSchemaOf({ id, content }: Game): object {
  const file = z.toJSONSchema(dataSchema, SETTINGS);
  const { $schema: _, definitions, ...whole } = z.toJSONSchema(content.schema, SETTINGS);
  const properties = { ...file.properties, parent: { const: id }, content: differences(whole, content.standard) };
  return { ...file, title: `A data mod of ${id}`, properties, definitions };
}

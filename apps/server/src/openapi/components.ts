import * as z from 'zod';

/** The schemas that have a name in the OpenAPI document. */
export const components: z.core.$ZodRegistry<{ id: string }> = z.registry<{ id: string }>();

/** A schema for each field, the optional ones too. A field that is added to the type alone does not compile. */
export type Fields<Type> = { readonly [Key in keyof Required<Type>]: z.ZodType<Type[Key]> };

export const count: z.ZodType<number> = z.int().nonnegative();
export const time: z.ZodType<string> = z.string().meta({ format: 'date-time' });
export const yes: z.ZodType<true | undefined> = z.literal(true).optional();
export const next: z.ZodType<string | null> = z
  .string()
  .nullable()
  .describe('The `after` of the next page; null on the last.');

export function objectOf<Type>(fields: Fields<Type>): z.ZodType<Type> {
  return z.object(fields) as z.ZodType<Type>;
}

export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  components.add(schema, { id });
  return schema;
}

export function component<Type>(id: string, fields: Fields<Type>): z.ZodType<Type> {
  return named(id, objectOf<Type>(fields));
}

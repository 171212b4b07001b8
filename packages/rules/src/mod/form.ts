import type * as z from 'zod';

type Schema = z.core.$ZodType;

/** What a schema takes, with its wrappers off: enough to read a person's spelling by it, or to draw a form. */
export type Form =
  | { readonly type: 'object'; readonly shape: Readonly<Record<string, Schema>>; readonly rest: Schema | undefined }
  | { readonly type: 'record'; readonly key: Schema; readonly value: Schema }
  | { readonly type: 'list'; readonly items: readonly Schema[]; readonly rest: Schema | undefined }
  | { readonly type: 'choice'; readonly values: readonly unknown[] }
  | { readonly type: 'union'; readonly options: readonly Schema[] }
  | {
      readonly type: 'number';
      readonly isWhole: boolean;
      readonly least: number | undefined;
      readonly most: number | undefined;
    }
  | { readonly type: 'boolean' | 'string' | 'other' };

export function formOf(schema: Schema | undefined): Form {
  if (!schema) return { type: 'other' };
  const { def, values } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return formOf(def.innerType);
  switch (def.type) {
    case 'lazy':
      return formOf(def.getter());
    case 'pipe':
      return formOf(def.in._zod.def.type === 'transform' ? def.out : def.in);
    case 'object':
      return {
        type: 'object',
        shape: def.shape,
        rest: def.catchall?._zod.def.type === 'never' ? undefined : def.catchall,
      };
    case 'record':
      return { type: 'record', key: def.keyType, value: def.valueType };
    case 'array':
      return { type: 'list', items: [], rest: def.element };
    case 'tuple':
      return { type: 'list', items: def.items, rest: def.rest ?? undefined };
    case 'enum':
    case 'literal':
      return { type: 'choice', values: [...(values ?? [])] };
    case 'union':
      return { type: 'union', options: def.options };
    case 'number': {
      const { minValue, maxValue, isInt } = schema as z.ZodNumber;
      return { type: 'number', isWhole: isInt, least: minValue ?? undefined, most: maxValue ?? undefined };
    }
    default:
      return { type: def.type === 'boolean' || def.type === 'string' ? def.type : 'other' };
  }
}

/** The schema of what lies under a key or at an index. */
export function schemaAt(form: Form, key: string | number): Schema | undefined {
  if (form.type === 'object') return Object.hasOwn(form.shape, key) ? form.shape[key] : form.rest;
  if (form.type === 'record') return form.value;
  return form.type === 'list' ? (form.items[Number(key)] ?? form.rest) : undefined;
}

export function accepts(schema: Schema | undefined, value: unknown): boolean {
  return (schema as z.ZodType | undefined)?.safeParse(value).success ?? false;
}

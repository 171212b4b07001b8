import type * as z from 'zod';
import { isPlainObject } from '../canonical-json.ts';
import { InputError, isNearMiss, type Place, type Slip, spellerOf } from '../input-error.ts';
import { accepts, type Form, formOf, schemaAt } from './form.ts';

type Schema = z.core.$ZodType | undefined;

/** A value as its schema spells it. */
export interface Reading {
  readonly value: unknown;
  readonly slips: readonly Slip[];
  /** For each key or index of the value: how it was written, and its own reading. */
  readonly within: ReadonlyMap<PropertyKey, readonly [PropertyKey, Reading]>;
}

const NOTHING: Reading['within'] = new Map();
const ANSWERS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** `Goal Distance`, `goal_distance` and `goalDistance` are one word. */
export function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\w)[\s_-]+(?=\w)/g, '')
    .trim();
}

function among(names: readonly string[], written: string): string | undefined {
  return names.includes(written) ? written : names.find((name) => folded(name) === folded(written));
}

/** The one spelling of a key. `known` are those that the parent has there. Throws an `InputError`. */
function readKey(form: Form, written: string, known: readonly string[] = []): string {
  if (written === '__proto__') throw new InputError([], 'this cannot be a key');
  if (form.type === 'object') {
    const names = Object.keys(form.shape);
    const name = among(names, written) ?? (form.rest && written);
    if (name !== undefined) return name;
    const meant = names.find((each) => isNearMiss(folded(written), folded(each)));
    throw new InputError(
      [],
      `there is no such key; ${meant ? `is "${meant}" meant?` : `the keys here are ${names.join(', ')}`}`,
    );
  }
  if (form.type !== 'record') return among(known, written) ?? written;
  const spell = spellerOf(form.key);
  if (spell) {
    const name = spell(written);
    return known.find((each) => spell(each) === name) ?? name;
  }
  const keys = formOf(form.key);
  const names = keys.type === 'choice' ? keys.values.map(String) : known;
  return among(names, written) ?? String(readLeaf(form.key, { type: 'string' }, written));
}

/** A map's entries under their proper keys: key, key as written, value. Two spellings of one card add up. */
export function readEntries(
  form: Form,
  map: Readonly<Record<string, unknown>>,
  slips: Slip[],
  known?: readonly string[],
): [string, string, unknown][] {
  const entries = new Map<string, [string, string, unknown]>();
  for (const [written, value] of Object.entries(map)) {
    try {
      const key = readKey(form, written, known);
      const earlier = entries.get(key);
      if (!earlier) entries.set(key, [key, written, value]);
      else {
        const [one, other] = [earlier[2], value].map((count) => read(schemaAt(form, key), count).value);
        const isDeck = form.type === 'record' && spellerOf(form.key);
        if (isDeck && typeof one === 'number' && typeof other === 'number' && one >= 0 && other >= 0)
          earlier[2] = one + other;
        else throw new InputError([], `this is the same as ${JSON.stringify(earlier[1])}, which is given already`);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      slips.push({ place: [written], reason: error.reason });
    }
  }
  return [...entries.values()];
}

function readLeaf(schema: Schema, form: Form, value: unknown): unknown {
  if (value === null || typeof value === 'object' || typeof value === 'function' || value === undefined) return value;
  const text = String(value as string);
  const plain = text.normalize('NFKC').trim();
  if (form.type === 'number') return /^[+-]?\d+(\.\d+)?$/.test(plain) ? Number(plain) : value;
  if (form.type === 'boolean') return ANSWERS.get(plain.toLowerCase()) ?? value;
  if (form.type === 'choice') {
    return form.values.includes(value)
      ? value
      : (form.values.find((each) => folded(String(each)) === folded(text)) ?? value);
  }
  if (form.type !== 'string') return value;
  return [text, plain, plain.toLowerCase()].find((each) => accepts(schema, each)) ?? text;
}

/** The first form that takes the value, or else the one with the most keys that it takes. */
function readUnion(options: readonly z.core.$ZodType[], value: unknown): Reading {
  const exact = options.filter((option) => accepts(option, value));
  const readings = [...exact, ...options].map((option) => {
    const reading = read(option, value);
    const form = formOf(option);
    const parts = [...reading.within].map(([key, [, part]]) => [schemaAt(form, key as string), part.value] as const);
    const isOtherKind = parts.some(([schema, part]) => formOf(schema).type === 'choice' && !accepts(schema, part));
    const isWhole = reading.slips.length === 0 && accepts(option, reading.value);
    return { reading, fit: isWhole ? Infinity : parts.length + (isOtherKind ? 0 : 1000 * Math.sign(parts.length)) };
  });
  return readings.reduce((best, each) => (each.fit > best.fit ? each : best)).reading;
}

/** Reads a whole value as people write it. What cannot be made to fit is left for the schema to object to. */
export function read(schema: Schema, value: unknown): Reading {
  const form = formOf(schema);
  if (form.type === 'union') return readUnion(form.options, value);
  const isList = form.type === 'list' && Array.isArray(value);
  const isMap = (form.type === 'object' || form.type === 'record') && isPlainObject(value);
  if (!isList && !isMap) return { value: readLeaf(schema, form, value), slips: [], within: NOTHING };

  const slips: Slip[] = [];
  const entries = isList
    ? value.map((item: unknown, index) => [index, index, item] as const)
    : readEntries(form, value as Record<string, unknown>, slips);
  const parts = entries.map(([key, written, item]) => {
    const part = read(schemaAt(form, key), item);
    for (const slip of part.slips) slips.push({ ...slip, place: [written, ...slip.place] });
    return [key, [written, part]] as const;
  });
  const values = parts.map(([key, [, part]]) => [key, part.value] as const);
  return { value: isList ? values.map(([, item]) => item) : Object.fromEntries(values), slips, within: new Map(parts) };
}

/** A place in a value that was read, as its author wrote it. */
export function asWritten(reading: Reading, place: Place): Place {
  const [key, ...rest] = place;
  const part = key === undefined ? undefined : reading.within.get(key);
  return part ? [part[0], ...asWritten(part[1], rest)] : place;
}

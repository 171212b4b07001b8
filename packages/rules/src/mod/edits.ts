import type * as z from 'zod';
import { isPlainObject } from '../canonical-json.ts';
import type { Place, Slip } from '../input-error.ts';
import { omit } from '../list.ts';
import { accepts, type Form, formOf, schemaAt } from './form.ts';
import { folded, read, readEntries, type Reading } from './spelling.ts';

/** In a path: every item of a list, and a new one at its end. */
export const ALL = '$all';
export const ADD = '$add';
export const REPLACE = '$replace';

/** One difference from a game's content. */
export interface Edit {
  readonly path: Place;
  /** Where its author wrote it. */
  readonly source: Place;
  /** With the value `undefined`, the key is removed. */
  readonly reading: Reading;
}

interface Spot extends Pick<Edit, 'path' | 'source'> {
  readonly schema: z.core.$ZodType | undefined;
  /** What the parent has there. */
  readonly base: unknown;
}

export interface Edits {
  readonly edits: Edit[];
  readonly slips: Slip[];
}

function setWhole({ schema, path, source }: Spot, value: unknown, found: Edits): void {
  const reading = read(schema, value === null && !accepts(schema, null) ? undefined : value);
  found.edits.push({ path, source, reading });
  for (const slip of reading.slips) found.slips.push({ ...slip, place: [...source, ...slip.place] });
}

function editList({ path, source }: Spot, form: Form, list: readonly unknown[], map: object, found: Edits): void {
  for (const [written, value] of Object.entries(map) as [string, unknown][]) {
    const key = folded(written);
    const spot = (step: PropertyKey, index: number, ...deeper: Place): Spot => ({
      schema: schemaAt(form, index),
      base: list[index],
      path: [...path, step],
      source: [...source, written, ...deeper],
    });
    const index = /^\d+$/.test(key) ? Number(key) - 1 : -1;
    const object = (reason: string): number => found.slips.push({ place: [...source, written], reason });
    if (value === null) object('an item cannot be removed from a list: give the whole list instead');
    else if (key === ALL) collect(spot(ALL, 0), value, found);
    else if (key === ADD && Array.isArray(value)) {
      value.forEach((item, place) => setWhole(spot(ADD, list.length, place), item, found));
    } else if (key === ADD) object('expected a list of what to add');
    else if (index >= 0 && index < list.length) collect(spot(index, index), value, found);
    else object(`this is a list: name a place in it from 1 to ${list.length}, ${ALL} or ${ADD}, or give a whole list`);
  }
}

function collect(spot: Spot, value: unknown, found: Edits): void {
  const { schema, base, path, source } = spot;
  if (!isPlainObject(value)) return setWhole(spot, value, found);
  const outer = formOf(schema);
  const form = outer.type === 'union' ? formOf(outer.options.find((option) => accepts(option, base))) : outer;
  if (Array.isArray(base)) return editList(spot, form, base, value, found);

  const flag = Object.keys(value).find((key) => folded(key) === REPLACE);
  const map = flag === undefined ? value : omit(value, flag);
  const replaces = flag === undefined ? 'false' : folded(String(value[flag]));
  if (!/^(true|yes|false|no)$/.test(replaces))
    found.slips.push({ place: [...source, flag ?? ''], reason: 'expected yes or no' });
  if (!isPlainObject(base) || /true|yes/.test(replaces)) return setWhole(spot, map, found);

  const slips: Slip[] = [];
  for (const [key, written, item] of readEntries(form, map, slips, Object.keys(base))) {
    const below = Object.hasOwn(base, key) ? base[key] : undefined;
    if (item === null && below === undefined && form.type === 'record' && !path.includes(ALL)) {
      slips.push({ place: [written], reason: 'the game has no such entry to remove' });
    }
    collect(
      { schema: schemaAt(form, key), base: below, path: [...path, key], source: [...source, written] },
      item,
      found,
    );
  }
  for (const slip of slips) found.slips.push({ ...slip, place: [...source, ...slip.place] });
}

/** Takes a mod's `content` apart into single differences from the parent's. */
export function editsOf(schema: z.ZodType, base: unknown, differences: unknown): Edits {
  const found: Edits = { edits: [], slips: [] };
  if (differences !== undefined) collect({ schema, base, path: [], source: ['content'] }, differences, found);
  return found;
}

/** The places that a path stands for in some content. There are none if something on the way is missing. */
export function placesOf(content: unknown, [step, ...rest]: Place): Place[] {
  if (step === undefined) return [[]];
  if (typeof content !== 'object' || content === null) return [];
  const isList = Array.isArray(content);
  if (isList && step === ADD) return [[content.length]];
  const steps = isList ? [...content.keys()].filter((index) => step === ALL || step === index) : [step];
  return steps.flatMap((key) => placesOf(Reflect.get(content, key), rest).map((place) => [key, ...place]));
}

export function withValue(content: unknown, [step, ...rest]: Place, value: unknown): unknown {
  if (step === undefined) return value;
  const changed = withValue(Reflect.get(content as object, step), rest, value);
  if (Array.isArray(content)) return content.toSpliced(Number(step), 1, changed);
  const map = content as Record<string, unknown>;
  return changed === undefined ? omit(map, String(step)) : { ...map, [step]: changed };
}

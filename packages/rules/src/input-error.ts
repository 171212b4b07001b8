import * as z from 'zod';
import { without } from './list.ts';

export type Place = readonly PropertyKey[];

/** A mistake in something that a person wrote or a store kept, with the place where it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly place: Place;
  readonly reason: string;

  constructor(place: Place, reason: string) {
    super(place.length === 0 ? reason : `${makePlace(place)}: ${reason}`);
    this.place = place;
    this.reason = reason;
  }
}

export function makePlace(place: Place): string {
  const steps = place.map((key) =>
    typeof key === 'string' && /^[a-z]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return steps.join('').replace(/^\./, '');
}

/** Runs `read`, and places any mistake that it finds under `place`. */
export function within<Value>(place: Place, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError([...place, ...error.place], error.reason) : error;
  }
}

export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown, place: Place = []): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const cause = issue?.code === 'invalid_key' ? issue.issues[0] : issue;
  throw new InputError([...place, ...(issue?.path ?? [])], cause?.message ?? 'not valid');
}

/** A schema for text that has a reader of its own, which throws an `InputError`. */
export function readWith<Value>(read: (text: string) => Value): z.ZodType<Value> {
  return z.string().transform((text, context) => {
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: 'custom', message: error.reason });
      return z.NEVER;
    }
  });
}

/** A whole number that may have been saved in quotes. */
export function quotedOrNot(number: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
    number,
  );
}

/** Whether two words are the same but for letter case and one letter that is added, dropped, changed or moved. */
export function isNearMiss(written: string, known: string): boolean {
  const [one, other] = [written.trim().toLowerCase().split(''), known.split('')];
  return without(one, other).length <= 1 && without(other, one).length <= 1;
}

const spellers = new WeakMap<object, (text: string) => string>();

/** The keys of a record that have several spellings, so that a mod's `SN` can stand for its parent's `NS`. */
export function keySpelledBy(spell: (text: string) => string): z.ZodString {
  const key = z.string();
  spellers.set(key, spell);
  return key;
}

export function spellerOf(key: object): ((text: string) => string) | undefined {
  return spellers.get(key);
}

/** A mistake that is found beside others. */
export interface Slip {
  readonly place: Place;
  readonly reason: string;
  /** Other places that could be the cause just as well. */
  readonly or?: readonly Place[];
}

/** For a schema's `transform`, which runs only on a value of the right form: objects to all that `find` finds. */
export function objectingTo<Value>(
  find: (value: Value) => Iterable<Slip>,
): (value: Value, context: z.RefinementCtx) => Value {
  return (value, context) => {
    for (const { place, reason, or } of find(value)) {
      context.addIssue({ code: 'custom', path: [...place], message: reason, params: { or } });
    }
    return value;
  };
}

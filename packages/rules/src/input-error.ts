import * as z from 'zod';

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

import type { ZodType } from 'zod';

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

function makePlace(place: Place): string {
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

export function parseInput<Value>(schema: ZodType<Value>, input: unknown, place: Place = []): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const cause = issue?.code === 'invalid_key' ? issue.issues[0] : issue;
  throw new InputError([...place, ...(issue?.path ?? [])], cause?.message ?? 'not valid');
}

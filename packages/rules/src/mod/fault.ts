import * as z from 'zod';
import { InputError, makePlace, type Place, type Slip } from '../input-error.ts';

/** A mistake, by its place in what the mod's author wrote. */
export interface ModFault extends Pick<Slip, 'place' | 'reason'> {
  readonly mod: string;
}

/** Every fault that keeps some mods from making a game. */
export class ModError extends InputError {
  readonly faults: readonly ModFault[];

  constructor(faults: readonly ModFault[]) {
    const lines = faults.map(({ mod, place, reason }) => [mod, makePlace(place), reason].filter(Boolean).join(': '));
    super([], lines.join('; '));
    this.faults = faults;
  }
}

export const callable: z.ZodType = z.custom((value) => typeof value === 'function', 'expected a function');

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'yes or no',
  array: 'a list',
  object: 'keys with values',
  record: 'keys with values',
};

const MOST_QUOTED = 40;

export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'keys with values';
  if (typeof value === 'function') return 'a function';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

/** Zod's reasons in a modder's words. One that the schema gives itself is left alone. */
function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  const { code, input } = issue;
  const found = `, not ${quoted(input)}`;
  if (input === undefined && code !== 'custom') return 'this is missing';
  if (code === 'invalid_type') return `expected ${KINDS[issue.expected] ?? `a ${issue.expected}`}${found}`;
  if (code === 'invalid_value') return `expected one of ${issue.values.map(String).join(', ')}${found}`;
  if (code !== 'too_big' && code !== 'too_small') return undefined;
  const bound = code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  if (input === '') return 'this is empty';
  if (typeof input === 'string') return `expected ${bound} characters, not ${input.length}`;
  if (Array.isArray(input)) return `expected ${bound} in the list, not ${input.length}`;
  return issue.inclusive ? `expected ${bound}${found}` : undefined;
}

function slipsIn(issues: readonly z.core.$ZodIssue[], above: Place): Slip[] {
  return issues.flatMap((issue): Slip[] => {
    const place = [...above, ...issue.path];
    if (issue.code === 'invalid_key') return slipsIn(issue.issues, place);
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({ place: [...place, key], reason: 'there is no such key' }));
    }
    if (issue.code === 'invalid_format') return [{ place, reason: `${issue.message}, not ${quoted(issue.input)}` }];
    if (issue.code === 'custom') return [{ place, reason: issue.message, or: issue.params?.['or'] as Slip['or'] }];
    // Of several forms, the one that was meant is the one that got past its outermost check.
    const meant =
      issue.code === 'invalid_union' && issue.errors.find((form) => form.every(({ path }) => path.length > 0));
    return meant ? slipsIn(meant, place) : [{ place, reason: issue.message }];
  });
}

/** All that a schema objects to, and not only the first. */
export function slipsAgainst(schema: z.ZodType, value: unknown): Slip[] {
  return slipsIn(schema.safeParse(value, { error: plainly, reportInput: true }).error?.issues ?? [], []);
}

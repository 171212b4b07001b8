import type { ZodType } from 'zod';
import { InputError } from '../input-error.ts';
import { slipsAgainst } from '../mod/fault.ts';
import type { Part } from '../mod/part.ts';
import { inLanguage } from '../mod/words.ts';
import { type Facts, type Refusal, refuser } from '../refusal.ts';
import type { Seat } from '../seat.ts';

/** A sentence of a mod's part for the log: `says` is its key, and `seat` and `other` fill it in. */
export interface Effect {
  readonly type: 'effect';
  readonly part: string;
  readonly says: string;
  readonly seat: Seat;
  readonly other?: Seat;
}

/** Throws an `InputError` unless a mod's part has the form that a game asks for, and a name that is free in it. */
export function checkPart(part: Part, schema: ZodType, game: string, isTaken: boolean): void {
  const [slip] = slipsAgainst(schema, part);
  if (slip) throw new InputError(slip.place, slip.reason);
  if (isTaken) throw new InputError(['name'], `clashes with ${game}, which has "${part.name}" already`);
  if (/^[nesw]+$/.test(part.name)) throw new InputError(['name'], `"${part.name}" would be read as a shape`);
}

/** Refuses an action card for one of its game's reasons or, if it is a mod's, for one of its own. */
export function cardRefuser(
  reasons: Readonly<Record<string, string>>,
): (part: Part | undefined, code: string, facts: Facts) => Refusal {
  const refuse = refuser(reasons);
  return (part, code, facts) => {
    const own = part?.says && Object.hasOwn(part.says, code) ? part.says[code] : undefined;
    if (own)
      return {
        refused: code,
        facts,
        message: inLanguage(own, 'en', { name: 'this seat', other: `seat ${facts['seat']}` }),
      };
    if (Object.hasOwn(reasons, code)) return refuse(code, facts);
    throw new RangeError(`The card ${facts['card']} objects with "${code}", which is not a key of its "says".`);
  };
}

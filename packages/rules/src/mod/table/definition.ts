import * as z from 'zod';
import { callable } from '../fault.ts';
import type { Words } from '../part.ts';
import { pictureSchema } from '../picture.ts';

const MOST_PIECES = 200;
const MOST_WORDS = 1000;

/** The names of a text's `{gaps}`, in any of its languages. */
export function gapsIn(words: Words): string[] {
  const texts = typeof words === 'string' ? [words] : Object.values(words);
  return texts.flatMap((text) => [...text.matchAll(/\{(\w+)\}/g)].map(([, gap = '']) => gap));
}

/** What can be said of a kit before any game is played. `text` is the schema of one of its words. */
export function kitSchema(text: z.ZodType): z.ZodType {
  const atMost = (values: z.ZodType, most: number): z.ZodType<Record<string, unknown>> =>
    z.record(z.string(), values).refine((all) => Object.keys(all).length <= most, `expected at most ${most} keys`);
  return z
    .strictObject({
      format: z.literal(1, 'this build reads tables of format 1'),
      words: atMost(text, MOST_WORDS),
      pieces: atMost(pictureSchema(), MOST_PIECES),
      layout: callable,
      gesture: callable,
      tell: callable.optional(),
      claim: callable.optional(),
    })
    .check(({ value: { words, pieces }, issues }) => {
      if (issues.length > 0) return;
      for (const key of Object.keys(pieces)) {
        const [gap] = [key, `${key}.does`].flatMap((each) => gapsIn((words[each] ?? '') as Words));
        const object = (message: string): unknown =>
          issues.push({ code: 'custom', input: key, path: ['pieces', key], message });
        if (!Object.hasOwn(words, key)) object(`it has no name: add "${key}" to the words`);
        else if (gap) object(`a piece's words can have no gap, but have {${gap}}`);
      }
    });
}

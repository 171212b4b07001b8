import { signal, type Signal } from '@preact/signals';
import { formatMessage, type Values } from './icu.ts';

/** Key → ICU message. */
export type Messages = Readonly<Record<string, string>>;
/** What a file in `src/languages` exports: a section for each part. */
export type Translation = Readonly<Record<string, Messages>>;
export type { Values };

export interface Catalogue<Key extends string> {
  (key: Key, values?: Values): string;
  /** For a key that is made at run time, such as a failure's code. */
  has(key: string): key is Key;
}

/** Whatever reads this while it renders is drawn again when the language changes. */
export const language: Signal<{ readonly tag: string; readonly translation: Translation }> = signal({
  tag: 'en',
  translation: {},
});

const parts = new Map<string, Messages>();
const listFormats = new Map<string, Intl.ListFormat>();

/**
 * Declares the English text of one part of the page. Call it in a file named `words.ts` or `*-words.ts`
 * that imports no CSS and touches no DOM: a test finds catalogues by that name and compares each language with them.
 */
export function catalogue<Key extends string>(part: string, english: Readonly<Record<Key, string>>): Catalogue<Key> {
  parts.set(part, english);
  const say = (key: Key, values: Values = {}): string => {
    const { tag, translation } = language.value;
    const translated = translation[part]?.[key];
    return translated === undefined
      ? formatMessage(english[key], values, 'en')
      : formatMessage(translated, values, tag);
  };
  return Object.assign(say, { has: (key: string): key is Key => Object.hasOwn(english, key) });
}

/** A message of a part that may not have loaded: `undefined` if the page has it in no language. */
export function sayIfKnown(part: string, key: string, values: Values): string | undefined {
  const { tag, translation } = language.value;
  const [translated, english] = [translation[part]?.[key], parts.get(part)?.[key]];
  if (typeof translated === 'string') return formatMessage(translated, values, tag);
  return typeof english === 'string' ? formatMessage(english, values, 'en') : undefined;
}

/** The English of every part that has loaded. */
export function englishParts(): Translation {
  return Object.fromEntries(parts);
}

/** "Ada, Bo and Cy" in the current language. */
export function listOf(items: readonly string[]): string {
  const { tag } = language.value;
  const format = listFormats.get(tag) ?? new Intl.ListFormat(tag, { type: 'conjunction' });
  listFormats.set(tag, format);
  return format.format(items);
}

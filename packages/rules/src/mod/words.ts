import type { Words } from './part.ts';

/** The text for a language, or else the English. In it, `{key}` stands for one of `values`. */
export function inLanguage(
  words: Words,
  language: string,
  values: Readonly<Record<string, string | number>> = {},
): string {
  const text = typeof words === 'string' ? words : (words[language] ?? words.en);
  return text.replace(/\{(\w+)\}/g, (whole, key: string) => (Object.hasOwn(values, key) ? String(values[key]) : whole));
}

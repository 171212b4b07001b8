import { type Card, type CaveGame, type CavePart, type Content, darkCave } from '@foolsgold/rules/dark-cave';
import { inLanguage, type Words } from '@foolsgold/rules/mod';
import { language, type Values } from '../../shell/words.ts';

/** The numbers of the content that words quote. */
export type Figures = Pick<Content, 'steps' | 'gold'>;

/**
 * The rules that are on show, mods and all. Like the language, every word and picture depends on them and a page shows
 * one at a time, so they are kept here and not handed down. Each way into the page sets them first.
 */
export const edition: { rules: CaveGame; content: Figures } = {
  rules: darkCave,
  content: darkCave.content.standard,
};

export function modPart(name: string): CavePart | undefined {
  return edition.rules.parts.added.get(name);
}

export function modText(words: Words, values?: Values): string {
  return inLanguage(words, language.value.tag, values);
}

/** One of a part's own sentences. */
export function modSentence(part: string, key: string, values: Values): string | undefined {
  const { says = {} } = modPart(part) ?? {};
  const words = Object.hasOwn(says, key) ? says[key] : undefined;
  return words && modText(words, values);
}

/** The pictures that mods have for a card: its own, or those of its features. */
export function modPictures(card: Card): Record<string, string> {
  const parts = (card.match(/[a-z]+/g) ?? []).flatMap((name) => modPart(name) ?? []);
  return Object.fromEntries(parts.map(({ name, svg }) => [name, svg]));
}

import { inLanguage, type Part, type Words } from '@foolsgold/rules/mod';
import { type Catalogue, language, type Values } from '../../shell/words.ts';

/**
 * The parts that mods have added to the game on show. Like the language, every word and picture depends on them and a
 * page shows one game at a time, so they are kept here and not handed down.
 */
let onShow: ReadonlyMap<string, Part> | undefined;

/** Wraps each way into a game's page, so that it sets the parts first, and whatever `also` sets. */
export function showing(
  parts: typeof onShow,
  also?: () => unknown,
): <Given extends unknown[], Result>(use: (...given: Given) => Result) => (...given: Given) => Result {
  return (use) =>
    (...given) => {
      onShow = parts;
      also?.();
      return use(...given);
    };
}

export function modPart(name: string): Part | undefined {
  return onShow?.get(name);
}

export function modPartsOf(kind: string): string[] {
  return [...(onShow?.values() ?? [])].flatMap((part) => (part.kind === kind ? [part.name] : []));
}

export function modText(words: Words, values?: Values): string {
  return inLanguage(words, language.value.tag, values);
}

/** What a thing is called, by the mod that added it or else by the game's catalogue. */
export function nameIn<Key extends string>(t: Catalogue<Key>, thing: string): string {
  const part = modPart(thing);
  if (part) return modText(part.title);
  return t.has(thing) ? t(thing) : thing;
}

/** What a thing does, likewise. It is empty if neither says. */
export function ruleIn<Key extends string>(t: Catalogue<Key>, thing: string, values?: Values): string {
  const key = `${thing}.does`;
  const part = modPart(thing);
  if (part) return modText(part.does);
  return t.has(key) ? t(key, values) : '';
}

/** One of a part's own sentences. */
export function modSentence(part: string, key: string, values: Values): string | undefined {
  const { says = {} } = modPart(part) ?? {};
  const words = Object.hasOwn(says, key) ? says[key] : undefined;
  return words && modText(words, values);
}

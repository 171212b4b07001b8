import type { ModListing } from '@foolsgold/protocol';
import { fetchMods } from '@foolsgold/protocol/api';
import type { Words } from '@foolsgold/rules/mod';
import { signal, type Signal } from '@preact/signals';
import { serverUrl } from '../route.ts';
import { language } from '../words.ts';

/** The mods that the server had when it was last asked. */
export const serverMods: Signal<readonly ModListing[]> = signal([]);

export async function refreshMods(): Promise<readonly ModListing[]> {
  const mods = await fetchMods(serverUrl());
  if (JSON.stringify(mods) !== JSON.stringify(serverMods.peek())) serverMods.value = mods;
  return mods;
}

/** Not the rules' `inLanguage`, since the front page has no room for that package. */
export function modWords(words: Words = ''): string {
  return typeof words === 'string' ? words : (words[language.value.tag] ?? words.en);
}

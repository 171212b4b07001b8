// The server knows no game's title and no language, so the page's build writes them down for it.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inLanguage } from '@foolsgold/rules/mod';
import { gameIdOf, isGameMod } from '@foolsgold/rules/mod-host';
import type { Mods } from '../mods/load.ts';

/** One language of `previews/words.json`. */
export interface PreviewWords {
  /** Of the built-in games, by id. Each has a picture. */
  readonly titles: Readonly<Record<string, string>>;
  /** By the number of free seats. */
  readonly free: readonly string[];
  readonly playing: string;
  readonly over: string;
  readonly locked: string;
  readonly slow: string;
}

/** By language. There are none while the page is not built. */
export function readPreviewWords(pageDir: string): Promise<ReadonlyMap<string, PreviewWords>> {
  return readFile(join(pageDir, 'previews/words.json'), 'utf8').then(
    (text) => new Map(Object.entries(JSON.parse(text) as Record<string, PreviewWords>)),
    () => new Map(),
  );
}

/** The title of a built-in game, or of a mod that is one. */
export function gameTitle({ loaded }: Mods, words: PreviewWords | undefined, language: string, game: string): string {
  if (words && Object.hasOwn(words.titles, game)) return words.titles[game] ?? game;
  const title = [...loaded.values()].find(({ mod }) => isGameMod(mod) && gameIdOf(mod) === game)?.mod.title;
  return title === undefined ? game : inLanguage(title, language);
}

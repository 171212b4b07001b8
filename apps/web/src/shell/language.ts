import { preference } from './preferences.ts';
import { recoverFromMissingCode } from './upgrade.ts';
import { language, type Translation } from './words.ts';

const files = import.meta.glob<Translation>('../languages/*.ts', { import: 'default' });
const loaders = new Map(Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]));
const chosen = preference('language', '');

export const LANGUAGES: readonly string[] = ['en', ...loaders.keys()];

/** What a language calls itself. */
export function nameOfLanguage(tag: string): string {
  return new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
}

function wanted(): string {
  const wishes = [chosen.value, ...navigator.languages].flatMap((tag) => [tag, tag.replace(/-.*/, '')]);
  return wishes.find((tag) => LANGUAGES.includes(tag)) ?? 'en';
}

/** Speaks the player's choice, or else the browser's. If its file cannot be had, the page stays as it is. */
export async function startLanguage(): Promise<void> {
  const tag = wanted();
  try {
    const translation = (await loaders.get(tag)?.()) ?? {};
    if (tag !== wanted()) return;
    language.value = { tag, translation };
    document.documentElement.lang = tag;
  } catch {
    void recoverFromMissingCode();
  }
}

export function chooseLanguage(tag: string): void {
  chosen.value = tag;
  void startLanguage();
}

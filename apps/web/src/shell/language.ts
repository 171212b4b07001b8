import { preference } from './preferences.ts';
import { recoverFromMissingCode } from './upgrade.ts';
import { language, type Translation } from './words.ts';

const fronts = import.meta.glob<Translation>('../languages/*.ts', { import: 'default', query: '?front' });
const wholes = import.meta.glob<Translation>('../languages/*.ts', { import: 'default' });
let loaders = fronts;
let completed: Promise<void> | undefined;
const chosen = preference('language', '');

export const LANGUAGES: readonly string[] = [
  'en',
  ...Object.keys(wholes).map((path) => path.replace(/^.*\/|\.ts$/g, '')),
];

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
  const [tag, asked] = [wanted(), loaders];
  try {
    const translation = (await asked[`../languages/${tag}.ts`]?.()) ?? {};
    if (tag !== wanted() || asked !== loaders) return;
    language.value = { tag, translation };
    document.documentElement.lang = tag;
  } catch {
    void recoverFromMissingCode();
  }
}

/** The front page has only its own words. Whatever loads after it waits for the rest. */
export function completeLanguage(): Promise<void> {
  loaders = wholes;
  return (completed ??= startLanguage());
}

export function chooseLanguage(tag: string): void {
  chosen.value = tag;
  void startLanguage();
}

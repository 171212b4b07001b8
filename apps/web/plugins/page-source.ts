// Runs parts of the page's source while it is being built.
import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defaultServerConditions, runnerImport } from 'vite';

/** A path in the page's package. */
export const pathOf = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));

async function load<Module>(file: string): Promise<Module> {
  const resolve = { conditions: ['source', ...defaultServerConditions], noExternal: [/^@foolsgold\//] };
  return (await runnerImport<Module>(pathOf(`src/${file}`), { environments: { inline: { resolve } } })).module;
}

/** What the function `name` of a file under `src` makes of each language, by the language's tag. */
export async function inEachLanguage<Name extends string>(file: string, name: Name): Promise<Record<string, unknown>> {
  const make = (await load<Record<Name, (tag: string, translation: object) => unknown>>(file))[name];
  const made: Record<string, unknown> = { en: make('en', {}) };
  for (const language of await readdir(pathOf('src/languages'))) {
    const tag = language.replace('.ts', '');
    made[tag] = make(tag, (await load<{ default: object }>(`languages/${language}`)).default);
  }
  return made;
}

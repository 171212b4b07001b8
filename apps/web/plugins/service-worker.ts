import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build, defaultServerConditions, type Plugin, runnerImport } from 'vite';
import { OLDEST_BROWSERS } from './too-old.ts';

/** Beside the page and with no hash in its name: a worker's address sets its scope, and must outlast upgrades. */
const FILE = 'service-worker.js';

const path = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));

async function load<Module>(file: string): Promise<Module> {
  const resolve = { conditions: ['source', ...defaultServerConditions], noExternal: [/^@foolsgold\//] };
  return (await runnerImport<Module>(path(`src/${file}`), { environments: { inline: { resolve } } })).module;
}

/** The server knows no game, so the worker adds the title to a notification. */
async function gameTitles(): Promise<Record<string, unknown>> {
  const { titlesIn } = await load<{ titlesIn: (tag: string, translation: object) => unknown }>(
    'shell/notify/titles.ts',
  );
  const titles: Record<string, unknown> = { en: titlesIn('en', {}) };
  for (const file of await readdir(path('src/languages'))) {
    const tag = file.replace('.ts', '');
    titles[tag] = titlesIn(tag, (await load<{ default: object }>(`languages/${file}`)).default);
  }
  return titles;
}

async function script(): Promise<string> {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { GAME_TITLES: JSON.stringify(await gameTitles()) },
    build: {
      write: false,
      target: OLDEST_BROWSERS,
      rolldownOptions: { input: path('service-worker/worker.ts'), output: { format: 'iife' } },
    },
  });
  if (!('output' in built)) throw new Error('The service worker was not built as one file.');
  return built.output[0].code;
}

/** Builds the service worker as one classic script. */
export function serviceWorker(): Plugin {
  return {
    name: 'foolsgold:service-worker',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE, source: await script() });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE}`, (_, response, next) => {
        script().then((code) => response.setHeader('Content-Type', 'text/javascript').end(code), next);
      });
    },
  };
}

import { build, type Plugin } from 'vite';
import { inEachLanguage, pathOf } from './page-source.ts';
import { OLDEST_BROWSERS } from './too-old.ts';

/** Beside the page and with no hash in its name: a worker's address sets its scope, and must outlast upgrades. */
const FILE = 'service-worker.js';

async function script(): Promise<string> {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // The server knows no game, so the worker adds the title to a notification.
    define: { GAME_TITLES: JSON.stringify(await inEachLanguage('shell/notify/titles.ts', 'titlesIn')) },
    build: {
      write: false,
      target: OLDEST_BROWSERS,
      rolldownOptions: { input: pathOf('service-worker/worker.ts'), output: { format: 'iife' } },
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

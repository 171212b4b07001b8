import { type Plugin, runnerImport } from 'vite';

const QUERY = '?front';
/** The parts whose English is in the page's first script. */
const AT_THE_FRONT = /^(page|front|failures|.+-listing)$/;

/** `de.ts?front` is what the front page needs of a language, so that more games do not make it heavier. */
export function frontWords(): Plugin {
  return {
    name: 'foolsgold:front-words',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      const { module } = await runnerImport<{ default: object }>(file);
      const parts = Object.entries(module.default).filter(([part]) => AT_THE_FRONT.test(part));
      return `export default ${JSON.stringify(Object.fromEntries(parts))};`;
    },
  };
}

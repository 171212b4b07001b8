import type { Plugin } from 'vite';

const MARK = '?own-copy';

/**
 * Gives a file that is imported with `?own-copy` a copy of all that it imports. A mod may use any of zod, and sharing
 * ours would keep all of it in the chunk that every game loads.
 */
export function ownCopy(): Plugin {
  return {
    name: 'foolsgold:own-copy',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!importer?.endsWith(MARK)) return null;
      const found = await this.resolve(source, importer.slice(0, -MARK.length));
      return found && { ...found, id: found.id + MARK };
    },
    // Half of zod is its messages in other languages, which no player is shown.
    load: (id) => (id.endsWith(`/locales/index.js${MARK}`) ? "export { default as en } from './en.js';" : null),
  };
}

import type { Plugin } from 'vite';

const MARK = '?own-copy';

/**
 * Gives a file that is imported with `?own-copy` a copy of all that it imports. A mod may use any of zod or PixiJS,
 * and sharing ours would keep more of them in the chunks that every game loads.
 */
export function ownCopy(): Plugin {
  return {
    name: 'foolsgold:own-copy',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      // Vite's own helpers, whose names start with a NUL, are shared.
      if (!importer?.endsWith(MARK) || source.startsWith('\0')) return null;
      const found = await this.resolve(source, importer.slice(0, -MARK.length));
      return found && { ...found, id: found.id + MARK };
    },
    // Half of zod is its messages in other languages, which no player is shown.
    load: (id) => (id.endsWith(`/locales/index.js${MARK}`) ? "export { default as en } from './en.js';" : null),
  };
}

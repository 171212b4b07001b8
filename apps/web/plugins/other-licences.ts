import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { pathOf } from './page-source.ts';

/** The libraries that only the painter's worker imports. pnpm puts a package's own dependencies beside it. */
async function paintersFolders(): Promise<string[]> {
  const folder = await realpath(pathOf('node_modules/svg-path-bbox'));
  return [folder, join(folder, '../svgpath')];
}

async function noticeOf(folder: string): Promise<string> {
  const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
  const { name, license } = JSON.parse(await read('package.json')) as Record<string, string>;
  return `\n## ${name} (${license})\n\n${await read('LICENSE')}\n`;
}

/** Vite lists the licences of bundled code, but follows neither CSS nor workers. This adds what comes in by those. */
export function otherLicences(fileName: string): Plugin {
  return {
    name: 'foolsgold:other-licences',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const list = bundle[fileName];
        if (list?.type !== 'asset') return this.error(`The build has no ${fileName}.`);
        const sources = Object.values(bundle).flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []));
        const fonts = new Set(sources.flatMap((path) => /^.*@fontsource\/[^/]+/.exec(path) ?? []));
        const folders = [...[...fonts].map(pathOf), ...(await paintersFolders())];
        list.source = String(list.source) + (await Promise.all(folders.map(noticeOf))).join('');
      },
    },
  };
}

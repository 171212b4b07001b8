import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

/** Vite lists the licences of bundled code. Fonts come in through CSS, which it does not follow, so this adds theirs. */
export function fontLicences(fileName: string): Plugin {
  return {
    name: 'foolsgold:font-licences',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const list = bundle[fileName];
        if (list?.type !== 'asset') return this.error(`The build has no ${fileName}.`);
        const sources = Object.values(bundle).flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []));
        const folders = new Set(sources.flatMap((path) => /^.*@fontsource\/[^/]+/.exec(path) ?? []));
        for (const folder of folders) {
          const text = await readFile(new URL(`../${folder}/LICENSE`, import.meta.url), 'utf8');
          list.source = `${String(list.source)}\n## ${folder.replace(/^.*(?=@fontsource\/)/, '')} (OFL-1.1)\n\n${text}\n`;
        }
      },
    },
  };
}

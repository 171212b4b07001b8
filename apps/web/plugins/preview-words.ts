import type { Plugin } from 'vite';
import { inEachLanguage } from './page-source.ts';

/** Writes down the words of link previews, since the server knows no game's title and no language. */
export function previewWords(): Plugin {
  return {
    name: 'foolsgold:preview-words',
    async generateBundle() {
      const words = await inEachLanguage('shell/previews.ts', 'previewWordsIn');
      this.emitFile({ type: 'asset', fileName: 'previews/words.json', source: JSON.stringify(words) });
    },
  };
}

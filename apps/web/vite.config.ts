import { defaultClientConditions, defineConfig } from 'vite';
import { buildName } from './plugins/build-name.ts';
import { compileEarly } from './plugins/compile-early.ts';
import { frontWords } from './plugins/front-words.ts';
import { leanPixi } from './plugins/lean-pixi.ts';
import { otherLicences } from './plugins/other-licences.ts';
import { ownCopy } from './plugins/own-copy.ts';
import { precompress } from './plugins/precompress.ts';
import { previewWords } from './plugins/preview-words.ts';
import { serviceWorker } from './plugins/service-worker.ts';
import { sharedChunks } from './plugins/shared-chunks.ts';
import { OLDEST_BROWSERS, tooOld } from './plugins/too-old.ts';

const LICENCES = 'licences.txt';

export default defineConfig({
  // Relative, so that the page works under any sub-path.
  base: './',
  resolve: { conditions: ['source', ...defaultClientConditions] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [
    tooOld(),
    buildName(),
    ownCopy(),
    leanPixi(),
    sharedChunks(),
    compileEarly(),
    frontWords(),
    serviceWorker(),
    previewWords(),
    otherLicences(LICENCES),
    precompress(),
  ],
  build: {
    target: OLDEST_BROWSERS,
    // The content security policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // A game's review needs nothing that the game has not loaded, and every table would pay for the list.
      resolveDependencies: (file, needs) => (file.startsWith('assets/review-') ? [] : needs),
    },
    license: { fileName: LICENCES },
    emptyOutDir: true,
    reportCompressedSize: false,
    // The size that matters is compressed, and a browser test holds it to its budget.
    chunkSizeWarningLimit: 1000,
  },
});

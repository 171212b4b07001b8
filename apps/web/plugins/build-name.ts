import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/**
 * Names the build after its content: in `build.txt` for the server, and in a meta tag for the page.
 * A page that hears another name from the server knows that it is out of date.
 */
export function buildName(): Plugin {
  let name = '';
  return {
    name: 'foolsgold:build-name',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        // Every asset has the hash of its content in its name.
        const assets = Object.keys(bundle).sort().join('\n');
        name = createHash('sha256').update(html).update(assets).digest('hex').slice(0, 16);
        return [{ tag: 'meta', attrs: { name: 'build', content: name }, injectTo: 'head' }];
      },
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'build.txt', source: `${name}\n` });
    },
  };
}

// The built server as the suites start it: bundled like the package, because that starts in a third of the time.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../scripts/bundle.mjs';

const inCheckout = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** They share their modules, so one that is loaded first can rig the games of another. */
const SCRIPTS = [
  'apps/cli/dist/main.js',
  'test/browser/support/serve.mjs',
  'test/browser/tunnels/rigged-deal.mjs',
  'test/browser/caverns/endless-windows.mjs',
  'test/cluster/serve-ahead.mjs',
];
const BUILT = ['packages/rules', 'packages/bots', 'packages/protocol', 'apps/server', 'apps/cli', 'apps/web'];

/** Jest's `globalSetup`. It bundles what was last built, unless it has done so already. */
export default async function bundleForTests() {
  const sources = [...SCRIPTS, ...BUILT.map((folder) => `${folder}/dist/.built-from`)];
  const wanted = sources.map((path) => readFileSync(inCheckout(path), 'utf8')).join('\n');
  const stamp = inCheckout('.cache/bundled/.built-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  const input = SCRIPTS.map((path) => [basename(path).split('.')[0], inCheckout(path)]);
  await bundle(Object.fromEntries(input), inCheckout('.cache/bundled'));
  writeFileSync(stamp, wanted);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundleForTests();

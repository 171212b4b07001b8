// Runs the benchmarks from a checkout, building them and installing boardgame.io first when needed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import bundleForTests from '../test/bundle.mjs';
import { build, buildTarget, compile } from './build.mjs';

const words = process.argv.slice(2);
const isOfPage = words.includes('page');

build({ page: isOfPage });
if (isOfPage) await bundleForTests();
buildTarget({ folder: 'bench', command: compile });

const peer = new URL('../bench/peer/', import.meta.url);
if (!isOfPage && !existsSync(new URL('node_modules/boardgame.io', peer))) {
  const { status } = spawnSync('pnpm install --frozen-lockfile', { cwd: peer, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

// Ten thousand clients share one heap. Its collections are kept short or rare, since they would count as the server's delay.
const CROWDED = [
  '--expose-gc',
  '--max-semi-space-size=4',
  '--heap-growing-percent=600',
  '--max-old-space-size=8000',
  '--no-memory-reducer',
];
// Colyseus's client then falls back on `ws`, which the other clients use, and which leaves more of the load's core free.
const WITH_WS = '--import=data:text/javascript,delete globalThis.WebSocket';

const isCrowded = ['scale', 'watching', 'cluster'].some((part) => words.includes(part));
const main = fileURLToPath(new URL('../bench/dist/main.js', import.meta.url));
const { status } = spawnSync(process.execPath, [WITH_WS, ...(isCrowded ? CROWDED : []), main, ...words], {
  stdio: 'inherit',
  // boardgame.io checks every state for JSON unless this is set, in its client too.
  env: { ...process.env, NODE_ENV: 'production' },
});
process.exit(status ?? 1);

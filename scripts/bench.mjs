// Runs the benchmarks from a checkout, building them and installing boardgame.io first when needed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build, buildTarget, compile } from './build.mjs';

build({ page: false });
buildTarget({ folder: 'bench', command: compile });

const peer = new URL('../bench/peer/', import.meta.url);
if (!existsSync(new URL('node_modules/boardgame.io', peer))) {
  const { status } = spawnSync('pnpm install --frozen-lockfile', { cwd: peer, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

// boardgame.io checks every state for JSON unless this is set, in its client too.
process.env.NODE_ENV = 'production';
// Colyseus's client then falls back on `ws`, which the other clients use, and which leaves more of the load's core free.
delete globalThis.WebSocket;
await import('../bench/dist/main.js');

// `pnpm dev`: the page with hot reload, in front of a server that restarts whenever its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer as createListener } from 'node:net';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';

const root = fileURLToPath(new URL('..', import.meta.url));
const web = fileURLToPath(new URL('../apps/web/', import.meta.url));
const { PORT = '5173', HOST = 'localhost', DATA_DIR = '.cache/dev-data' } = process.env;

async function freePort() {
  const listener = createListener();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

const apiPort = await freePort();
const { createServer } = await import(pathToFileURL(createRequire(web).resolve('vite')).href);
const vite = await createServer({
  root: web,
  clearScreen: false,
  server: {
    port: Number(PORT),
    host: HOST,
    // The Host header is passed on as it came, so the server's Origin check sees its own page.
    proxy: { '/api': { target: `http://127.0.0.1:${apiPort}`, ws: true } },
  },
});
await vite.listen();

const tsx = createRequire(import.meta.url).resolve('tsx/cli');
// Given its flags, the server does not restart itself, which would hide it from the watcher.
const { COLLECTOR_FLAGS } = await tsImport('../apps/server/src/settings/garbage-collection.ts', import.meta.url);
const watch = [
  'watch',
  '--clear-screen=false',
  '--conditions=source',
  ...COLLECTOR_FLAGS,
  'apps/cli/src/main.ts',
  'serve',
];
const server = spawn(process.execPath, [tsx, ...watch], {
  cwd: root,
  // Threads run compiled code, so bots think on the main one, where an edit to them takes effect.
  env: { LOG_LEVEL: 'warn', BOT_THREADS: '0', ...process.env, PORT: String(apiPort), HOST: '127.0.0.1', DATA_DIR },
  // Piped, since on a terminal the server would announce its own address, which serves the last build of the page.
  stdio: ['ignore', 'pipe', 'inherit'],
});
server.stdout.pipe(process.stdout);

vite.printUrls();

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
// Vite ends the process by itself on SIGTERM.
process.on('exit', () => server.kill());
const [code] = await once(server, 'exit');
await vite.close();
process.exitCode = code ?? 0;

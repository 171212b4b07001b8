// How the page opens and responds on a slow phone. docs/developers/page-speed.md gives the method.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { isPinned } from '../host.ts';

const SCRIPT = new URL('../../page/main.ts', import.meta.url);
const MOST_MS = 235_000;

export async function page(isQuick: boolean, game?: string): Promise<object> {
  // The browser's processes would inherit the one core that the other parts keep to.
  if (isPinned) spawnSync('taskset', ['-a', '-c', '-p', `0-${cpus().length - 1}`, String(process.pid)]);
  const words = [...(isQuick ? ['--quick'] : []), ...(game ? ['--game', game] : [])];
  const execArgv = ['--conditions=source', '--import', import.meta.resolve('tsx')];
  const child = fork(SCRIPT, words, { execArgv, timeout: MOST_MS, stdio: ['ignore', 2, 2, 'ipc'] });
  let figures: object | undefined;
  child.on('message', (message: object) => (figures = message));
  await once(child, 'close');
  if (figures) return figures;
  throw new Error(child.killed ? 'The run took too long. Try --quick or --game.' : 'The page could not be measured.');
}

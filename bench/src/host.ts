import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Contender } from './contender.ts';
import type { Question, Usage } from './server-process.ts';
import type { Stalls } from './stalls.ts';

const SERVER = fileURLToPath(new URL('./server-process.js', import.meta.url));
/** Not the system's folder for temporary files, which may be in memory, where a flush costs nothing. */
const SCRATCH = fileURLToPath(new URL('..', import.meta.url));

/** Pins this process to core 1, which leaves core 0 to the servers. That needs Linux and two cores. */
export const isPinned: boolean =
  availableParallelism() > 1 && spawnSync('taskset', ['-a', '-c', '-p', '1', String(process.pid)]).status === 0;

export interface Host {
  readonly url: string;
  readonly pid: number;
  usage(): Promise<Usage>;
  /** After a full collection. */
  liveBytes(): Promise<number>;
  /** `watchStalls`, in the server. */
  watchStalls(): Promise<() => Promise<Stalls>>;
}

/** Fills a server's folder before it starts, and returns what to add to its environment. */
export type Stocking = (folder: string) => Promise<Record<string, string>>;

/** Runs a contender's server in a fresh process for as long as `work` takes. */
export async function hosting<Result>(
  contender: Contender,
  work: (host: Host) => Promise<Result>,
  stock?: Stocking,
): Promise<Result> {
  const folder = mkdtempSync(join(SCRATCH, '.data-'));
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  const added = await stock?.(folder).catch((error: unknown) => {
    discard();
    throw error;
  });
  const node = [process.execPath, '--expose-gc', ...contender.flags, ...(process.env.BENCH_FLAGS?.split(' ') ?? [])];
  const [program, ...words] = [...(isPinned ? ['taskset', '-c', '0'] : []), ...node, SERVER, contender.name, folder];
  const child = spawn(program, words, {
    env: { ...process.env, ...added },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const next = async <Answer>(): Promise<Answer> => (await once(child, 'message'))[0] as Answer;
  const ask = <Answer>(question: Question): Promise<Answer> => {
    child.send(question);
    return next();
  };
  try {
    return await Promise.race([
      next<string>().then((url) =>
        work({
          url,
          pid: Number(child.pid),
          usage: () => ask('usage'),
          liveBytes: () => ask('liveBytes'),
          watchStalls: () => ask('beginWatch').then(() => () => ask('endWatch')),
        }),
      ),
      exited.then(() => Promise.reject(new Error(`The server of ${contender.name} ended.`))),
    ]);
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    discard();
  }
}

/** Runs several servers side by side. `work` gets them in the same order. */
export function hostingAll<Result>(
  servers: readonly { readonly contender: Contender; readonly stock: Stocking }[],
  work: (hosts: readonly Host[]) => Promise<Result>,
): Promise<Result> {
  const [first, ...others] = servers;
  if (!first) return work([]);
  return hosting(first.contender, (host) => hostingAll(others, (hosts) => work([host, ...hosts])), first.stock);
}

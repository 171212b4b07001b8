import { fork } from 'node:child_process';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Tells a child that its parent only waits for it. */
const IS_CHILD = 'FOOLSGOLD_IS_CHILD';

/** Node has had this since 22.15, but not on Windows. */
type Replaceable = { execve?: (file: string, words: string[], environment: NodeJS.ProcessEnv) => never };

/**
 * Runs this command again with more flags for Node. Where the system allows it, the new program takes over this
 * process and its id. Elsewhere it is a child, which stops when this process is stopped or killed.
 */
export function restartWith(flags: readonly string[]): void {
  const [, script = '', ...words] = process.argv;
  const execArgv = [...flags, ...process.execArgv];
  // A process manager's channel would not survive being taken over.
  if (process.platform !== 'win32' && !process.connected)
    (process as Replaceable).execve?.(process.execPath, [process.execPath, ...execArgv, script, ...words], process.env);
  const child = fork(script, words, { execArgv, env: { ...process.env, [IS_CHILD]: '1' } });
  // Passing the signal on would, on Windows, end the child before it had closed its tables.
  for (const signal of STOP_SIGNALS) process.on(signal, () => child.connected && child.disconnect());
  child.on('exit', (code) => process.exit(code ?? 1));
}

/** In a child of `restartWith`, calls `stop` once the parent has let go of it. */
export function onParentGone(stop: () => void): void {
  if (process.env[IS_CHILD] === undefined) return;
  if (process.connected) process.once('disconnect', stop);
  else stop();
}

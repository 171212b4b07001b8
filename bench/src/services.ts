import { statfsSync } from 'node:fs';
import { at } from '@foolsgold/rules';
import type { Daemon, PostgresServer } from './daemons.ts';

/** Unlike /tmp it is usually on a disk, and unlike the checkout it is open to the user that PostgreSQL runs as. */
const ON_DISK = '/var/tmp';
/** How `statfs` names a file system in memory. */
const TMPFS = 0x01_02_19_94;

/** Runs a fresh PostgreSQL or Redis for as long as `work` takes. It shares the clients' core. */
export async function withDaemon<Started extends Daemon & { start(): Promise<void> }, Result>(
  Kind: new (parentFolder: string) => Started,
  work: (daemon: Started) => Promise<Result>,
): Promise<Result> {
  if (process.platform !== 'linux') throw new Error("This part needs Linux, to read the database's CPU time.");
  if (statfsSync(ON_DISK).type === TMPFS) throw new Error(`${ON_DISK} is in memory, where a flush costs nothing.`);
  const daemon = new Kind(ON_DISK);
  // A run that ends with an uncaught error must not leave it running.
  const crash = (): void => void daemon.crash();
  process.once('exit', crash);
  try {
    await daemon.start();
    return await work(daemon);
  } finally {
    process.off('exit', crash);
    await daemon.discard();
  }
}

/** The settings that the figures depend on, as the running server has them. */
export async function settingsOf(postgres: PostgresServer): Promise<object> {
  const names = ['server_version', 'fsync', 'synchronous_commit'];
  return at(await postgres.query(`SELECT ${names.map((name) => `current_setting('${name}') AS ${name}`).join()}`), 0);
}

/** Counts the transactions that have written something, since only they are given a number. */
export async function commitsOf(postgres: PostgresServer): Promise<number> {
  const rows = await postgres.query<{ next: string }>('SELECT pg_snapshot_xmax(pg_current_snapshot()) AS next');
  return Number(at(rows, 0).next);
}

import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { chown, mkdir, mkdtemp, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { MIGRATIONS } from '../store/sqlite-migrations.ts';
import { DATABASE_FILE } from '../store/sqlite.ts';
import { databaseIn, isInUse, OperatorError, quoted, withDatabase } from './database.ts';

export interface Contents {
  readonly tables: number;
  readonly matches: number;
}

const SUMMARY = `SELECT (SELECT count(*) FROM tables) AS tables, (SELECT count(*) FROM matches) AS matches,
  (SELECT user_version FROM pragma_user_version) AS version,
  (SELECT integrity_check FROM pragma_integrity_check(1)) AS verdict`;

/** Reads the whole file, and throws unless it is a sound database of ours. */
function inspect(file: string): Contents & { readonly version: number } {
  try {
    const [summary] = withDatabase(file, (database) => database.prepare(SUMMARY).all());
    const { tables, matches, version, verdict } = summary as Contents & { version: number; verdict: string };
    if (verdict !== 'ok' || version < 1) throw new Error(verdict === 'ok' ? 'it has no schema' : verdict);
    return { tables, matches, version };
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new OperatorError(`That is not a sound Fool's Gold database (${cause}). Nothing has changed.`);
  }
}

async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Gives `work` an empty private file on the folder's disk, so that half a file never has a name that counts. */
async function withDraft<Value>(folder: string, work: (draft: string) => Promise<Value>): Promise<Value> {
  const scratch = await mkdtemp(join(resolve(folder), '.draft-'));
  try {
    const draft = join(scratch, DATABASE_FILE);
    await writeFile(draft, '', { mode: 0o600 });
    return await work(draft);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Copies the database as it is at one instant, while a server goes on writing to it. */
export async function backUp(folder: string, target: string | Writable): Promise<Contents> {
  const file = databaseIn(folder);
  const isFile = typeof target === 'string';
  if (isFile && existsSync(target)) throw new OperatorError(`${quoted(target)} exists. A backup replaces no file.`);
  return withDraft(isFile ? dirname(target) : folder, async (draft) => {
    const copy = `PRAGMA busy_timeout = 5000; VACUUM INTO '${draft.replaceAll("'", "''")}'`;
    withDatabase(file, (database) => database.exec(copy));
    const { tables, matches } = inspect(draft);
    if (isFile) await flush(draft).then(() => rename(draft, target));
    else await pipeline(createReadStream(draft), target);
    return { tables, matches };
  });
}

/** A write-ahead log that stayed behind would be applied to the wrong database, so it goes with its own. */
async function setAside(folder: string): Promise<string | undefined> {
  const names = ['', '-wal', '-shm'].map((end) => DATABASE_FILE + end).filter((name) => existsSync(join(folder, name)));
  if (names.length === 0) return undefined;
  const aside = await mkdtemp(join(resolve(folder), `replaced-${new Date().toISOString().slice(0, 10)}-`));
  for (const name of names) await rename(join(folder, name), join(aside, name));
  return aside;
}

/** Puts a backup in the folder of a stopped server. `aside` is where the database that was there has gone. */
export async function restore(folder: string, source: string | Readable): Promise<Contents & { aside?: string }> {
  const file = join(folder, DATABASE_FILE);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return withDraft(folder, async (draft) => {
    await pipeline(typeof source === 'string' ? createReadStream(source) : source, createWriteStream(draft));
    await flush(draft);
    const { tables, matches, version } = inspect(draft);
    if (version > MIGRATIONS.length) {
      throw new OperatorError(`A newer build made that backup (schema ${version}). Restore it with that build.`);
    }
    // Restored with sudo, it must still belong to the user that the server runs as.
    if (process.getuid?.() === 0) await stat(folder).then(({ uid, gid }) => chown(draft, uid, gid));
    if (existsSync(file) && isInUse(file)) {
      throw new OperatorError(`A server is using ${quoted(folder)}. Stop it, and restore then.`);
    }
    const aside = await setAside(folder);
    await rename(draft, file);
    return { tables, matches, aside };
  });
}

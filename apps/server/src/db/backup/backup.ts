import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { chown, mkdir, mkdtemp, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Storage } from '../../settings/settings.ts';
import { openDatabase } from '../open.ts';
import { withConnection } from '../postgres-pool.ts';
import { stoppedServers } from '../postgres-servers.ts';
import { openPostgres } from '../postgres.ts';
import { MIGRATIONS } from '../migrations/index.ts';
import { DATABASE_FILE, openSqlite } from '../sqlite.ts';
import { type Row, rowsOf } from '../engine.ts';
import { copyFile, databaseIn, isInUse, OperatorError, quoted, withDraftFile } from './database-file.ts';
import { copyIn, copyOut, stillServed } from './postgres-copy.ts';
import { flush, flushFolder, makeAside, swapIn } from './swap.ts';

export interface Contents {
  readonly tables: number;
  readonly matches: number;
}

const SUMMARY = `SELECT (SELECT count(*) FROM tables) AS tables, (SELECT count(*) FROM matches) AS matches,
  (SELECT user_version FROM pragma_user_version) AS version,
  (SELECT integrity_check FROM pragma_integrity_check(1)) AS verdict`;

const SAVED_AS_TEXT = "it was saved as text, as by PowerShell 5's >, and cannot be mended";

async function isUtf16(file: string): Promise<boolean> {
  return (await buffer(createReadStream(file, { end: 1 }))).toString('hex') === 'fffe';
}

/** Reads the whole file, and throws unless it is a sound database of ours. */
async function inspect(file: string): Promise<Contents & { readonly version: number }> {
  try {
    const [summary] = rowsOf((await withDraftFile(file, (db) => db.batch([{ sql: SUMMARY }])))[0]);
    const { tables, matches, version, verdict } = summary as Row & Contents & { version: number; verdict: string };
    if (verdict !== 'ok' || version < 1) throw new Error(verdict === 'ok' ? 'it has no schema' : verdict);
    return { tables, matches, version };
  } catch (error) {
    const cause = (await isUtf16(file)) ? SAVED_AS_TEXT : (error as Error).message.replace(/\s+/g, ' ');
    throw new OperatorError(`That is not a sound Fool's Gold database (${cause}). Nothing has changed.`);
  }
}

function countPlayers(file: string): Promise<number> {
  return withDraftFile(file, async (db) => {
    const counting = db.selectFrom('players').select((it) => it.fn.countAll<number>().as('count'));
    return (await counting.executeTakeFirstOrThrow()).count;
  });
}

async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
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

/** Fails unless there is a database to copy. Returns what fills an empty file with it. */
async function copierOf(storage: Storage): Promise<(draft: string) => Promise<void>> {
  const { DATA_DIR, DATABASE_URL } = storage;
  if (DATABASE_URL === undefined) {
    const file = databaseIn(DATA_DIR);
    return (draft) => copyFile(file, draft);
  }
  await (await openDatabase(storage, 'command')).close();
  await makeFolder(DATA_DIR);
  return (draft) => copyOut(DATABASE_URL, draft);
}

/** Copies the database as it is at one instant, while servers go on writing to it. */
export async function backUp(storage: Storage, target: string | Writable): Promise<Contents> {
  const copy = await copierOf(storage);
  const isFile = typeof target === 'string';
  if (isFile && existsSync(target)) throw new OperatorError(`${quoted(target)} exists. A backup replaces no file.`);
  return withDraft(isFile ? dirname(target) : storage.DATA_DIR, async (draft) => {
    await copy(draft);
    const { tables, matches } = await inspect(draft);
    if (isFile) {
      await flush(draft);
      await rename(draft, target);
      await flushFolder(dirname(target));
    } else await pipeline(createReadStream(draft), target);
    return { tables, matches };
  });
}

function needStopped(folder: string): void {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file) || !isInUse(file)) return;
  throw new OperatorError(`A server is using ${quoted(folder)}, or another command is. Stop it first.`);
}

async function putInFolder(draft: string, folder: string): Promise<string | undefined> {
  // Restored with sudo, it must still belong to the user that the server runs as.
  if (process.getuid?.() === 0) await stat(folder).then(({ uid, gid }) => chown(draft, uid, gid));
  needStopped(folder);
  return swapIn(draft, folder);
}

/** What PostgreSQL held is kept as a backup in the folder, unless that is nothing. */
async function putInPostgres(draft: string, folder: string, url: string): Promise<string | undefined> {
  const stopped = await withConnection(url, stoppedServers);
  if (!stopped) throw stillServed();
  await (await openSqlite(dirname(draft))).close();
  await (await openPostgres(url)).close();
  const aside = await makeAside(folder);
  const discard = (): Promise<void> => rm(aside, { recursive: true, force: true });
  const held = await backUp({ DATA_DIR: folder, DATABASE_URL: url }, join(aside, DATABASE_FILE)).catch(
    (error: unknown) => discard().then(() => Promise.reject(error)),
  );
  const wasEmpty = held.tables + held.matches + (await countPlayers(join(aside, DATABASE_FILE))) === 0;
  if (wasEmpty) await discard();
  // The copy stays if this fails, since a commit whose answer was lost may have been made.
  await copyIn(draft, url, stopped);
  return wasEmpty ? undefined : aside;
}

export interface Restored extends Contents {
  /** The folder where the database that was there has gone. */
  readonly aside?: string;
}

async function replaceWith(
  { DATA_DIR, DATABASE_URL }: Storage,
  fill: (draft: string) => Promise<void>,
): Promise<Restored> {
  await makeFolder(DATA_DIR);
  return withDraft(DATA_DIR, async (draft) => {
    await fill(draft);
    await flush(draft);
    const { tables, matches, version } = await inspect(draft);
    if (version > MIGRATIONS.length) {
      throw new OperatorError(`A newer build made that database (schema ${version}). Use that build.`);
    }
    const putting =
      DATABASE_URL === undefined ? putInFolder(draft, DATA_DIR) : putInPostgres(draft, DATA_DIR, DATABASE_URL);
    return { tables, matches, aside: await putting };
  });
}

/** Puts a backup in place of the database, which no server may be using. */
export function restore(storage: Storage, source: string | Readable): Promise<Restored> {
  return replaceWith(storage, (draft) =>
    pipeline(typeof source === 'string' ? createReadStream(source) : source, createWriteStream(draft)),
  );
}

/** Copies the folder's SQLite database into PostgreSQL, and leaves it as it is. */
export async function moveToPostgres(storage: Storage): Promise<Restored> {
  if (storage.DATABASE_URL === undefined) throw new OperatorError('Set DATABASE_URL to the PostgreSQL to move to.');
  const file = databaseIn(storage.DATA_DIR);
  needStopped(storage.DATA_DIR);
  return replaceWith(storage, (draft) => copyFile(file, draft));
}

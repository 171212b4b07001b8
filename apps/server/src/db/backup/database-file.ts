import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import Libsql from 'libsql';
import { Database } from '../database.ts';
import { SqliteThread } from '../sqlite-thread.ts';
import { DATABASE_FILE, FULL_FLUSH } from '../sqlite.ts';

/** Why an operator's command did nothing. Its message is one line. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}

export function quoted(path: string): string {
  return JSON.stringify(resolve(path));
}

/** The database in a folder. A mistyped folder must not get an empty one. */
export function databaseIn(folder: string): string {
  const file = join(folder, DATABASE_FILE);
  if (statSync(file, { throwIfNoEntry: false })) return file;
  throw new OperatorError(`There is no database in ${quoted(folder)}. Set DATA_DIR as it is set for the server.`);
}

/** Runs SQL on the file as it is, with no migration, and blocks the thread: this is for commands, not for a server. */
export function execute(file: string, sql: string): void {
  const database = new Libsql(resolve(file));
  try {
    database.exec(`PRAGMA ${FULL_FLUSH}; ${sql}`);
  } finally {
    database.close();
  }
}

/** Copies the database as it is into an empty file. It does so in a thread, so that a server can go on playing. */
export async function copyFile(file: string, draft: string): Promise<void> {
  const sql = `PRAGMA ${FULL_FLUSH}; PRAGMA busy_timeout = 5000; VACUUM INTO '${draft.replaceAll("'", "''")}'`;
  const workerData = { file: resolve(file), sql };
  await once(new Worker(new URL('./copy-worker.js', import.meta.url), { workerData, execArgv: [] }), 'exit');
}

/**
 * For SQL that has values or rows. libsql keeps a file open until its prepared statements are collected, and Windows
 * neither renames nor deletes an open file. The end of a thread collects them.
 */
export async function withDraftFile<Value>(file: string, work: (db: Database) => Promise<Value>): Promise<Value> {
  // These files are drafts, which are flushed once they are whole.
  const db = new Database(new SqliteThread(resolve(file), ['synchronous = OFF']));
  return work(db).finally(() => db.close());
}

/** Asks SQLite's own lock, which is right after a crash and across containers that share a volume. */
export function isInUse(file: string): boolean {
  try {
    execute(file, 'PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (error) {
    return String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');
  }
}

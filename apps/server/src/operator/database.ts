import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Database from 'libsql';
import { DATABASE_FILE } from '../store/sqlite.ts';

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

/** Opens the file as it is, with no migration, and blocks the thread: this is for commands, not for a server. */
export function withDatabase<Value>(file: string, work: (database: Database.Database) => Value): Value {
  const database = new Database(resolve(file));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Asks SQLite's own lock, which is right after a crash and across containers that share a volume. */
export function isInUse(file: string): boolean {
  try {
    withDatabase(file, (database) => database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK'));
    return false;
  } catch (error) {
    return String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');
  }
}

import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { Database } from './database.ts';
import { migrate, type MigrateOptions } from './migrate.ts';
import { SqliteThread } from './sqlite-thread.ts';

export const DATABASE_FILE = 'foolsgold.sqlite';
/** On macOS a plain flush leaves the data in the drive's cache. Elsewhere this changes nothing. */
export const FULL_FLUSH = 'fullfsync = ON';

const PAGE_BYTES = 4096;

export interface SqliteOptions extends MigrateOptions {
  /** Past this size the database counts as full. */
  readonly maxBytes?: number;
}

/** Opens, creates or migrates the database in a folder. */
export async function openSqlite(folder: string, options: SqliteOptions = {}): Promise<Database> {
  const file = join(folder, DATABASE_FILE);
  // It holds every hand and role, so only its owner may read it. SQLite gives its side files the same mode.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await open(file, 'wx', 0o600).then(
    (handle) => handle.close(),
    (error: NodeJS.ErrnoException) => {
      // Closing a file that is already there would drop the locks that SQLite holds on it in this process.
      if (error.code !== 'EEXIST') throw error;
    },
  );

  const pragmas = ['busy_timeout = 5000', FULL_FLUSH, 'journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'];
  if (options.maxBytes) pragmas.push(`max_page_count = ${Math.ceil(options.maxBytes / PAGE_BYTES)}`);
  const db = new Database(new SqliteThread(file, pragmas));
  try {
    await migrate(db, options);
  } catch (error) {
    await db.close();
    throw error;
  }
  return db;
}

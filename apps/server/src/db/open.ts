import { resolve } from 'node:path';
import { StartError, type Storage } from '../settings/settings.ts';
import { openSqlite } from './sqlite.ts';
import type { Database } from './database.ts';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'a part of the path is a file, not a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Only a server migrates: a command may share the database with one of an older build. Throws a `StartError`. */
export async function openDatabase({ DATA_DIR, DATABASE_URL }: Storage, user: 'server' | 'command'): Promise<Database> {
  const isServer = user === 'server';
  try {
    if (DATABASE_URL === undefined) return await openSqlite(DATA_DIR, { mayMigrate: isServer });
    return await (await import('./postgres.ts')).openPostgres(DATABASE_URL, { mayMigrate: isServer, isServer });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = FILE_FAULTS[code] ?? message.replace(/\s+/g, ' ');
    throw new StartError(
      DATABASE_URL === undefined
        ? `Cannot keep tables in ${JSON.stringify(resolve(DATA_DIR))}: ${cause}. Mend that, or set DATA_DIR.`
        : `Cannot keep tables in the PostgreSQL of DATABASE_URL: ${cause}.`,
    );
  }
}

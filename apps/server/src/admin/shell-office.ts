// How a command reads the database, and acts on it while no server is running.
import type { LogEntry } from '@foolsgold/protocol/admin';
import { databaseIn } from '../db/backup/database-file.ts';
import type { Database } from '../db/database.ts';
import { openDatabase } from '../db/open.ts';
import { deleteMatch } from '../matches/deletion.ts';
import { beginDeletionSteps } from '../players/deletion.ts';
import { systemClock } from '../settings/clock.ts';
import { readSettings, type Storage } from '../settings/settings.ts';
import { eraseAtTable, erasePlayer } from '../tables/erasure.ts';
import { TableStore } from '../tables/store.ts';
import { COMMAND, logSteps } from './log.ts';
import type { Office } from './office.ts';

export async function withDatabase<Value>(storage: Storage, work: (db: Database) => Promise<Value>): Promise<Value> {
  // Opening an SQLite file that is not there would make one.
  if (storage.DATABASE_URL === undefined) databaseIn(storage.DATA_DIR);
  const db = await openDatabase(storage, 'command');
  return work(db).finally(() => db.close());
}

function warnUnlogged(error: unknown): void {
  process.emitWarning(`That is done, but it is not in the log of acts. ${(error as Error).message}`);
}

/** Logs work on the whole database. One of an older schema has no log, and a full disk no room: neither may stop a backup. */
export async function logged<Value>(storage: Storage, type: LogEntry['type'], work: Promise<Value>): Promise<Value> {
  const value = await work;
  await withDatabase(storage, (db) => db.batch(logSteps(db, Date.now(), COMMAND, { type }))).catch((error: unknown) => {
    if ((error as Error).name !== 'StartError') warnUnlogged(error);
  });
  return value;
}

function shellOffice(db: Database): Office {
  return {
    db,
    clock: systemClock,
    // Read only when an act needs them, so that a wrong one stops no other.
    get settings() {
      const { MAX_NAME_LENGTH, PUBLIC_URL, ADMIN_PAGE } = process.env;
      return readSettings({ MAX_NAME_LENGTH, PUBLIC_URL, ADMIN_PAGE });
    },
    closeTable: (code) => new TableStore(db).deleteTable(code),
    deleteMatch: (id) => deleteMatch(db, id),
    async deletePlayer(id) {
      await db.batch(beginDeletionSteps(db, id, Date.now()));
      await erasePlayer(db, id, (code) => eraseAtTable(db, code, id));
      return (await db.deleteFrom('players').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0n;
    },
    refresh: () => Promise.resolve(),
    enforce: () => Promise.resolve(),
    report: warnUnlogged,
  };
}

export function withOffice<Value>(storage: Storage, work: (office: Office) => Promise<Value>): Promise<Value> {
  return withDatabase(storage, (db) => work(shellOffice(db)));
}

// What the operator's commands do to a club, whether or not a server is running.
import type { Readable, Writable } from 'node:stream';
import { ApiError } from '@foolsgold/protocol';
import type { Act, ActResult, AdminPlayer, AdminReport, Invitation, LogEntry } from '@foolsgold/protocol/admin';
import * as backups from '../db/backup/backup.ts';
import type { Storage } from '../settings/settings.ts';
import { parseAct } from './act-schema.ts';
import { perform, wasThere } from './acts.ts';
import { listInvitations } from './invitations.ts';
import { COMMAND, readLog } from './log.ts';
import { listPlayers } from './player-list.ts';
import { listReports } from './report-list.ts';
import { askServer, serverOf } from './running-server.ts';
import { logged, withDatabase, withOffice } from './shell-office.ts';

/** Has the running server do it, so that it holds at once. A link's `base` is `null` only if none is running. */
export async function act(storage: Storage, wanted: Act): Promise<ActResult> {
  const parsed = parseAct(wanted);
  const server = await serverOf(storage);
  if (!server) return withOffice(storage, (office) => perform(office, COMMAND, parsed));
  const { link, ...result } = await askServer<ActResult>(server, 'POST', 'acts', { body: parsed });
  return { ...result, link: link && { ...link, base: link.base ?? server.url } };
}

/** The same, for a command that goes on to others. Says why it was refused, if it was. */
export function refusalOf(storage: Storage, wanted: Act): Promise<string | undefined> {
  return act(storage, wanted).then(
    () => undefined,
    (error: unknown) => {
      if (error instanceof ApiError) return error.message;
      throw error;
    },
  );
}

/** By the route that every release has, since the server may be an older one. */
async function remove(storage: Storage, kind: string, name: string, deletion: Act): Promise<boolean> {
  const server = await serverOf(storage);
  if (server) return askServer(server, 'DELETE', `${kind}/${encodeURIComponent(name)}`);
  return wasThere(withOffice(storage, (office) => perform(office, COMMAND, deletion)));
}

/** Deletes a table and sends its people away. Like the next two, it says whether there was one. */
export function closeTable(storage: Storage, table: string): Promise<boolean> {
  return remove(storage, 'tables', table, { type: 'close-table', table });
}

/** Sends a table that shows the match to its lobby. */
export function deleteStoredMatch(storage: Storage, match: string): Promise<boolean> {
  return remove(storage, 'matches', match, { type: 'delete-match', match });
}

/** As if the player had asked for it. */
export function deletePlayer(storage: Storage, player: string): Promise<boolean> {
  return remove(storage, 'players', player, { type: 'delete-player', player });
}

export function backUp(storage: Storage, target: string | Writable): Promise<backups.Contents> {
  return logged(storage, 'backup', backups.backUp(storage, target));
}

export function restore(storage: Storage, source: string | Readable): Promise<backups.Restored> {
  return logged(storage, 'restore', backups.restore(storage, source));
}

export function moveToPostgres(storage: Storage): Promise<backups.Restored> {
  return logged(storage, 'move-to-postgres', backups.moveToPostgres(storage));
}

async function allPages<Item>(
  read: (after?: string) => Promise<{ items: readonly Item[]; next: string | null }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let after: string | null | undefined; after !== null;) {
    const page = await read(after);
    all.push(...page.items);
    after = page.next;
  }
  return all;
}

/** The newest first. */
export function listActs(storage: Storage): Promise<LogEntry[]> {
  return withDatabase(storage, (db) => allPages((after) => readLog(db, after)));
}

export function listStored(storage: Storage, only: 'banned' | 'staff'): Promise<AdminPlayer[]> {
  return withDatabase(storage, (db) => allPages((after) => listPlayers(db, Date.now(), { only, after })));
}

export function listOpenReports(storage: Storage): Promise<AdminReport[]> {
  return withDatabase(storage, (db) => allPages((after) => listReports(db, 'operator', after)));
}

export function listStoredInvitations(storage: Storage): Promise<Invitation[]> {
  return withDatabase(storage, (db) => listInvitations(db, Date.now()));
}

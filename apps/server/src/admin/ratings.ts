// The operator's commands for ratings and seasons. They work on the database, whether or not a server is running.
import type { BoardRow, Season } from '@foolsgold/protocol';
import { databaseIn, OperatorError } from '../db/backup/database-file.ts';
import type { Database } from '../db/database.ts';
import { openDatabase } from '../db/open.ts';
import { listBoards, readBoard } from '../ratings/boards.ts';
import { ALL_TIME, OVERALL } from '../ratings/facets.ts';
import { endSeason, listSeasons, renameSeason, startSeason } from '../ratings/seasons.ts';
import { callOffAbandoned, rateStored, rebuildRatings, type Rebuilt } from '../ratings/upkeep.ts';
import type { Storage } from '../settings/settings.ts';

export interface GameBoard {
  readonly game: string;
  readonly rows: readonly BoardRow[];
}

export type SeasonChange = { readonly type: 'start' | 'rename'; readonly name: string } | { readonly type: 'end' };

async function using<Value>(storage: Storage, work: (db: Database) => Promise<Value>): Promise<Value> {
  // Opening an SQLite file that is not there would make one.
  if (storage.DATABASE_URL === undefined) databaseIn(storage.DATA_DIR);
  const db = await openDatabase(storage, 'command');
  return work(db).finally(() => db.close());
}

/** Each game's whole board, for all time or for the season of this name. */
export function storedBoards(storage: Storage, seasonName?: string): Promise<GameBoard[]> {
  return using(storage, async (db) => {
    const named = (await listSeasons(db)).find(({ name }) => name === seasonName);
    if (seasonName !== undefined && !named)
      throw new OperatorError('There is no such season. `foolsgold season` lists them.');
    const season = named?.id ?? ALL_TIME;
    await callOffAbandoned(db, Date.now());
    await rateStored(db);
    const boards: GameBoard[] = [];
    for (const { game, players, ...listed } of (await listBoards(db)).boards) {
      if ((listed.season ?? ALL_TIME) !== season) continue;
      const { page } = await readBoard(db, { game, season, facet: OVERALL }, { after: 0, limit: players });
      boards.push({ game, rows: page.rows });
    }
    return boards;
  });
}

export function rebuildStoredRatings(storage: Storage): Promise<Rebuilt[]> {
  return using(storage, rebuildRatings);
}

export function storedSeasons(storage: Storage): Promise<Season[]> {
  return using(storage, listSeasons);
}

/** It is the latest season that is renamed. */
export function changeSeason(storage: Storage, change: SeasonChange): Promise<Season> {
  return using(storage, async (db) => {
    if (change.type === 'end') return endSeason(db, Date.now());
    if (change.type === 'start') return startSeason(db, change.name, Date.now());
    return renameSeason(db, (await listSeasons(db))[0]?.id ?? 0, change.name);
  });
}

// The operator's commands for ratings and seasons. They work on the database, whether or not a server is running.
import type { BoardRow, Season } from '@foolsgold/protocol';
import { OperatorError } from '../db/backup/database-file.ts';
import { listBoards, readBoard } from '../ratings/boards.ts';
import { ALL_TIME, OVERALL } from '../ratings/facets.ts';
import { listSeasons } from '../ratings/seasons.ts';
import { callOffAbandoned, rateStored, rebuildRatings, type Rebuilt } from '../ratings/upkeep.ts';
import type { Storage } from '../settings/settings.ts';
import { logged, withDatabase } from './shell-office.ts';

export interface GameBoard {
  readonly game: string;
  readonly rows: readonly BoardRow[];
}

/** Each game's whole board, for all time or for the season of this name. */
export function storedBoards(storage: Storage, seasonName?: string): Promise<GameBoard[]> {
  return withDatabase(storage, async (db) => {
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
  return logged(storage, 'rebuild-ratings', withDatabase(storage, rebuildRatings));
}

export function storedSeasons(storage: Storage): Promise<Season[]> {
  return withDatabase(storage, listSeasons);
}

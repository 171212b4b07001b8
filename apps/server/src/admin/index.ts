export { readStorage, type Storage } from '../settings/settings.ts';
export { backUp, type Contents, moveToPostgres, restore, type Restored } from '../db/backup/backup.ts';
export { OperatorError } from '../db/backup/database-file.ts';
export { deleteStoredMatch, listMatches, type MatchLine } from './matches.ts';
export { closeTable, listTables, readyServer, type TableLine } from './tables.ts';
export { deletePlayer, findPlayers, type PlayerLine } from './players.ts';
export {
  changeSeason,
  type GameBoard,
  rebuildStoredRatings,
  type SeasonChange,
  storedBoards,
  storedSeasons,
} from './ratings.ts';

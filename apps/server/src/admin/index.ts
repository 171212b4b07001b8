export { readStorage, type Storage } from '../settings/settings.ts';
export type { Contents, Restored } from '../db/backup/backup.ts';
export { OperatorError } from '../db/backup/database-file.ts';
export * from './commands.ts';
export { listMatches, type MatchLine } from './matches.ts';
export { findPlayers, type PlayerLine } from './players.ts';
export { readyServer } from './running-server.ts';
export { listTables, type TableLine } from './tables.ts';
export { type GameBoard, rebuildStoredRatings, storedBoards, storedSeasons } from './ratings.ts';

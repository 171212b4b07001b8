export { readStorage, type Storage } from '../settings.ts';
export { backUp, type Contents, moveToPostgres, restore, type Restored } from './backup.ts';
export { OperatorError } from './database.ts';
export { closeTable, listTables, readyServer, type TableLine } from './tables.ts';

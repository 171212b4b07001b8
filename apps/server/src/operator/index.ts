export { readDataDir } from '../settings.ts';
export { backUp, type Contents, restore } from './backup.ts';
export { OperatorError } from './database.ts';
export { closeTable, listTables, readyServer, type TableLine } from './tables.ts';

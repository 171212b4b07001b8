export { openDatabase } from './db/open.ts';
export { createLog } from './settings/log.ts';
export { type RunningServer, type ServerOptions, startServer } from './server.ts';
export { readSettings, SETTING_NAMES, type Settings, StartError } from './settings/settings.ts';

export { createLog } from './log.ts';
export { type RunningServer, type ServerOptions, startServer } from './server.ts';
export { readSettings, type Settings, StartError } from './settings.ts';

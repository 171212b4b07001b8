import { destination, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** JSON lines on standard output. They are few, so they are written at once and survive a crash. */
export function createLog({ LOG_LEVEL }: Settings): Logger {
  // The log may be on the very disk that is full, and that must not end the server.
  const output = destination({ sync: true, maxLength: 1_048_576 }).on('error', () => {});
  return pino({ level: LOG_LEVEL }, output);
}

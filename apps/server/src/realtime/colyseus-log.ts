import { Server } from '@colyseus/core';
import type { Logger } from 'pino';

/** Colyseus takes a logger only through its `Server`. This one is never booted, so it binds no route or signal. */
class LoggerOnly extends Server {
  protected override bootRuntime(): void {}
}

/** Keeps Colyseus off the console. All that it has to say is about broken sockets, which anyone can cause. */
export function captureColyseusLog(log: Logger): void {
  const note = (text: unknown): void => log.debug({ cause: String(text).split('\n')[0] }, 'socket failed');
  new LoggerOnly({ logger: { trace: note, debug: note, info: note, warn: note, error: note } });
}

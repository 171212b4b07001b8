import { getMessageBytes, Protocol } from '@colyseus/core';
import { MESSAGE, RESTING_BEAT } from '@foolsgold/protocol/server';
import { WebSocket } from 'ws';
import type { Watched } from './heartbeat.ts';

/** How a frame that holds one of our requests begins. */
export const ASK_HEADER: Buffer = getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, MESSAGE.ask);

/** Messages that Colyseus's client ignores. */
const BEATS = { brisk: Buffer.of(), resting: Buffer.of(RESTING_BEAT) };

const SIGNALS: readonly (number | undefined)[] = [Protocol.JOIN_ROOM, Protocol.PING, Protocol.LEAVE_ROOM];

export function isAsk(frame: Buffer): boolean {
  return ASK_HEADER.every((byte, index) => frame[index] === byte);
}

/** Whether a frame is one of the few that our client sends to Colyseus itself. */
export function isSignal(frame: Buffer): boolean {
  return frame.length === 1 && SIGNALS.includes(frame[0]);
}

export interface Guard {
  /** Sees each frame before Colyseus does, and calls `pass` for those that Colyseus may see. */
  incoming(frame: Buffer, pass: () => void): void;
  /** Whether to write to a socket that has this many bytes waiting. */
  mayWrite(backlog: number): boolean;
}

/**
 * A socket with a guard between it and Colyseus, which decodes a frame's header outside any `try`,
 * unpacks whatever follows, and counts messages by a clock that we have stopped.
 */
export class GuardedSocket extends WebSocket implements Watched {
  silence = 0;
  rest = 0;
  /** Until it is set, every frame is dropped. */
  guard: Guard | undefined;

  beat(isResting: boolean): void {
    if (this.#mayWrite()) super.send(isResting ? BEATS.resting : BEATS.brisk);
  }

  override ping(): void {
    if (this.#mayWrite()) super.ping();
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    this.silence = 0;
    // The socket's own pings are answered too, so they count like any message.
    if (event === 'ping') this.guard?.incoming(Buffer.of(Protocol.PING), () => {});
    if (event !== 'message') return super.emit(event, ...args);
    this.guard?.incoming(args[0] as Buffer, () => super.emit(event, ...args));
    return true;
  }

  /**
   * Colyseus sends only bytes, and waits for `done` only to close the socket after an error. They are copied, since
   * ws keeps what it is given: a socket that is slow to read would be sent what the encoder's buffer holds later.
   */
  override send(message: unknown, _options?: unknown, done?: () => void): void {
    this.rest = 0;
    if (this.#mayWrite()) super.send(Buffer.from(message as Uint8Array));
    if (done) process.nextTick(done);
  }

  #mayWrite(): boolean {
    return this.readyState === this.OPEN && this.guard?.mayWrite(this.bufferedAmount) !== false;
  }
}

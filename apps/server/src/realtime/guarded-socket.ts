import type { Socket } from 'node:net';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { MESSAGE, RESTING_BEAT } from '@foolsgold/protocol/server';
import { WebSocket } from 'ws';
import { makeFrame } from './frame.ts';
import type { Watched } from './heartbeat.ts';

/** How a frame that holds one of our requests begins. */
export const ASK_HEADER: Buffer = getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, MESSAGE.ask);

/** Messages that Colyseus's client ignores. */
const BEATS = { brisk: makeFrame(new Uint8Array()), resting: makeFrame(Uint8Array.of(RESTING_BEAT)) };
const PING = Buffer.of(0x89, 0);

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
 *
 * What is sent is copied, and held until the work in hand is done. So an answer shares a packet with its update, and a
 * group of moves is worked out with no system call in between.
 */
export class GuardedSocket extends WebSocket implements Watched {
  static readonly #holding: GuardedSocket[] = [];

  silence = 0;
  rest = 0;
  /** Until it is set, every frame is dropped. */
  guard: Guard | undefined;
  #held: Buffer[] | undefined;

  /** The connection under it, which ws keeps to itself. */
  declare readonly _socket: Socket;

  static #writeAll(this: void): void {
    for (const socket of GuardedSocket.#holding.splice(0)) socket.#write();
  }

  beat(isResting: boolean): void {
    this.#hold(isResting ? BEATS.resting : BEATS.brisk);
  }

  override ping(): void {
    this.#hold(PING);
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    this.silence = 0;
    // The socket's own pings are answered too, so they count like any message.
    if (event === 'ping') this.guard?.incoming(Buffer.of(Protocol.PING), () => {});
    if (event !== 'message') return super.emit(event, ...args);
    this.guard?.incoming(args[0] as Buffer, () => super.emit(event, ...args));
    return true;
  }

  /** Colyseus sends only bytes, and waits for `done` only to close the socket after an error. */
  override send(message: unknown, _options?: unknown, done?: () => void): void {
    this.rest = 0;
    this.#hold(makeFrame(message as Uint8Array));
    if (done) process.nextTick(done);
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.#write();
    super.close(code, reason);
  }

  #hold(frame: Buffer): void {
    if (this.#held) return void this.#held.push(frame);
    this.#held = [frame];
    if (GuardedSocket.#holding.push(this) === 1) process.nextTick(GuardedSocket.#writeAll);
  }

  #write(): void {
    const frames = this.#held;
    this.#held = undefined;
    if (!frames || this.readyState !== this.OPEN || this.guard?.mayWrite(this._socket.writableLength) === false) return;
    this._socket.write((frames.length === 1 && frames[0]) || Buffer.concat(frames));
  }
}

import type { Socket } from 'node:net';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { MESSAGE } from '@foolsgold/protocol/server';
import { WebSocket } from 'ws';
import type { Pulsed } from './pulse.ts';

/** How a frame that holds one of our requests begins. */
export const ASK_HEADER: Buffer = getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, MESSAGE.ask);

/** An empty frame, which Colyseus's client passes over. */
const BEAT = Buffer.alloc(0);

const SIGNALS: readonly (number | undefined)[] = [Protocol.JOIN_ROOM, Protocol.PING, Protocol.LEAVE_ROOM];

/** Whether a frame is one of the few that our client sends. */
export function isExpected(frame: Buffer): boolean {
  return frame.length === 1 ? SIGNALS.includes(frame[0]) : ASK_HEADER.equals(frame.subarray(0, ASK_HEADER.length));
}

export interface Guard {
  /** Sees each frame before Colyseus does, and calls `pass` for those that Colyseus may see. */
  incoming(frame: Buffer, pass: () => void): void;
  /** Whether to send a frame. */
  outgoing(frame: Uint8Array): boolean;
}

/**
 * A socket with a guard between it and Colyseus, which decodes a frame's header outside any `try`,
 * unpacks whatever follows, and counts messages by a clock that we have stopped.
 */
export class GuardedSocket extends WebSocket implements Pulsed {
  silence = 0;
  hasSent = false;
  /** Until it is set, nothing gets in. */
  guard: Guard | undefined;

  /** The connection under it, which ws keeps to itself. */
  declare readonly _socket: Socket;

  /** Holds back what is sent until the work in hand is done, and then writes it all at once. */
  gather(): void {
    const connection = this._socket;
    if (connection.writableCorked > 0) return;
    connection.cork();
    process.nextTick(() => connection.uncork());
  }

  beat(): void {
    this.send(BEAT);
  }

  /** A beat follows, and can share its packet. */
  override ping(): void {
    this.gather();
    super.ping();
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    this.silence = 0;
    // The socket's own pings are answered too, so they count like any message.
    if (event === 'ping') this.guard?.incoming(Buffer.of(Protocol.PING), () => {});
    if (event !== 'message') return super.emit(event, ...args);
    this.guard?.incoming(args[0] as Buffer, () => super.emit(event, ...args));
    return true;
  }

  override send(...args: [data: unknown, ...rest: unknown[]]): void {
    if (this.guard?.outgoing(args[0] as Uint8Array) === false) return;
    this.hasSent = true;
    super.send(...(args as Parameters<WebSocket['send']>));
  }
}

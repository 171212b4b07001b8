import { BEAT_MS } from '@foolsgold/protocol/server';

/** Sockets are visited a slice at a time, so that ten thousand of them hold no move up. */
const SLICES = 50;
export const SLICE_MS: number = BEAT_MS / SLICES;
/** A ping and its answer cost three times what a beat does, so they are kept for a socket that has been silent for long. */
const PING_AFTER_VISITS = 3;
const END_AFTER_VISITS = 5;

export interface Pulsed {
  /** Visits since anything came in. The socket sets it to 0. */
  silence: number;
  /** Whether anything has gone out since the last visit. The socket sets it. */
  hasSent: boolean;
  beat(): void;
  ping(): void;
  terminate(): void;
}

/** Shows each client that its line is alive, and ends the sockets whose clients are not. */
export class Pulse {
  readonly #slices = Array.from({ length: SLICES }, () => new Set<Pulsed>());
  readonly #timer = setInterval(() => this.#visit(), SLICE_MS);
  #visits = 0;
  #added = 0;

  /** Returns the undo. */
  add(socket: Pulsed): () => void {
    const slice = this.#slices[this.#added++ % SLICES]?.add(socket);
    return () => void slice?.delete(socket);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #visit(): void {
    for (const socket of this.#slices[this.#visits++ % SLICES] ?? []) {
      socket.silence += 1;
      if (socket.silence >= END_AFTER_VISITS) socket.terminate();
      else if (socket.silence >= PING_AFTER_VISITS) socket.ping();
      if (!socket.hasSent) socket.beat();
      socket.hasSent = false;
    }
  }
}

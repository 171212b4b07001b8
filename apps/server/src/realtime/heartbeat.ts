import { BEAT_MS, RESTING_BEAT_MS } from '@foolsgold/protocol/server';

/** Sockets are visited a slice at a time, so that ten thousand of them hold no move up. */
const SLICES = 50;
export const SLICE_MS: number = BEAT_MS / SLICES;
/** A ping and its answer cost three times what a beat does, so they are kept for a socket that has been silent for long. */
const PING_AFTER_VISITS = RESTING_BEAT_MS / BEAT_MS;
const END_AFTER_VISITS = PING_AFTER_VISITS + 2;
/** After this many beats with no other message the table counts as at rest, and gets a beat only with each ping. */
const REST_AT_BEAT = 3;

export interface Watched {
  /** Visits since anything came in. The socket sets it to 0. */
  silence: number;
  /** Visits since anything but a beat or a ping went out. The socket sets it to 0. */
  rest: number;
  beat(isResting: boolean): void;
  ping(): void;
  terminate(): void;
}

/** Shows each client that its line is alive, and ends the sockets whose clients are not. */
export class Heartbeat {
  readonly #slices = Array.from({ length: SLICES }, () => new Set<Watched>());
  readonly #timer = setInterval(() => this.#visit(), SLICE_MS);
  readonly #restAt: number;
  #visits = 0;
  #added = 0;

  constructor(mayRest: boolean) {
    this.#restAt = mayRest ? REST_AT_BEAT : Infinity;
  }

  /** Returns what removes the socket again. */
  add(socket: Watched): () => void {
    const slice = this.#slices[this.#added++ % SLICES]?.add(socket);
    return () => void slice?.delete(socket);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #visit(): void {
    for (const socket of this.#slices[this.#visits++ % SLICES] ?? []) {
      socket.silence += 1;
      const isPinged = socket.silence >= PING_AFTER_VISITS;
      if (socket.silence >= END_AFTER_VISITS) socket.terminate();
      else if (isPinged) socket.ping();
      if (socket.rest > 0 && (socket.rest <= this.#restAt || isPinged)) socket.beat(socket.rest >= this.#restAt);
      socket.rest += 1;
    }
  }
}

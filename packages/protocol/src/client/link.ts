import { Room } from '@colyseus/sdk';
import { RoomState } from '../state.ts';
import { BEAT_MS, CLOSED, MESSAGE, type Reply, RESTING_BEAT, RESTING_BEAT_MS } from '../wire.ts';
import { onUpdate } from './updates.ts';
import type { Update } from './snapshots.ts';

export interface LinkListener {
  update(update: Update): void;
  reply(reply: Reply): void;
  /** Called once, and never after `close`. */
  closed(code: number): void;
}

/** Silence is counted in ticks, not in time, so that a page that was frozen does not blame its socket. */
const TICK_MS = 1000;
/** How late a beat or an answer may be before the line is probed. */
const GRACE_TICKS = 2;
const PROBE_MS = 2000;

const decoder = new TextDecoder();

/** One socket, from its opening until it closes or falls silent. */
export class Link {
  /** Without the state's class, the SDK makes classes for each socket, which slows a process that has thousands. */
  readonly #room = new Room<unknown, RoomState>('table', RoomState);
  readonly #listener: LinkListener;
  readonly #heart = setInterval(() => this.#tick(), TICK_MS);
  #probe: ReturnType<typeof setTimeout> | undefined;
  #ticksToProbe = BEAT_MS / TICK_MS + GRACE_TICKS;
  #joined = false;
  #open = true;

  constructor(url: URL, listener: LinkListener) {
    this.#listener = listener;
    const room = this.#room;
    // The SDK's own loop waits for five seconds of uptime, gives up, and replays what was queued.
    room.reconnection.enabled = false;
    onUpdate(room, (update) => {
      this.#joined = true;
      listener.update(update);
    });
    room.onMessage<Uint8Array>(MESSAGE.answer, (bytes) => listener.reply(JSON.parse(decoder.decode(bytes)) as Reply));
    room.onLeave((code) => this.#lose(code));
    room.onError(() => this.#lose(CLOSED.again));
    room.connect(url.href.replace(/^http/, 'ws'), {});
    // The SDK has no hook for the server's beat, or for a frame as such.
    const { events } = room.connection;
    const decode = events.onmessage as (frame: unknown) => void;
    events.onmessage = (frame: { readonly data: ArrayBuffer }) => {
      if (!this.#open) return;
      this.#alive(frame.data.byteLength === 1 && new Uint8Array(frame.data)[0] === RESTING_BEAT);
      decode(frame);
    };
  }

  send(bytes: Uint8Array): void {
    this.#ticksToProbe = Math.min(this.#ticksToProbe, GRACE_TICKS + 1);
    if (this.#room.connection.isOpen) this.#room.sendBytes(MESSAGE.ask, bytes);
  }

  /** Gives the socket a short time to show that it is alive. */
  probe(): void {
    this.#probe ??= setTimeout(() => this.#lose(CLOSED.again), PROBE_MS);
    if (this.#joined) this.#room.ping(() => {});
  }

  close(): void {
    if (!this.#open) return;
    this.#open = false;
    clearInterval(this.#heart);
    clearTimeout(this.#probe);
    // The SDK would print a warning about a socket that closes before it has joined.
    this.#room.connection.events.onclose = this.#joined ? this.#room.connection.events.onclose : undefined;
    this.#room.connection.close();
  }

  #alive(isResting: boolean): void {
    this.#ticksToProbe = (isResting ? RESTING_BEAT_MS : BEAT_MS) / TICK_MS + GRACE_TICKS;
    clearTimeout(this.#probe);
    this.#probe = undefined;
  }

  #tick(): void {
    this.#ticksToProbe -= 1;
    if (this.#ticksToProbe <= 0) this.probe();
  }

  #lose(code: number): void {
    if (!this.#open) return;
    this.close();
    this.#listener.closed(code);
  }
}

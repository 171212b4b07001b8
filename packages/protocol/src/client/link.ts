import { Room } from '@colyseus/sdk';
import { CLOSED, MESSAGE, type News, type Reply } from '../wire.ts';
import type { ReadableEntries } from './entry-reader.ts';
import type { Update } from './snapshots.ts';

interface SyncedState {
  readonly entries: ReadableEntries;
  readonly pockets: ReadonlyMap<string, { readonly entries: ReadableEntries }>;
}

export interface LinkListener {
  update(update: Update): void;
  reply(reply: Reply): void;
  /** Called once, and never after `close`. */
  closed(code: number): void;
}

const BEAT_MS = 4000;
/** Counted in beats, not in time, so that a page that was frozen does not blame its socket. */
const SILENT_BEATS = 3;
const PROBE_MS = 2000;

const decoder = new TextDecoder();

/** One socket, from its opening until it closes or falls silent. */
export class Link {
  readonly #room = new Room<unknown, SyncedState>('table');
  readonly #listener: LinkListener;
  readonly #heart = setInterval(() => this.#beat(), BEAT_MS);
  #probe: ReturnType<typeof setTimeout> | undefined;
  #silence = 0;
  #joined = false;
  #open = true;

  constructor(url: URL, listener: LinkListener) {
    this.#listener = listener;
    const room = this.#room;
    // The SDK's own loop waits for five seconds of uptime, gives up, and replays what was queued.
    room.reconnection.enabled = false;
    room.onMessage<Uint8Array>(MESSAGE.news, (bytes) => this.#hear(bytes, (news: News) => this.#update(news)));
    room.onMessage<Uint8Array>(MESSAGE.answer, (bytes) => this.#hear(bytes, (reply: Reply) => listener.reply(reply)));
    room.onLeave((code) => this.#lose(code));
    room.onError(() => this.#lose(CLOSED.again));
    room.connect(url.href.replace(/^http/, 'ws'), {});
  }

  send(bytes: Uint8Array): void {
    if (this.#room.connection.isOpen) this.#room.sendBytes(MESSAGE.ask, bytes);
  }

  /** Gives the socket a short time to show that it is alive. */
  probe(): void {
    this.#probe ??= setTimeout(() => this.#lose(CLOSED.again), PROBE_MS);
    this.#ping();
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

  #hear<Message>(bytes: Uint8Array, pass: (message: Message) => void): void {
    if (!this.#open) return;
    this.#alive();
    pass(JSON.parse(decoder.decode(bytes)) as Message);
  }

  #update(news: News): void {
    this.#joined = true;
    const { entries, pockets } = this.#room.state;
    for (const pocket of pockets.values()) {
      this.#listener.update({ publicEntries: entries, privateEntries: pocket.entries, news });
    }
  }

  #alive(): void {
    this.#silence = 0;
    clearTimeout(this.#probe);
    this.#probe = undefined;
  }

  #beat(): void {
    this.#silence += 1;
    if (this.#silence >= SILENT_BEATS) this.#lose(CLOSED.again);
    else this.#ping();
  }

  #ping(): void {
    if (this.#joined) this.#room.ping(() => this.#alive());
  }

  #lose(code: number): void {
    if (!this.#open) return;
    this.close();
    this.#listener.closed(code);
  }
}

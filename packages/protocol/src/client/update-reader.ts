import { EventUnpacker } from '../packed-events.ts';
import type { Talk } from '../wire.ts';
import type { ReadableEntries } from './entry-reader.ts';
import type { Update } from './snapshots.ts';

interface SyncedPocket {
  readonly entries: ReadableEntries;
  readonly events?: string;
  readonly talk?: string;
}

export interface SyncedState {
  readonly entries: ReadableEntries;
  readonly pockets?: ReadonlyMap<string, SyncedPocket>;
}

/** Follows the state of one socket. A pocket keeps its latest news, so that is news only when it has changed. */
export class UpdateReader {
  readonly #unpacker = new EventUnpacker();
  #events: string | undefined;
  #talk: string | undefined;

  /** To be called after every patch. There is no update before the socket has been given its place. */
  read({ entries, pockets }: SyncedState): Update | undefined {
    const [pocket] = pockets?.values() ?? [];
    if (!pocket) return undefined;
    const events = pocket.events && pocket.events !== this.#events ? this.#unpacker.unpack(pocket.events) : undefined;
    const talk = pocket.talk && pocket.talk !== this.#talk ? (JSON.parse(pocket.talk) as Talk) : undefined;
    this.#events = pocket.events;
    this.#talk = pocket.talk;
    return { publicEntries: entries, privateEntries: pocket.entries, news: { ...talk, events } };
  }
}

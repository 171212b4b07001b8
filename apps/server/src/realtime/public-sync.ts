import { EntryWriter, EventPacker, makeNews, type PublicSide, type RoomState } from '@foolsgold/protocol/server';
import { type Addressed, eventsFor } from '@foolsgold/rules';
import type { Deadline } from '../tables/clocks/countdown.ts';
import type { Table } from '../tables/table.ts';

export const UTF8_BYTES_PER_UNIT = 3;

/** What each session needs of one change to fill its pocket. */
export interface PublicUpdate {
  /** Everyone's events since the last change. */
  readonly latest: readonly Addressed<unknown>[];
  readonly packer: EventPacker;
  readonly deadline: Deadline | null;
}

/** Writes the part of a room's state that everyone gets, once for all of them. */
export class PublicSync {
  readonly #state: RoomState;
  readonly #writer: EntryWriter;
  #packer = new EventPacker();
  #match: string | undefined;
  /** Counts private events too, and so is never sent. */
  #read = 0;

  constructor(state: RoomState) {
    this.#state = state;
    this.#writer = new EntryWriter(state.entries);
  }

  get bytes(): number {
    return this.#writer.bytes + this.#state.events.length * UTF8_BYTES_PER_UNIT;
  }

  update({ state: { live }, shown: { table, match } }: Table): PublicUpdate {
    const isNewMatch = live?.id !== this.#match;
    if (isNewMatch) this.#packer = new EventPacker();
    const latest = live?.events.slice(isNewMatch ? 0 : this.#read) ?? [];
    this.#match = live?.id;
    this.#read = live?.events.length ?? 0;

    const events = eventsFor(latest, 'spectator');
    const packed = this.#packer.packPublic(events);
    // The events of a new match go to each session privately, from the first.
    if (events.length > 0 && !isNewMatch) this.#state.events = makeNews(this.#state.events, packed);
    this.#writer.write({ table, match, forms: this.#packer.forms } satisfies PublicSide);
    return { latest, packer: this.#packer, deadline: match?.deadline ?? null };
  }
}

import { type DataChange, getRawChangesCallback } from '@colyseus/schema';
import type { Room, SchemaSerializer } from '@colyseus/sdk';
import { EventUnpacker } from '../packed-events.ts';
import type { RoomState } from '../state.ts';
import type { Talk } from '../wire.ts';
import type { ReadableEntries } from './entry-reader.ts';
import type { Synced, Update } from './snapshots.ts';

/** Calls back after each patch of a room, once its socket has been given its place. */
export function onUpdate(room: Room<unknown, RoomState>, listener: (update: Update) => void): void {
  const unpacker = new EventUnpacker();
  let changes: readonly DataChange[] = [];
  // A pocket keeps its latest news, so that is news only when it has changed.
  let lastEvents: string | undefined;
  let lastTalk: string | undefined;

  function synced(entries: ReadableEntries): Synced {
    return {
      entries,
      touched: changes.filter(({ ref }) => Object.is(ref, entries)).map(({ dynamicIndex }) => String(dynamicIndex)),
    };
  }

  // The decoder is there once the whole state has come, and that is read whole.
  room.onStateChange.once(() =>
    getRawChangesCallback((room.serializer as SchemaSerializer).decoder, (latest) => (changes = latest)),
  );
  room.onStateChange(({ entries, pockets }) => {
    const [pocket] = pockets.values();
    if (!pocket) return;
    const events = pocket.events && pocket.events !== lastEvents ? unpacker.unpack(pocket.events) : undefined;
    const talk = pocket.talk && pocket.talk !== lastTalk ? (JSON.parse(pocket.talk) as Talk) : undefined;
    lastEvents = pocket.events;
    lastTalk = pocket.talk;
    listener({ publicSide: synced(entries), privateSide: synced(pocket.entries), news: { events, ...talk } });
  });
}

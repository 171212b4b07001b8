import { type DataChange, getRawChangesCallback } from '@colyseus/schema';
import type { Room, SchemaSerializer } from '@colyseus/sdk';
import { type Pocket, readNews, type RoomState } from '../state.ts';
import type { Talk } from '../wire.ts';
import type { ReadableEntries, Touch } from './entry-reader.ts';
import type { Synced, Update } from './snapshots.ts';

/** Calls back after each patch of a room, once its socket has been given its place. */
export function onUpdate(room: Room<unknown, RoomState>, listener: (update: Update) => void): void {
  let changes: readonly DataChange[] = [];
  let pocket: Pocket | undefined;
  const last = { publicEvents: '', ownEvents: '', talk: '' };

  function synced(entries: ReadableEntries): Synced {
    const touched: Touch[] = [];
    for (const { ref, dynamicIndex, previousValue } of changes)
      if (Object.is(ref, entries)) touched.push({ key: String(dynamicIndex), was: previousValue as Touch['was'] });
    return { entries, touched };
  }

  function news(name: keyof typeof last, field: string): string | undefined {
    const json = readNews(last[name], field);
    last[name] = field;
    return json;
  }

  // The decoder is there once the whole state has come, and that is read whole.
  room.onStateChange.once(() =>
    getRawChangesCallback((room.serializer as SchemaSerializer).decoder, (latest) => (changes = latest)),
  );
  room.onStateChange(({ entries, events, pockets }) => {
    const publicEvents = news('publicEvents', events);
    pocket ??= pockets.values().next().value;
    // A pocket is taken away just before its socket is closed.
    if (!pocket || pockets.size === 0) return;
    const talk = news('talk', pocket.talk);
    const update = {
      publicSide: synced(entries),
      privateSide: synced(pocket.entries),
      events: news('ownEvents', pocket.events) ?? publicEvents,
      talk: talk === undefined ? {} : (JSON.parse(talk) as Talk),
    };
    changes = [];
    listener(update);
  });
}

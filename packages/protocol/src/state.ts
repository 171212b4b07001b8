import { schema, type SchemaType, t } from '@colyseus/schema';

/**
 * One socket's private side, and the latest news for it alone. With the news in the state, an update is a single patch.
 * It holds only text, and never passes to another socket.
 */
export const Pocket = schema(
  { entries: t.map('string'), events: t.string().default(''), talk: t.string().default('') },
  'Pocket',
);
export type Pocket = SchemaType<typeof Pocket>;

/** All that Colyseus syncs. Nothing in it is the true state: both sides are filtered before they get here. */
export const RoomState = schema(
  { entries: t.map('string'), events: t.string().default(''), pockets: t.map(Pocket).view() },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;

/** News counts when its field changes, so a digit before the JSON makes it differ from the last. */
export function makeNews(last: string, json: string): string {
  return (last.startsWith('0') ? '1' : '0') + json;
}

/** The JSON in a field of news, unless that is as it last was. */
export function readNews(last: string, field: string): string | undefined {
  return field === last ? undefined : field.slice(1);
}

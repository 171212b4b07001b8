import { schema, type SchemaType, t } from '@colyseus/schema';

/**
 * One socket's private side, and the latest news for it. With the news in the state, an update is a single patch.
 * It holds only text, and never passes to another socket.
 */
export const Pocket = schema(
  { entries: t.map('string'), events: t.string().default(''), talk: t.string().default('') },
  'Pocket',
);
export type Pocket = SchemaType<typeof Pocket>;

/** All that Colyseus syncs. Nothing in it is the true state: both sides are filtered before they get here. */
export const RoomState = schema({ entries: t.map('string'), pockets: t.map(Pocket).view() }, 'RoomState');
export type RoomState = SchemaType<typeof RoomState>;

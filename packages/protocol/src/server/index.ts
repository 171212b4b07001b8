export type { Entrance, NewTable } from '../client/api.ts';
export type { TableSummary, Ticket } from '../client/types.ts';
export { EventPacker } from '../packed-events.ts';
export * from '../wire.ts';
export { EntryWriter, isAlike } from './entry-writer.ts';
export * from './messages.ts';
export { makeNews, Pocket, RoomState } from '../state.ts';

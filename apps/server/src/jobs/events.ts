import * as z from 'zod';

/** Whom an event is for, by their `id` at the table, and its date. */
const personal = z.object({ code: z.string(), person: z.int(), match: z.string(), game: z.string(), at: z.number() });
/** `turn` names the wait, as `places.turn` does. At a live table it counts the seat's moves, and there is no `dueAt`. */
const ofTurn = personal.extend({
  turn: z.number(),
  dueAt: z.number().nullable(),
  /** Every player has a stand-in, so on `dueAt` the match is stopped. */
  isAbandoned: z.literal(true).optional(),
});

const tableEvents = z.discriminatedUnion('type', [
  ofTurn.extend({ type: z.literal('turn-came') }),
  ofTurn.extend({ type: z.literal('turn-ending') }),
  personal.extend({ type: z.literal('match-dealt') }),
  personal.extend({ type: z.literal('match-ended') }),
]);

/** Every event that is stored in the outbox. One that is stored must still be read by later builds. */
const events = z.discriminatedUnion('type', [
  ...tableEvents.options,
  /** A device is to be told of `cause`. `service` is the entry of `PUSH_SERVICES` whose queue it waits in. */
  z.object({ type: z.literal('push'), service: z.string(), device: z.string(), cause: tableEvents }),
  /** A table has been listed, which is news at most once an hour. It may have been made private again since. */
  z.object({ type: z.literal('table-listed'), code: z.string(), game: z.string(), at: z.number() }),
  /** A match that was dealt at a listed table has its result. There is no code, as the table may be private by now. */
  z.object({ type: z.literal('listed-match-ended'), match: z.string(), game: z.string(), at: z.number() }),
  z.object({ type: z.literal('rated-match-ended'), match: z.string() }),
  /** `keys` are the hashes of tickets whose device has been signed out. */
  z.object({ type: z.literal('tickets-ended'), keys: z.array(z.string()) }),
]);

export type ServerEvent = z.infer<typeof events>;
export type EventOf<Type extends ServerEvent['type']> = Extract<ServerEvent, { type: Type }>;
/** What a table tells one of its people. */
export type TableEvent = z.infer<typeof tableEvents>;

const stored = z.object({ format: z.literal(1), event: events });

export function makeEvent(event: ServerEvent): string {
  return JSON.stringify({ format: 1, event });
}

export function parseEvent(text: string): ServerEvent {
  return stored.parse(JSON.parse(text)).event;
}

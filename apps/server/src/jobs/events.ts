import * as z from 'zod';

/** Every event that is stored in the outbox. One that is stored must still be read by later builds. */
const events = z.discriminatedUnion('type', [
  z.object({ type: z.literal('match-ended'), code: z.string(), match: z.string() }),
  /** `keys` are the hashes of tickets whose device has been signed out. */
  z.object({ type: z.literal('tickets-ended'), keys: z.array(z.string()) }),
]);

export type ServerEvent = z.infer<typeof events>;
export type EventOf<Type extends ServerEvent['type']> = Extract<ServerEvent, { type: Type }>;

const stored = z.object({ format: z.literal(1), event: events });

export function makeEvent(event: ServerEvent): string {
  return JSON.stringify({ format: 1, event });
}

export function parseEvent(text: string): ServerEvent {
  return stored.parse(JSON.parse(text)).event;
}

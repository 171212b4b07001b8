// A cursor says what a place has been told. The server keeps nothing for it, so any process can read one at any time.
import { createHash } from 'node:crypto';

export interface Cursor {
  /** Names the match and whose eyes it was seen with. For another, the events are told from the start. */
  readonly reading: string;
  /** How many events the place has been told. Never a count of moves or of all events, which may be secret. */
  readonly events: number;
  /** Of all else that it was told. */
  readonly digest: string;
}

/** The first part is the format. */
export const CURSOR: RegExp = /^1\.([\w-]{8})\.(\d{1,9})\.([\w-]{16})$/;

function hashOf(value: unknown, length: number): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, length);
}

export function cursorOf(reading: unknown, events: number, rest: unknown): Cursor {
  return { reading: hashOf(reading, 8), events, digest: hashOf(rest, 16) };
}

export function makeCursor({ reading, events, digest }: Cursor): string {
  return `1.${reading}.${events}.${digest}`;
}

/** How many of the events at `now` the holder of an earlier cursor has had. After a restore it may be ahead, and starts again. */
export function eventsKnown(after: string | undefined, now: Cursor): number {
  const [, reading, events] = CURSOR.exec(after ?? '') ?? [];
  return reading === now.reading && Number(events) <= now.events ? Number(events) : 0;
}

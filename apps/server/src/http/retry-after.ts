import { DAY, SECOND } from '../settings/clock.ts';

const LONGEST_WAIT_MS = DAY;

/** What a `Retry-After` header asks for, be it seconds or a date. */
export function parseRetryAfter(header: string | undefined, now: number): number {
  const ms = /^\d+$/.test(header ?? '') ? Number(header) * SECOND : Date.parse(header ?? '') - now;
  return ms > 0 ? Math.min(ms, LONGEST_WAIT_MS) : 0;
}

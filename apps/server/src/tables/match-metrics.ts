import { isNoticed } from '../matches/live-match.ts';
import type { Basics } from '../settings/basics.ts';
import { SECOND } from '../settings/clock.ts';
import type { TableState } from './state.ts';

/** Logs and counts a match that a stored change has dealt, finished or set aside. */
export function noteMatch({ log, metrics }: Basics, before: TableState, { record, live }: TableState): void {
  const note = (event: string): void => {
    metrics.matches.inc({ event });
    log.info({ table: record.code, game: record.choices.game, seats: record.seats.length }, `match ${event}`);
  };
  if (live && live.id !== before.live?.id) note('dealt');
  if (record.setAside && before.record.currentMatch) note('set-aside');
  if (live?.result && !before.live?.result) {
    note('finished');
    metrics.moves.inc(live.log.length);
  }
}

/** Times a change that has just been told, if it was a move that the table could notice. `askedAt` is for a person's. */
export function timeMove(
  { metrics }: Basics,
  before: TableState,
  next: TableState,
  storageMs: number,
  askedAt: number | undefined,
): void {
  if (!before.live || !next.live || before.live === next.live || !isNoticed(before.live, next.live)) return;
  metrics.storageSeconds.observe(storageMs / SECOND);
  if (askedAt !== undefined) metrics.moveSeconds.observe((performance.now() - askedAt) / SECOND);
}

import type { Basics } from '../settings/basics.ts';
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

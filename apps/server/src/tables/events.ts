import type { ServerEvent } from '../jobs/events.ts';
import type { TableState } from './state.ts';

/** What a change of a table means to the features. An ordinary move at a live table means nothing to them. */
export function eventsOf(before: TableState, { record: { code }, live }: TableState): ServerEvent[] {
  return live?.result && !before.live?.result ? [{ type: 'match-ended', code, match: live.id }] : [];
}

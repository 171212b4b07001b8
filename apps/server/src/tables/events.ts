// What a change of a table means to people who are not looking at it.
import type { Seat } from '@foolsgold/rules';
import type { TableEvent } from '../jobs/events.ts';
import { hasTimedOut, isSlow, pausedByOf, type TableState } from './state.ts';

/** Whether a live table waits for a seat's person. */
export function awaitsLive({ record, live }: TableState, seat: Seat): boolean {
  return live?.waiting.includes(seat) === true && pausedByOf(record) === null && !hasTimedOut(record, seat);
}

/** The turn for which a live table calls a seat's person. A timed window is over before they could come. */
export function liveTurnOf(state: TableState, seat: Seat): number | undefined {
  const { record, live } = state;
  return live && !isSlow(record) && awaitsLive(state, seat) && !live.timing.window ? live.played[seat] : undefined;
}

type News = { readonly type: 'match-dealt' | 'match-ended' } | TurnNews;
type TurnNews = {
  readonly type: 'turn-came' | 'turn-ending';
  readonly turn: number;
  readonly dueAt: number | null;
  readonly isAbandoned?: true;
};

function turnNews(before: TableState, after: TableState, seat: Seat): TurnNews[] {
  if (!isSlow(after.record)) {
    const turn = liveTurnOf(after, seat);
    const wasCalled = awaitsLive(before, seat) && !before.live?.timing.window;
    return turn === undefined || wasCalled ? [] : [{ type: 'turn-came', turn, dueAt: null }];
  }
  const [old, now] = [before.record.currentMatch?.turn, after.record.currentMatch?.turn];
  const turn = now?.calls[seat] ?? null;
  if (!now || turn === null) return [];
  const wait = { turn, dueAt: now.dueAt, ...(now.isAbandoned && { isAbandoned: true as const }) };
  if (turn !== old?.calls[seat]) return [{ type: 'turn-came', ...wait }];
  return now.isWarned && !old.isWarned ? [{ type: 'turn-ending', ...wait }] : [];
}

/**
 * A slow table tells each of its players. A live one tells only those in `hidden`, so that with none its moves stay cheap.
 * All that decides it is public, so a move that a seat cannot notice never makes an event.
 */
export function eventsOf(before: TableState, after: TableState, hidden: ReadonlySet<number>, at: number): TableEvent[] {
  const { record, live } = after;
  // A match that has gone live ends before its players' eyes.
  const tellsAll = isSlow(record) && (isSlow(before.record) || !live?.result);
  if (!live || (!tellsAll && hidden.size === 0)) return [];
  const isDealt = live.id !== before.live?.id;
  const ofMatch: News[] = isDealt ? [{ type: 'match-dealt' }] : [];
  if (live.result && (isDealt || !before.live?.result)) ofMatch.push({ type: 'match-ended' });
  return record.seats.flatMap(({ id, bot }, seat) => {
    if (bot !== null || !(tellsAll || hidden.has(id))) return [];
    const about = { code: record.code, person: id, match: live.id, game: live.match.head.game, at };
    return [...ofMatch, ...turnNews(before, after, seat)].map((news) => ({ ...news, ...about }));
  });
}

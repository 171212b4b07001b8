// Which moves bots have made for people, so that whoever comes back can be told.
import type { StandInMoves } from '@foolsgold/protocol';
import { at, eventsFor, type Seat } from '@foolsgold/rules';
import { type LiveMatch, movesBy } from '../matches/live-match.ts';
import type { CurrentMatch } from './record.ts';
import { type TableState, withCurrentMatch } from './state.ts';

/** How many spans of moves are remembered for a seat. A span is a turn, or less. */
export const SPANS_KEPT = 40;

type Span = CurrentMatch['standIns'][number];

function toldTo({ events }: LiveMatch, seat: Seat): number {
  return eventsFor(events, seat).length;
}

/** By seat. A record that has no count yet has all that is known in its spans. */
export function standInCountsOf({ standInCounts, standIns, timeouts }: CurrentMatch): number[] {
  const inSpans = (seat: Seat): number =>
    standIns.reduce((sum, span) => (span.seat === seat ? sum + span.moves[1] - span.moves[0] : sum), 0);
  return standInCounts ?? timeouts.map((_, seat) => inSpans(seat));
}

/** Notes the moves that led from `before` to `after`, if a bot made them in a person's seat. */
export function withStandInNoted(before: TableState, after: TableState, seat: Seat): TableState {
  const { seats, currentMatch } = after.record;
  if (seats[seat]?.bot !== null || !currentMatch || !before.live || !after.live) return after;
  const made: Span = {
    seat,
    moves: [at(before.live.played, seat), at(after.live.played, seat)],
    events: [toldTo(before.live, seat), toldTo(after.live, seat)],
  };
  const own = currentMatch.standIns.filter((span) => span.seat === seat);
  const last = own.at(-1);
  const spans: Span[] =
    last?.moves[1] === made.moves[0] && last.events[1] === made.events[0]
      ? own.with(-1, { seat, moves: [last.moves[0], made.moves[1]], events: [last.events[0], made.events[1]] })
      : [...own, made].slice(-SPANS_KEPT);
  const counts = standInCountsOf(currentMatch);
  return withCurrentMatch(after, {
    standInCounts: counts.with(seat, at(counts, seat) + made.moves[1] - made.moves[0]),
    standIns: [...currentMatch.standIns.filter((span) => span.seat !== seat), ...spans],
  });
}

/** For that seat's eyes alone: in some games both the moves and their number are secret. */
export function standInMovesOf({ record, live }: TableState, seat: Seat | null): StandInMoves[] | undefined {
  const spans = record.currentMatch?.standIns.filter((span) => span.seat === seat) ?? [];
  if (!live || seat === null || spans.length === 0) return undefined;
  const all = movesBy(live.log, seat);
  return spans.map(({ moves, events: [from, to] }) => ({
    after: moves[0],
    moves: all.slice(...moves),
    events: { from, to },
  }));
}

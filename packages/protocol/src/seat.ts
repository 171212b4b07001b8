// What a program is told over plain HTTP. docs/modders/http.md explains it.
import type { ModStamp, Seat } from '@foolsgold/rules';
import type { ChatLine, MadeClaim, MatchInfo, TableInfo, You } from './table.ts';

/** All that one place knows of its table. With no match, a match's lists are empty and its other fields `null`. */
export interface SeatView {
  /** The `after` of the next request. It is made from this answer alone, and is good on any process and after a restart. */
  readonly cursor: string;
  readonly phase: TableInfo['phase'];
  /** The id of the match in play, or of the finished one on show. */
  readonly match: string | null;
  /** The match's, or else those that the host has chosen. `version` is `null` if the server has lost that game. */
  readonly game: string;
  readonly version: number | null;
  /** `null` for a spectator, as are `played` and `own`. */
  readonly seat: Seat | null;
  /** How many moves this seat has made, which is the `after` of its next. */
  readonly played: number | null;
  readonly waiting: readonly Seat[];
  /** Every move that this seat can make now, in the notation. */
  readonly moves: readonly string[];
  readonly shared: unknown;
  readonly own: unknown;
  /** Those since the request's cursor, or all of the match's. */
  readonly events: readonly unknown[];
  /** How many of the match's events this place was told before those. */
  readonly eventsFrom: number;
  readonly claims: readonly MadeClaim[];
  readonly result: MatchInfo['result'];
  /** Names the span of play that has one clock. Moves that give it are refused once it is over. */
  readonly stretch: string | null;
  /** When the running clock or window ends, in ISO 8601. */
  readonly dueAt: string | null;
  readonly names: readonly string[];
  readonly mods: readonly ModStamp[];
  /** The hash of this match's seed, as published before the deal. */
  readonly commitment: string | null;
  readonly table: TableInfo;
  readonly you: You;
  readonly chat: readonly ChatLine[];
}

// What a server tells of finished matches. Times are ISO 8601.
import type { Outcome, Seat, Standing } from '@foolsgold/rules';

/** What a seat said to the table, and how that went down. */
export interface ClaimCounts {
  readonly made: number;
  /** Those that were false. */
  readonly lies: number;
  /** The lies that more of the other seats sided with than against, and the other way round. */
  readonly believed: number;
  readonly doubted: number;
}

export interface SeatResult {
  /** `Anonymous` once its player has been deleted. */
  readonly name: string;
  /**
   * Who was dealt the seat: a `bot` is the server's own, and a `program` one from outside that declared itself. A match
   * from before results were stored may not say.
   */
  readonly takenBy: 'person' | 'bot' | 'program' | 'unknown';
  /** The kind of bot. */
  readonly bot: string | null;
  readonly role: string | null;
  /** In a game that deals its roles anew. */
  readonly rounds: Standing['rounds'] | null;
  readonly score: number | null;
  readonly won: boolean;
  readonly moves: number;
  /** How many of those a bot made for a person who was away or had left; `null` if that is not known. */
  readonly standInMoves: number | null;
  /** Its person left before the end. */
  readonly left: boolean;
  /** The host gave the seat to someone else during the match. All else here is of whoever was dealt it, who has `left`. */
  readonly handedOver?: true;
}

/** Which game was played. Statistics keep matches apart that differ in any of this. */
export interface Variant {
  readonly game: string;
  /** The names of the mods that changed the game. */
  readonly mods: readonly string[];
  /** The options that change the game and were not at their defaults. */
  readonly variant: Readonly<Record<string, unknown>>;
}

export interface MatchResult extends Variant {
  /** For `fetchMatch`, and the replay's link. */
  readonly id: string;
  readonly version: number;
  readonly options: unknown;
  /** `null` for a match from before results were stored. */
  readonly startedAt: string | null;
  readonly endedAt: string;
  readonly ended: 'played' | 'stopped';
  readonly scores: Outcome['scores'];
  readonly seats: readonly SeatResult[];
  /** It was dealt at a listed table, so anyone can see it in its players' histories. */
  readonly listed?: true;
}

/** A match in a player's history. */
export interface PlayedMatch extends MatchResult {
  /** The player's, as are `won` and `claims`. */
  readonly seat: Seat;
  readonly won: boolean;
  readonly claims: ClaimCounts;
}

export interface HistoryPage {
  /** Newest first. */
  readonly matches: readonly PlayedMatch[];
  /** The `after` of the next page; `null` on the last. */
  readonly next: string | null;
}

export interface Wins {
  readonly played: number;
  readonly won: number;
}

export interface WinsBySize extends Wins {
  /** For each size of table, smallest first. */
  readonly bySeats: readonly (Wins & { readonly seats: number })[];
}

export interface GameStatistics extends Variant, WinsBySize {
  /** The most played first. */
  readonly byRole: readonly (WinsBySize & { readonly role: string })[];
  /** What `byRole` counts. */
  readonly rolesLast: 'match' | 'round';
  readonly claims: ClaimCounts;
}

/** Another player. `played` and `won` are the asker's, in the matches that they shared. */
export interface Companion extends Wins {
  /** As it was in the latest of those. */
  readonly name: string;
  readonly theyWon: number;
  readonly bothWon: number;
}

/** Of a player's latest matches, without those that were stopped. */
export interface Statistics extends Wins {
  /** How many matches were looked at, if the player has more than that; otherwise `null`. */
  readonly limitedTo: number | null;
  /** The most played first, as are `companions`. */
  readonly games: readonly GameStatistics[];
  readonly companions: readonly Companion[];
}

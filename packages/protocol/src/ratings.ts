// What a server tells of ratings. Times are ISO 8601.

/**
 * Why a table that is marked rated cannot deal: it has mods, options that change the game, a built-in bot, a declared
 * program, a seat that is not a player's of its own, or a single seat.
 */
export type RatingObstacle = 'mods' | 'options' | 'bots' | 'programs' | 'guests' | 'alone';

export interface Rating {
  /** A newcomer has 1500. */
  readonly rating: number;
  /** Its standard deviation. */
  readonly deviation: number;
  /** It is still too uncertain to lean on. */
  readonly provisional: boolean;
}

export interface RatingRecord extends Rating {
  /** Matches; for a side in a game that deals its roles anew, rounds. */
  readonly played: number;
  readonly won: number;
}

export interface Season {
  readonly id: number;
  readonly name: string;
  readonly beganAt: string;
  /** `null` while it runs. */
  readonly endedAt: string | null;
}

/** The boards of one game, in one season or for all time. */
export interface BoardListing {
  readonly game: string;
  /** A season's id; `null` for all time. */
  readonly season: number | null;
  readonly players: number;
  /** The sides and the table sizes that have a board of their own. */
  readonly sides: readonly string[];
  readonly sizes: readonly number[];
}

export interface StandingsIndex {
  /** Those with anyone on them, the fullest first. */
  readonly boards: readonly BoardListing[];
  /** Newest first. */
  readonly seasons: readonly Season[];
}

export interface BoardRow extends RatingRecord {
  /** From 1. Provisional ratings come after all the others. */
  readonly place: number;
  readonly name: string;
  /** It is the asker's. */
  readonly you?: true;
}

export interface Leaderboard {
  readonly rows: readonly BoardRow[];
  /** The `after` of the next page; `null` on the last. */
  readonly next: string | null;
  /** The asker's row, on whichever page it is. */
  readonly own: BoardRow | null;
}

export interface CurvePoint extends Rating {
  readonly match: string;
  readonly endedAt: string;
  readonly change: number;
}

export interface PlacedRating extends RatingRecord {
  readonly place: number;
  /** How many players the board has. */
  readonly of: number;
}

/** A player's rating in one game, for all time. */
export interface OwnRating extends PlacedRating {
  readonly game: string;
  /** In the season that is running, if they have played in it. */
  readonly season: (PlacedRating & { readonly name: string }) | null;
  readonly bySide: readonly (RatingRecord & { readonly side: string })[];
  readonly bySeats: readonly (RatingRecord & { readonly seats: number })[];
  /** After each of their latest matches, oldest first. */
  readonly curve: readonly CurvePoint[];
}

export interface RatingChange extends Rating {
  readonly change: number;
  /** The player left, or a stand-in made most of their moves. */
  readonly forfeit: boolean;
}

export interface MatchRatings {
  /** By seat, with `null` where the match counted for nothing. It is empty for a match that was not rated. */
  readonly seats: readonly (RatingChange | null)[];
}

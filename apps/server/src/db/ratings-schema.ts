// The tables behind the standings. docs/developers/ratings.md says which are results, and which are worked out from those.

/** Whoever has one rating in one game. It outlasts its player, so that nobody else's rating changes with their deletion. */
interface EntrantRow {
  /** Random. */
  id: string;
  game: string;
  player_id: string | null;
}

interface SeasonRow {
  /** From 1. */
  id: number;
  name: string;
  began_at: number;
  ended_at: number | null;
}

/** It is written at the deal, completed with the result, and outlasts its match. */
interface RatedMatchRow {
  match_id: string;
  game: string;
  /** As the game's `ratedAs` names them. */
  rules: string;
  ended: 'played' | 'stopped' | null;
  ended_at: number | null;
  /** The scores were those of sides, and not of seats. */
  by_side: number | null;
  season: number | null;
  /** Its place in the order in which its game's matches are rated. It is given once, and never changes. */
  number: number | null;
}

/** The columns from `won` on are as in `match_seats`, for a match that was played out. */
interface RatedSeatRow {
  match_id: string;
  seat: number;
  /** Null if the seat lost its player at the very moment of the deal. */
  entrant: string | null;
  forfeit: number;
  won: number | null;
  score: number | null;
  role: string | null;
  rounds: string | null;
}

/** How far a game's ratings have been worked out. */
interface LadderRow {
  game: string;
  /** A write to the game's ratings counts only on top of the latest. */
  revision: number;
  /** The `number` of the last match that they include. */
  rated: number;
  /** They must be worked out again from the first match. */
  is_stale: number;
}

interface SkillColumns {
  game: string;
  mu: number;
  sigma: number;
}

export interface RatingsSchema {
  entrants: EntrantRow;
  seasons: SeasonRow;
  rated_matches: RatedMatchRow;
  rated_seats: RatedSeatRow;

  ladders: LadderRow;
  /** `season` and `facet` name a board, as in `ratings/facets.ts`. */
  ratings: SkillColumns & { season: number; facet: string; entrant: string; played: number; won: number };
  /** The overall rating for all time, after the match with this number. */
  rating_changes: SkillColumns & { entrant: string; number: number; mu_before: number };
  role_edges: SkillColumns & { name: string };
}

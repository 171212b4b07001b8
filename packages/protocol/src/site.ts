/** The answer to `GET api/site`: which parts of the site its operator has switched on. A later server may name more. */
export interface SiteInfo {
  /** The list of tables, and Play with others. */
  readonly tableList: boolean;
  /** Rated tables. */
  readonly ratings: boolean;
  /** Ratings are on, and some leaderboard has someone on it. */
  readonly standings: boolean;
  /** Reporting a name or a line. */
  readonly reports: boolean;
  /** A table's link to a voice call. */
  readonly voiceLinks: boolean;
}

/** Limits that a page and the server must agree on. Text is counted in characters as a reader sees them. */
export const LIMITS = {
  name: 20,
  chat: 300,
  /** The length of a table's code. */
  code: 6,
  /** The turn clocks on offer, in seconds. */
  clocks: [30, 60, 120, 300],
  /** The longest turn at a slow table, in hours. */
  turnHours: 336,
  /** Moves in one message. */
  moves: 16,
} as const;

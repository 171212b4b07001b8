/** What the service worker tells the open tabs. A tab may be of an older build, and ignores what it does not know. */
export type WorkerMessage =
  /** A push has come, so the player's tables have changed. */
  | { readonly type: 'pushed' }
  /** The tab answers with a `Whereabouts`, on the port that comes with this. */
  | { readonly type: 'where'; readonly code: string }
  | { readonly type: 'open'; readonly code: string };

/** A tab shows the table that was asked about, or may be sent to it, or shows something that should not be disturbed. */
export type Whereabouts = 'there' | 'free' | 'busy';

/** The `data` of a notification. */
export interface Shown {
  readonly id: string;
  readonly code: string;
}

import type { Claim, ClaimReason, Facts, MatchRecord, ModStamp, Outcome, Players, Seat } from '@foolsgold/rules';
import type { Words } from '@foolsgold/rules/mod';
import type { RatingObstacle } from './ratings.ts';

/** One place at the table. Its index is its seat in the match. */
export interface SeatInfo {
  /** Stays with its occupant when others leave the lobby. Public, and no key to anything. */
  readonly id: number;
  /** A person's name, or a dwarfish one that the server gave a bot. */
  readonly name: string;
  /** The kind of bot that owns the seat; `null` for a person. */
  readonly bot: string | null;
  /** A program from outside that has declared itself a bot. Its `bot` is `null`: the table treats it as a person. */
  readonly program?: true;
  readonly present: boolean;
  /** A bot is playing for this person until they are back. */
  readonly standIn: boolean;
  /** Matches won at this table. */
  readonly wins: number;
  /**
   * Only while a finished match is on show: its occupant has got up or been removed. The row has no name, stays so that
   * no seat of that match shifts, and takes no part in the next deal.
   */
  readonly vacant?: true;
  /** In a match: its person has left or been removed, and a bot plays on under their name. The host can hand it on. */
  readonly left?: true;
}

export interface Watcher {
  readonly id: number;
  readonly name: string;
  /** It has declared itself a bot. */
  readonly program?: true;
}

/** A place with no name, which shows what a spectator may know. */
export interface Screen {
  readonly id: number;
  /** The `id` of the person whose ticket opened it, while they are at the table. It goes when they are removed. */
  readonly owner: number | null;
  readonly present: boolean;
}

export type Pace = 'relaxed' | 'brisk' | 'instant';

/** What the host chooses. */
export interface Choices {
  readonly game: string;
  /** The names of the mods that change the game. Another game starts with none. */
  readonly mods?: readonly string[];
  readonly options: unknown;
  /** Seconds a turn, or `null` for no clock. */
  readonly clock: number | null;
  /**
   * Hours a turn, which make the table a slow one: it plays over days, and `clock` does not run. A live table has none,
   * and is chosen with `null`.
   */
  readonly turnHours?: number | null;
  /** A slow lobby deals by itself once this many are seated. With none, once every seat is taken. */
  readonly dealAt?: number | null;
  /** Lets the players hear what spectators say from now on. Otherwise they read it when the match is over. */
  readonly hearSpectators?: boolean;
  /** An `https` link to a voice call, for everyone at the table. `null` takes it down. */
  readonly voice?: string | null;
  /** A locked table admits nobody new, not even to watch, but for a big screen of its host. */
  readonly locked: boolean;
  /** A listed table is on the front page for anyone to find. A table is private unless this is `true`. */
  readonly listed?: boolean;
  /** The next deal counts for ratings. It is chosen between matches, and gives a live table a clock if it has none. */
  readonly rated?: boolean;
}

/** What everyone at a table knows of it. */
export interface TableInfo extends Choices {
  readonly code: string;
  /**
   * The link that friends can open: under `PUBLIC_URL`, or on the local network for someone at the server's own
   * machine. When it is `null` the page's own address serves.
   */
  readonly link: string | null;
  /** With mods: what the game lets a lobby know of the content that they make. */
  readonly content?: unknown;
  readonly phase: 'lobby' | 'playing' | 'over';
  /** The `id` of the host. */
  readonly host: number;
  readonly seats: readonly SeatInfo[];
  /** Spectators who are present and gave a name. */
  readonly watchers: readonly Watcher[];
  /** Every big screen that has a place, connected or not. */
  readonly screens?: readonly Screen[];
  /** Those whom the host has removed, and whose players cannot come back until they are let in. */
  readonly keptOut?: readonly { readonly id: number; readonly name: string }[];
  /** The seats of the match on show that have changed hands, oldest first, each with the `id` of whoever got it. */
  readonly handovers?: readonly { readonly seat: Seat; readonly id: number }[];
  /** The spectators, present or not, who ask the host for a seat of the match in play. */
  readonly seatAsks?: readonly { readonly id: number; readonly name: string; readonly seat: Seat }[];
  /** The kinds of bot that can play the chosen game, the default first. */
  readonly botKinds: readonly string[];
  readonly pace: Pace;
  /** The seat that paused the match. */
  readonly pausedBy: Seat | null;
  /** The seats that vote to end and score the match, and how many must. */
  readonly stopVotes: readonly Seat[];
  readonly stopVotesNeeded: number;
  /** The seats that have answered no. The match cannot be ended until they think again or the vote lapses. */
  readonly playOnVotes?: readonly Seat[];
  /** In the lobby: the `id` of the match that has just been put away, for `fetchMatch`. */
  readonly lastMatch?: string;
  /** The hash of the seed of the next deal. */
  readonly commitment: string;
  /** `match-set-aside` from when a damaged match sends the table back to the lobby until the next deal. */
  readonly notice?: 'match-set-aside';
  /** At a rated table, between matches: why it cannot deal yet. */
  readonly ratingObstacles?: readonly RatingObstacle[];
  /** The match in play or on show was dealt as a rated one. */
  readonly ratedMatch?: true;
  /** The chosen game has timed windows, and so cannot be played at a slow table. */
  readonly liveOnly?: true;
  /** At a slow table that has gone live: the `turnHours` that it goes back to when a player leaves. */
  readonly slowAgain?: number;
  /** At a slow table: what the game asks out of turn, and the standing answers that a player can leave. */
  readonly questions?: readonly { readonly name: string; readonly answers: readonly string[] }[];
}

export interface ChatLine {
  readonly id: number;
  /** The speaker's `id`. */
  readonly by: number;
  readonly name: string;
  readonly text: string;
  /** The speaker had no seat. */
  readonly watching?: true;
}

export interface MadeClaim extends Claim {
  readonly by: Seat;
  /** Whether it was true when it was made; `null` until the match is over. */
  readonly truth: boolean | null;
  /** Only a built-in bot gives one. */
  readonly reason?: ClaimReason;
}

/** A seat's private note about another. */
export type Mark = 'friend' | 'unsure' | 'foe';

/** The current match, or the one just finished, as one viewer may know it. */
export interface MatchInfo {
  /** Unguessable. Once the match is over, `fetchMatch` gives its export to anyone who has this. */
  readonly id: string;
  readonly game: string;
  readonly version: number;
  readonly mods?: readonly ModStamp[];
  /** The seats' names. A rename changes them too, but a seat that has changed hands keeps the name that it had. */
  readonly names: readonly string[];
  /** The hash of this match's seed, as published before the deal. */
  readonly commitment: string;
  readonly shared: unknown;
  /** `null` for a spectator. */
  readonly own: unknown;
  /** How many moves this seat has made, a stand-in's included. Absent for a spectator. */
  readonly played?: number;
  readonly waiting: readonly Seat[];
  /** When the running clock or window ends, on this device's `Date.now()` even after that is corrected, and its whole length. */
  readonly deadline: { readonly at: number; readonly ms: number } | null;
  /** Every event of the match that this viewer was told, oldest first, also after a rejoin. */
  readonly events: readonly unknown[];
  /** Oldest first. A later claim by one seat about one thing outdates the earlier, but both are kept. */
  readonly claims: readonly MadeClaim[];
  /** Once it is over. */
  readonly result: { readonly outcome: Outcome; readonly seed: string; readonly logHash: string } | null;
}

/** Moves in a row that a bot made for a person who was away or out of time. */
export interface StandInMoves {
  /** How many moves the seat had made before them. */
  readonly after: number;
  readonly moves: readonly string[];
  /** What they did is in this seat's `events` from index `from` up to, but not including, `to`. */
  readonly events: { readonly from: number; readonly to: number };
}

/** How far someone has read: the `id` of a chat line, and how many of the match's claims and of their `events`. */
export interface ReadMark {
  readonly chat: number;
  readonly claims: number;
  readonly events: number;
}

/** What one seat saw of the match at one moment. */
export interface RecapFrame {
  readonly shared: unknown;
  readonly own: unknown;
  readonly waiting: readonly Seat[];
  /** How many of the seat's `events` there were. */
  readonly events: number;
}

/** The match from a seat's last move until now: a frame for that moment, and one for each change that it could notice. */
export interface Recap {
  readonly match: string;
  readonly frames: readonly RecapFrame[];
}

export interface You {
  readonly id: number;
  /** `null` for a spectator. */
  readonly seat: Seat | null;
  /** For each seat. */
  readonly marks: readonly (Mark | null)[];
  /** The latest in this match, oldest first. Absent if there are none. */
  readonly standInMoves?: readonly StandInMoves[];
  /** At a slow table: the answers that this seat has left, by question. */
  readonly standing?: Readonly<Record<string, string>>;
  /** At a slow table. */
  readonly read?: ReadMark;
  /** The `id` of each person whom this one has muted at this table, and of each whom their player has blocked. */
  readonly muted?: readonly number[];
  readonly blocked?: readonly number[];
}

/** All that one client knows. A part that did not change stays the same object from one snapshot to the next. */
export interface Snapshot {
  readonly table: TableInfo;
  readonly you: You;
  readonly match: MatchInfo | null;
  readonly chat: readonly ChatLine[];
}

/** Everything but moves that a client can ask of its table. People and bots are named by `id`. */
export type Command =
  // The host, between matches; `locked`, `listed`, `clock` and `turnHours` at any time.
  | { readonly type: 'choose'; readonly choices: Partial<Choices> }
  | { readonly type: 'add-bot'; readonly bot?: string }
  /** The host removes a bot, a big screen, or a person with their screens. In a match, a person's seat goes to a bot. Their player is kept out. */
  | { readonly type: 'remove'; readonly id: number }
  /** The host lets someone of `keptOut` come back. */
  | { readonly type: 'let-in'; readonly id: number }
  /** The host, in the lobby: the `id` of every seat, in their new order. */
  | { readonly type: 'arrange'; readonly order: readonly number[] }
  /** The host, in a match: an abandoned seat goes to the spectator whose `id` is `to`. */
  | { readonly type: 'hand-over'; readonly seat: Seat; readonly to: number }
  /** The host deals: the first match, or a rematch. */
  | { readonly type: 'start' }
  /** The host takes a finished table back to the lobby. */
  | { readonly type: 'lobby' }
  // Anyone.
  | { readonly type: 'rename'; readonly name: string }
  /** Between matches: a spectator takes a free seat, a player gets up to watch. */
  | { readonly type: 'sit' | 'watch' }
  /** Gives the place up for good. In a match, the seat goes to a bot. */
  | { readonly type: 'leave' }
  | { readonly type: 'chat'; readonly text: string }
  /** A spectator asks the host for a seat whose person is missing, or takes that back. */
  | { readonly type: 'ask-seat'; readonly seat: Seat | null }
  /** Stops another person's lines at this table. They are not told. */
  | { readonly type: 'mute'; readonly id: number; readonly muted: boolean }
  /** The same between their players, at every table. */
  | { readonly type: 'block'; readonly id: number; readonly blocked: boolean }
  /** Reports a person's name to the moderators, or their chat line whose `id` is `line`. */
  | { readonly type: 'report'; readonly id: number; readonly line?: number }
  /** A slow table remembers this for the person's other devices. */
  | ({ readonly type: 'read' } & ReadMark)
  /** Says whether this socket's page is out of sight, so that a live table can notify its player. Nobody else is told. */
  | { readonly type: 'attention'; readonly hidden: boolean }
  // Seated people.
  /** Leaves an answer to one of the table's `questions` for the rest of the match, or takes it back. */
  | { readonly type: 'standing'; readonly question: string; readonly answer: string | null }
  | { readonly type: 'claim'; readonly claim: Claim }
  | { readonly type: 'mark'; readonly seat: Seat; readonly mark: Mark | null }
  | { readonly type: 'pace'; readonly pace: Pace }
  | { readonly type: 'pause'; readonly paused: boolean }
  /**
   * `false` withdraws one's own vote, and is otherwise a no to the others'. The host may end a match in which only bots
   * are left.
   */
  | { readonly type: 'vote-stop'; readonly stop: boolean }
  /** Takes the seat back from a stand-in after timing out. Making a move does so too. */
  | { readonly type: 'back' };

/** Why the table, or the game's rules, said no. */
export interface Failure {
  readonly code: string;
  readonly facts: Facts;
  /** In English. */
  readonly message: string;
}

export type Answer = { readonly ok: true } | ({ readonly ok: false } & Failure);

/** A finished match, as it is downloaded and shared. */
export interface MatchExport extends MatchRecord {
  readonly names: readonly string[];
  /** `after` is how many log entries there were when the claim was made. */
  readonly claims: readonly (Claim & { readonly by: Seat; readonly after: number; readonly reason?: ClaimReason })[];
}

/** A module of a mod. Its default export is a function that is handed its imports. */
export interface ModScript {
  /** From the front page. */
  readonly path: string;
  readonly imports: readonly string[];
}

/** A mod that a server has. */
export interface ModListing extends ModStamp {
  /** The id of the game that it changes, or is. */
  readonly game: string;
  readonly title: Words;
  readonly about?: Words;
  /** For a whole game. */
  readonly credit?: Words;
  readonly players?: Players;
  /** An SVG document. */
  readonly cover?: string;
  readonly minutes?: number;
  /** The names of the mods that it cannot be played with. */
  readonly clashes: readonly string[];
  readonly script?: ModScript;
  readonly scene?: ModScript;
}

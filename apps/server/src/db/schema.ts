// The tables as the last migration leaves them. Times are milliseconds since 1970, and a yes or no is 1 or 0.
import type { Generated } from 'kysely';
import type { RatingsSchema } from './ratings-schema.ts';

export type MatchStatus = 'playing' | 'over' | 'set-aside';

/** An item of a list, with its place in the list. */
export interface Numbered {
  readonly number: number;
  readonly text: string;
}

interface TableRow {
  code: string;
  /** How many writes and appended moves it has had. A write counts only on top of the latest. */
  revision: number;
  expires_at: number;
  match_id: string | null;
  /** The JSON of a `TableRecord`. `game`, `bots` and `places` repeat what is searched of it. */
  record: string;
  /** Null once the record has been found damaged. */
  game: string | null;
  bots: Generated<number>;
  /** When the scheduler must wake it. A table that has such a date does not expire. */
  due_at: number | null;
  /** When a slow table's turn runs out. */
  turn_ends_at: number | null;
  /** The revision of which `turn_ends_at` and its places' `turn` are true. Moves at a live table leave it behind. */
  turn_revision: number | null;
  /** The JSON of a `Listing`, for a table that is listed and not locked. */
  listing: string | null;
  /** When it leaves the list, unless it changes before. */
  listed_until: number | null;
}

/** A person or a big screen at a table. */
interface PlaceRow {
  code: string;
  /** Its id in the table's record. */
  person: number;
  name: string;
  /** Null for a spectator. */
  seat: number | null;
  /** Kept here alone, so that a table in memory never holds a player who has been deleted. */
  player_id: string | null;
  /** Null unless the table waits for this person. It names that wait; at a live table it is 0. */
  turn: number | null;
  /** When it became the player's. */
  joined_at: Generated<number>;
}

/** A person who was this player and is no longer, kept so that their chat can be erased with the player. */
interface FormerPlaceRow {
  code: string;
  person: number;
  player_id: string;
}

interface TicketRow {
  /** The hash of its token. */
  key: string;
  code: string;
  person: number;
  /** The ticket ends with this device. */
  device_id: string | null;
}

interface PlayerRow {
  id: string;
  /** Empty while the player is being deleted. */
  name: string;
  created_at: number;
  seen_at: Generated<number>;
  /** When it is next asked whether they are still to be kept. */
  expires_at: number;
  /** Whether it is a program that has declared itself a bot. It never changes. */
  bot: Generated<number>;
}

interface DeviceRow {
  id: string;
  player_id: string;
  /** The hash of its token. */
  key: string;
  label: string;
  created_at: number;
  seen_at: number;
}

/** A secret that signs a device in. */
interface LinkRow {
  player_id: string;
  /** `recovery`, or the id of the device that made it. A player has one link from each source. */
  source: string;
  /** The hash of its secret. */
  key: string;
  created_at: number;
  /** Null for a recovery link. */
  expires_at: number | null;
}

interface PasskeyRow {
  id: string;
  player_id: string;
  /** The authenticator's id for it. This and the public key are base64url. */
  credential: string;
  public_key: string;
  counter: number;
  /** The host name that it was made for. */
  host: string;
  label: string;
  created_at: number;
  used_at: number | null;
}

/** What an authenticator has been asked to sign. */
interface ChallengeRow {
  /** Its hash. */
  key: string;
  /** `sign-in`, or the id of the device that is adding a passkey. */
  purpose: string;
  expires_at: number;
}

/** A player has at most one such row in a table. */
interface OfPlayer {
  player_id: string;
  created_at: number;
}

/** A link that makes members. */
interface InvitationRow {
  id: string;
  /** The hash of its secret. */
  key: string;
  label: string;
  /** How many it admits, and how many it has. */
  uses: number;
  used: number;
  created_at: number;
  expires_at: number;
  revoked_at: number | null;
}

/** Something that the operator or a moderator did. */
interface ActRow {
  /** Later ones sort after earlier ones. */
  id: string;
  done_at: number;
  type: string;
  /** `command` for the operator's shell. */
  role: 'operator' | 'moderator' | 'command';
  actor_id: string | null;
  detail: string;
}

interface BlockRow {
  player_id: string;
  blocked_id: string;
  /** What the player's list calls it, so that the list gives no player's id away. */
  id: string;
  /** What the blocked player was called where the two met. */
  name: string;
  created_at: number;
}

interface ReportRow {
  id: string;
  created_at: number;
  reporter_id: string | null;
  /** Of the reported person. The report goes with them. */
  player_id: string | null;
  /** A report outlasts its table. */
  code: string;
  /** The reported person's id in the table's record, and their name there. */
  person: number;
  name: string;
  /** The number of the reported line; null if it is the name that is reported. */
  line: number | null;
  closed_at: number | null;
}

/** A copy of a reported chat line, or of one around it. It goes with its speaker. */
interface ReportLineRow extends Numbered {
  report_id: string;
  player_id: string | null;
  name: string;
  watching: number;
  /** The match from whose players it was kept. */
  held_for: string | null;
}

interface MatchRow {
  id: string;
  status: MatchStatus;
  expires_at: number;
  /** The JSON of a `MatchHead`, with the seats' names. */
  head: string;
  /** Null for a match from before results were stored. */
  dealt_at: number | null;
}

/** How a match ended. It is written with the last move. */
interface ResultRow {
  match_id: string;
  game: string;
  version: number;
  /** JSON, as are `variant`, `mods` and `scores`. */
  options: string;
  /** The options that change the game and are not at their defaults. */
  variant: string;
  mods: string;
  seats: number;
  scores: string;
  ended: 'played' | 'stopped';
  ended_at: number;
}

/** A seat of a match. It is written at the deal, and the columns from `ended_at` on are null until the end. */
interface MatchSeatRow {
  match_id: string;
  seat: number;
  /** As in the match's head. */
  name: string;
  /**
   * Who was dealt the seat: a `bot` is the server's own, and a `program` one from outside. It is `unknown` in a match
   * that no table showed when results came to be stored.
   */
  taken_by: 'person' | 'bot' | 'program' | 'unknown';
  /** The kind of bot. */
  bot: string | null;
  /** The person's id in the table's record. */
  person: number | null;
  player_id: string | null;
  /** How many moves the seat had made when its person left for good. It is null again once the seat is handed on. */
  left_after: number | null;
  /** Whether the table was listed at the deal, which lets anyone see the match in its players' histories. */
  listed: Generated<number>;
  /** How many moves the seat had made when it first changed hands. The row stays that of whoever was dealt it. */
  handed_after: number | null;
  ended_at: number | null;
  role: string | null;
  /** The JSON of a `Standing`'s rounds. */
  rounds: string | null;
  score: number | null;
  won: number | null;
  moves: number | null;
  /** Null also where it is not known. */
  stand_in_moves: number | null;
  claims: number | null;
  lies: number | null;
  believed: number | null;
  doubted: number | null;
}

export type ScoringProblem = 'waiting' | 'mod-missing' | 'mod-changed' | 'damaged' | 'set-aside';

/** A match that has ended and has no result. */
interface UnscoredRow {
  match_id: string;
  problem: ScoringProblem;
  /** The JSON of the `TableNotes`, if a table still had them. */
  notes: string | null;
}

/** An event that one consumer has yet to handle. */
interface OutboxRow {
  id: string;
  consumer: string;
  /** JSON. */
  event: string;
  due_at: number;
  attempts: number;
}

/** A device's address at its push service, and the keys that messages to it are encrypted with. */
interface SubscriptionRow {
  device_id: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  language: string;
  /** The kinds of notification that it wants, with spaces between. */
  kinds: string;
  /** The host name at which it reached this server. */
  site: string;
  created_at: number;
}

/** The latest notification of one kind from one table to one device. */
interface NoticeRow {
  device_id: string;
  code: string;
  kind: string;
  /** Names its turn or its match. */
  occasion: string;
  sent: number;
}

export interface Schema extends RatingsSchema {
  tables: TableRow;
  chat: Numbered & { code: string };
  places: PlaceRow;
  former_places: FormerPlaceRow;
  tickets: TicketRow;
  /** How many tables Play with others has opened for each game. Of two processes that count from one number, one fails. */
  openings: { game: string; count: number };

  players: PlayerRow;
  devices: DeviceRow;
  links: LinkRow;
  passkeys: PasskeyRow;
  challenges: ChallengeRow;
  blocks: BlockRow;
  reports: ReportRow;
  report_lines: ReportLineRow;
  /** What a database draws once for all of its servers, such as the cookie's name. */
  site: { name: string; value: string };

  bans: OfPlayer & { reason: string };
  forced_names: OfPlayer & { name: string };
  staff: OfPlayer & { role: 'operator' | 'moderator' };
  /** The devices that have opened a link from `foolsgold admin`. */
  operator_sessions: { device_id: string; player_id: string; expires_at: number };
  /** `key` is the hash of the secret. */
  admin_links: { key: string; expires_at: number };
  invitations: InvitationRow;
  members: OfPlayer & { invitation_id: string | null };
  acts: ActRow;
  /** Whom an act was about, with what it says of them. It is apart, so that it goes with the player. */
  act_subjects: { act_id: string; player_id: string; detail: string };

  matches: MatchRow;
  moves: Numbered & { match_id: string };
  claims: Numbered & { match_id: string };
  results: ResultRow;
  match_seats: MatchSeatRow;
  unscored: UnscoredRow;

  /** One row: the server's VAPID keys, in base64url. */
  push_keys: { id: number; public_key: string; private_key: string };
  subscriptions: SubscriptionRow;
  notices: NoticeRow;

  outbox: OutboxRow;
  /** When the next post may go to the webhook whose address has this hash. */
  webhooks: { key: string; free_at: number };
  /** The spans of time in which some process was running. Between them lie the outages. */
  uptime: { began_at: number; seen_at: number };
  /** Row 1 is written to see whether writes work. The others are the beats of `postgres-servers.ts`. */
  probe: { id: number; count: number };
}

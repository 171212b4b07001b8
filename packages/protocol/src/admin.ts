// What the admin page and the server say to each other. They ship together, so any release may change it.
import type { Words } from '@foolsgold/rules/mod';
import type { Announcement, StaffRole } from './club.ts';
import type { Player } from './player.ts';
import type { Season } from './ratings.ts';
import type { Report } from './manners.ts';

/** Something that the operator or a moderator does. `player` is an id. */
export type Act =
  /** `table` is a code, or an `AdminTable`'s handle. */
  | { readonly type: 'close-table'; readonly table: string }
  | { readonly type: 'delete-match'; readonly match: string }
  | { readonly type: 'delete-player'; readonly player: string }
  | { readonly type: 'ban'; readonly player: string; readonly reason?: string }
  | { readonly type: 'rename'; readonly player: string; readonly name: string }
  | {
      readonly type: 'unban' | 'free-name' | 'admit' | 'name-moderator' | 'unname-moderator';
      readonly player: string;
    }
  | { readonly type: 'announce'; readonly text: string; readonly minutes: number }
  | { readonly type: 'end-announcement' | 'stop-deals' | 'allow-deals' | 'admit-all' | 'admin-link' }
  | { readonly type: 'invite'; readonly label?: string; readonly uses: number; readonly days: number }
  /** It is the latest season that is renamed. */
  | { readonly type: 'start-season' | 'rename-season'; readonly name: string }
  | { readonly type: 'end-season' }
  | { readonly type: 'close-report'; readonly report: string }
  | { readonly type: 'revoke'; readonly invitation: string };

export interface ActResult {
  /** A secret that is told this once. `base` is the front page, or `null` if the server does not know its address. */
  readonly link?: { readonly secret: string; readonly base: string | null; readonly expiresAt: string };
  /** How many players `admit-all` admitted. */
  readonly count?: number;
  readonly season?: Season;
}

export interface AdminPage<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

export interface LogEntry {
  readonly id: string;
  readonly at: string;
  readonly type: Act['type'] | 'sign-in' | 'rebuild-ratings' | 'backup' | 'restore' | 'move-to-postgres';
  readonly role: StaffRole | 'command';
  /** `null` for a command. This and the subject are also `null` once that player has been deleted. */
  readonly actor: Player | null;
  readonly subject: Player | null;
  readonly detail: string;
}

export interface AdminPerson {
  /** Their name at the table. */
  readonly name: string;
  /** `null` for someone who has only a ticket. */
  readonly player: string | null;
  readonly isSeated: boolean;
  readonly isOnline: boolean;
}

export interface AdminTable {
  /** Names the table in an act, and opens nothing. */
  readonly handle: string;
  /** A code is a key, so a moderator gets only that of a listed table. */
  readonly code: string | null;
  readonly game: string | null;
  readonly phase: 'lobby' | 'playing' | 'over' | 'damaged';
  readonly dealtAt: string | null;
  readonly bots: number;
  readonly people: readonly AdminPerson[];
}

export interface AdminPlayer extends Player {
  readonly createdAt: string;
  readonly seenAt: string;
  readonly staff: StaffRole | null;
  readonly isMember: boolean;
  readonly isNameForced: boolean;
  readonly ban: { readonly reason: string; readonly at: string } | null;
  /** The one that they came by. */
  readonly invitation: { readonly id: string; readonly label: string; readonly isOpen: boolean } | null;
}

export interface AdminMatch {
  /** It opens the replay, so a moderator does not get it. */
  readonly id: string | null;
  readonly game: string;
  readonly mods: readonly string[];
  readonly startedAt: string | null;
  readonly endedAt: string;
  readonly ended: 'played' | 'stopped';
  readonly seats: readonly { readonly name: string; readonly isBot: boolean; readonly won: boolean }[];
}

export type AdminReport = Pick<Report, 'id' | 'kind' | 'createdAt' | 'name' | 'player' | 'reporter' | 'lines'>;

export interface Invitation {
  readonly id: string;
  readonly label: string;
  readonly uses: number;
  readonly used: number;
  readonly createdAt: string;
  readonly expiresAt: string;
  readonly state: 'open' | 'used' | 'expired' | 'revoked';
}

export interface ProcessHealth {
  readonly startedAt: string;
  readonly megabytes: number;
  readonly tables: number;
  readonly sockets: number;
  /** Since it started. */
  readonly faults: number;
}

export interface Tally {
  /** When its span of time began. */
  readonly at: string;
  readonly count: number;
}

export interface Overview {
  readonly you: Player & { readonly role: StaffRole };
  readonly membersOnly: boolean;
  /** The one that is running. Missing if ratings are switched off. */
  readonly season?: Season | null;
  readonly hasReports: boolean;
  readonly dealsStopped: boolean;
  readonly announcement: Announcement | null;
  /** `members` and those `outside` are the players who are not banned. */
  readonly counts: Readonly<
    Record<'online' | 'tables' | 'playing' | 'players' | 'members' | 'outside' | 'reports', number>
  >;
  /** The busiest tables at which someone is connected. */
  readonly busy: readonly AdminTable[];
  /** The most sockets that were open in each half hour of the last day. */
  readonly crowd: readonly Tally[];
  /** The matches that ended on each of the last 14 days, and the same by game. */
  readonly days: readonly Tally[];
  readonly games: readonly { readonly game: string; readonly count: number }[];
  readonly health: {
    readonly isReady: boolean;
    readonly database: 'sqlite' | 'postgres';
    /** `null` for one that did not answer. */
    readonly processes: readonly (ProcessHealth | null)[];
    readonly backedUpAt: string | null;
  };
  readonly mods: readonly { readonly id: string; readonly title: Words; readonly game: string }[];
  /** Why mods were left out. They name the server's files, so a moderator gets none. */
  readonly modProblems: readonly string[];
}

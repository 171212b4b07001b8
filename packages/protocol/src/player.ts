// What the routes of a player answer. Times are ISO 8601.
import type { TableInfo } from './table.ts';

export interface Player {
  /** Public, and no key to anything. */
  readonly id: string;
  readonly name: string;
  /** A program that declared itself a bot when it was made. Every place that it takes is marked. */
  readonly bot?: true;
}

/** A player, for a device that has just become theirs. */
export interface SignedIn extends Player {
  /** For `Authorization: Bearer`. The page gets a cookie instead. */
  readonly token?: string;
}

export interface Device {
  readonly id: string;
  /** The browser and the system, as in `Firefox, Android`. Empty if they are not known. */
  readonly label: string;
  readonly createdAt: string;
  /** To within an hour. */
  readonly seenAt: string;
  /** Whether it is the one that asks. */
  readonly current: boolean;
}

export interface Passkey {
  readonly id: string;
  /** Of the device that it was made on. */
  readonly label: string;
  readonly createdAt: string;
  readonly usedAt: string | null;
}

/** A player, with every way to sign in as them. */
export interface Me extends Player {
  readonly createdAt: string;
  readonly devices: readonly Device[];
  readonly passkeys: readonly Passkey[];
  readonly recovery: { readonly createdAt: string } | null;
}

/** A table at which a player has a place. */
export interface PlayerTable extends Pick<TableInfo, 'code' | 'game' | 'phase'> {
  readonly yourTurn: boolean;
  /** When the turn of a slow table runs out. */
  readonly dueAt: string | null;
  /** The player's name there. */
  readonly name: string;
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** Of the people who have seats, the player's own included. */
  readonly names: readonly string[];
  readonly bots: number;
  readonly joinedAt: string;
}

export interface PlayerTables {
  /** `null` for a page that has no player yet. */
  readonly player: Player | null;
  /** Those that wait for the player come first. */
  readonly tables: readonly PlayerTable[];
  readonly next: string | null;
}

/** What became of a ticket that a player asked to have as their own. */
export interface Adoption {
  readonly code: string;
  /** `other`: the place is another player's or a big screen, or this player has another there or is a bot. The ticket still works. */
  readonly outcome: 'yours' | 'gone' | 'other';
}

/** Whoever has the secret can sign in as the player. */
export interface PlayerLink {
  readonly secret: string;
  /** The front page as another device reaches it. When it is `null` the page's own address serves. */
  readonly base: string | null;
  /** `null` for a recovery link, which lasts until it is replaced. */
  readonly expiresAt: string | null;
  /** How long it lasts from now, for a device whose clock may be wrong. `null` likewise. */
  readonly minutes: number | null;
}

/** What a device has as the player that it is now, when it is about to sign in as another. */
export interface OwnPlayer {
  readonly name: string;
  readonly tables: number;
  readonly matches: number;
  readonly otherDevices: number;
  /** Whether another device, a passkey or a recovery link leads back to that player. */
  readonly canReturn: boolean;
}

export interface LinkPreview {
  readonly kind: 'device' | 'recovery';
  readonly player: Player;
  readonly isYou: boolean;
  /** `null` unless the device that asks is another player's. */
  readonly own: OwnPlayer | null;
}

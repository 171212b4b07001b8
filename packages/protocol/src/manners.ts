// Blocks and reports. Times are ISO 8601.
import type { Player } from './player.ts';

/** Someone whom a player has blocked. */
export interface Block {
  /** The block's own, which says nothing about who they are. */
  readonly id: string;
  /** What they were called at the table where they were blocked. */
  readonly name: string;
  readonly createdAt: string;
}

export interface ReportedLine {
  readonly name: string;
  /** `null` for as long as the line is kept from the players of a match in play. */
  readonly text: string | null;
  /** A spectator said it. */
  readonly watching: boolean;
  /** The other lines are those around it. */
  readonly isReported: boolean;
}

/** A name or a chat line that someone has reported, as the server copied it. It holds nothing of any match. */
export interface Report {
  readonly id: string;
  readonly kind: 'name' | 'line';
  readonly createdAt: string;
  /** Of its table, which may have closed since. */
  readonly code: string;
  /** What the reported person was called there. */
  readonly name: string;
  /** Their player, under today's name; `null` if they came with a ticket alone. */
  readonly player: Player | null;
  /** `null` once that player has been deleted. */
  readonly reporter: Player | null;
  /** Oldest first. A name has none. */
  readonly lines: readonly ReportedLine[];
}

export interface ReportPage {
  readonly reports: readonly Report[];
  readonly next: string | null;
}

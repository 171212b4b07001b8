import type { Step } from '../db/database.ts';

/** What is a player's at tables and in matches, which the layers above this one keep. */
export interface Belongings {
  count(player: string): Promise<{ tables: number; matches: number }>;
  /** Gives all of it to another player. */
  moveSteps(from: string, to: string): Step[];
  /** All of it that the player may know, as JSON. */
  download(player: string, address: string): Promise<object>;
  /** Takes the player's name and words out of it, and the player from their tables. It can be run again after a failure. */
  erase(player: string): Promise<void>;
}

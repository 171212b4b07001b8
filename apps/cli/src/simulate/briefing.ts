import type { BotFile } from './bot-file.ts';
import type { GameFlags } from './game.ts';

/** The first line to the process that runs a file's bot, or a mod's. */
export interface Briefing {
  readonly name: string;
  /** Absent for a mod's bot, which is found by its name. */
  readonly file?: BotFile;
  /** Absent if no mod is needed, which spares each process their loading. */
  readonly flags?: GameFlags;
  readonly game: string;
  readonly guesses: boolean;
}

import type { Chance } from '../chance.ts';
import type { Claim, Game, GameTypes, Outcome, View } from '../game.ts';
import type { Seat } from '../seat.ts';
import type { Part, Words } from './part.ts';
import type { TableKit } from './table/kit.ts';

interface About {
  /** The format of mods. Left out, it is 1. */
  readonly format?: 1;
  readonly title: Words;
  /** A sentence for the lobby. */
  readonly about?: Words;
}

/** Changes a game: its content alone, as a data file does, or with new parts too. */
export interface Variant extends About {
  /** The id of the game. */
  readonly parent: string;
  readonly parts?: readonly Part[];
  /** The differences from the parent's content. */
  readonly content?: unknown;
  /** Bots for the game, by name: each an `OwnBot` or a `BotMaker` of `@foolsgold/bots`. */
  readonly bots?: Readonly<Record<string, object>>;
}

/** Whom a sentence is about, and whom it is for. */
export interface Telling {
  readonly names: readonly string[];
  /** The reader's language, such as `en`. */
  readonly language: string;
}

/** A whole game. Without the optional parts, the page shows moves, events and claims as the rules spell them. */
export interface GameMod<T extends GameTypes = GameTypes> extends About {
  readonly game: Game<T>;
  /** The rules. An empty line starts a paragraph. */
  readonly help?: Words;
  readonly credit?: Words;
  /** For the front page: an SVG document, 3 wide by 2 high. It is only ever shown as an image. */
  readonly cover?: string;
  /** About how long people take over a match. */
  readonly minutes?: number;
  /** Its cards, tracks, tokens and words. It takes the place of `perSeat`, `prompt` and `describeMove`. */
  readonly table?: TableKit<T>;
  /** The keys of `shared` that are lists with an item for each seat, which the page then shows at the seats. */
  readonly perSeat?: readonly string[];
  /** A better player than the random one that every game gets. */
  bot?(view: View<T>, chance: Chance): T['move'];
  /** What the player is asked to do. */
  prompt?(view: View<T>, telling: Telling): string;
  describeMove?(move: T['move'], telling: Telling): string;
  /** A sentence for the log, or `undefined` for an event not worth one. */
  describeEvent?(event: T['event'], telling: Telling): string | undefined;
  describeClaim?(claim: Claim, telling: Telling): string;
}

export type Mod = Variant | GameMod;

/** What a mod's own scene is to draw. */
export interface Frame<T extends GameTypes = GameTypes> extends Telling {
  /** Of the canvas, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** `null`, as is `own`, for a spectator. */
  readonly seat: Seat | null;
  readonly shared: T['shared'];
  readonly own: T['own'] | null;
  readonly waiting: readonly Seat[];
  /** What the viewer can play now. */
  readonly moves: readonly T['move'][];
  /** All that the viewer has been told, oldest first. */
  readonly events: readonly T['event'][];
  readonly outcome: Outcome | null;
  /** The viewer has asked for less motion. */
  readonly isStill: boolean;
}

/**
 * The default export of a game's `scene.ts`. It is handed a PixiJS `Application` once, and gives the function that
 * is called whenever the match or the size changes. The page renders after each call, and while the ticker runs.
 */
export type Scene<T extends GameTypes, Application> = (
  app: Application,
  play: (move: T['move']) => void,
) => (frame: Frame<T>) => void;

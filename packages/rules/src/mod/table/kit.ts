import type { Claim, GameTypes, View } from '../../game.ts';
import type { Seat } from '../../seat.ts';
import type { Words } from '../part.ts';

/** What fills a `{gap}` in a text: a number, one of the kit's words, the names of some seats, or text as it is. */
export type Filling<Word extends string = string> = number | Word | readonly Seat[] | { readonly text: string };

/** One of the kit's `words` by its key, alone or with what fills its gaps. */
export type Label<Word extends string = string> = Word | readonly [Word, Readonly<Record<string, Filling<Word>>>];

/** One of the kit's `pieces` by its key, as a card or a token. */
export type Placed<Word extends string = string> =
  | Word
  | {
      readonly piece: Word;
      /** A number that is written on it. */
      readonly count?: number;
      /** For a card in a row: the name by which a move's `spots` point at it. */
      readonly spot?: string;
    };

/** Places that are filled one by one. `null` is an empty one. */
export type Steps<Word extends string = string> = readonly (Placed<Word> | null)[];

export interface SeatLayout<Word extends string = string> {
  /** Its role card, if the viewer knows it. The page shows the viewer's own large, and turns all over at the end. */
  readonly role?: Word | null | undefined;
  /** Each has a place of its own beside the portrait, which `null` leaves empty. */
  readonly tokens?: Steps<Word>;
  /** A small track of its own. */
  readonly steps?: Steps<Word>;
}

export interface Track<Word extends string = string> {
  readonly title: Label<Word>;
  readonly steps: Steps<Word>;
  /** The index of the step that is marked as the present one. */
  readonly at?: number;
}

/** Cards in the middle of the table. */
export interface Row<Word extends string = string> {
  readonly title: Label<Word>;
  /** A `null` lies face down. */
  readonly cards: Steps<Word>;
}

/** The table as one viewer sees it. */
export interface Layout<Word extends string = string> {
  /** One for each seat. */
  readonly seats?: readonly SeatLayout<Word>[];
  readonly tracks?: readonly Track<Word>[];
  readonly rows?: readonly Row<Word>[];
  /** The viewer's own cards. */
  readonly hand?: readonly Word[] | undefined;
  /** What the viewer is asked. It is shown only while they have a move. */
  readonly prompt?: Label<Word> | undefined;
  /** Who has won. It is shown only at the end. */
  readonly result?: Label<Word> | null | undefined;
  /** An SVG document that lies behind the table, and is cropped to fit. */
  readonly backdrop?: string;
}

/** How a move is made: these things are tapped, in any order, and then its button. */
export interface Gesture<Word extends string = string> {
  readonly seats?: readonly Seat[];
  /** Of the hand. */
  readonly cards?: readonly Word[];
  /** Cards of the rows, by their `spot`. */
  readonly spots?: readonly string[];
  /** Moves with the same taps are told apart by this. */
  readonly button: Label<Word>;
  /** What the move will do. Without it, the page names what was tapped. */
  readonly preview?: Label<Word>;
}

/** All that a viewer may know. A spectator has no `seat` and no `own`. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly seat: Seat | null;
  readonly shared: T['shared'];
  readonly own: T['own'] | null;
}

/**
 * A game's table, described as data. Its functions are pure, and are handed neither the state nor anybody's name.
 * Give `keyof typeof words` as `Word`, and the type checker finds a misspelt key.
 */
export interface TableKit<T extends GameTypes = GameTypes, Word extends string = string> {
  readonly format: 1;
  /**
   * Every text, by key. A piece is called by the word of its own key, and explained by `KEY.does`. The key of an
   * option, of an option's value or of a refusal gives that its text.
   */
  readonly words: Readonly<Record<Word, Words>>;
  /** The face of each card and token: an SVG document with a square `viewBox`. It is only ever shown as an image. */
  readonly pieces: Readonly<Partial<Record<Word, string>>>;
  layout(sight: Sight<T>): Layout<Word>;
  /** Asked for each legal move. */
  gesture(move: T['move'], view: View<T>): Gesture<Word>;
  /** A sentence for the log, or `undefined` for an event not worth one. */
  tell?(event: T['event']): Label<Word> | undefined;
  /** What is claimed, without the speaker. */
  claim?(claim: Claim): Label<Word>;
}

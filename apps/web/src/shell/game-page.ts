import type { Bot } from '@foolsgold/bots';
import type { TurningPoint } from '@foolsgold/bots/review';
import type { Answer, MadeClaim, Mark, MatchInfo } from '@foolsgold/protocol';
import type { Claim, Game, GameTypes, Outcome, Seat, View } from '@foolsgold/rules';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import type { Catalogue } from './words.ts';

/** One seat, as a game's screens need it. */
export interface Player {
  readonly name: string;
  readonly bot: boolean;
  readonly away: boolean;
  readonly standIn: boolean;
  /** A bot from outside. It is told all that a person is, so `bot` is false for it. */
  readonly program?: boolean;
  /** The viewer's private note. */
  readonly mark: Mark | null;
}

/** A match as one viewer sees it: live, in a replay or in the tutorial. */
export interface Scene<T extends GameTypes = GameTypes> {
  /** Changes with the match, or with whose eyes a replay looks through. */
  readonly id: string;
  readonly players: readonly Player[];
  /** `null`, as is `own`, for a spectator. */
  readonly seat: Seat | null;
  readonly shared: T['shared'];
  readonly own: T['own'] | null;
  /** In a replay with everything open: the true state. */
  readonly open: T['state'] | null;
  readonly waiting: readonly Seat[];
  /** When the wait ends, if it is timed. Only a live table has one. */
  readonly deadline?: MatchInfo['deadline'];
  /** Everything told so far. A few more than last time are to be animated; any other change is a jump. */
  readonly events: readonly T['event'][];
  /** While the viewer's move awaits its answer: what is sure to follow `events`. Only the board is given these. */
  readonly early?: readonly T['event'][] | undefined;
  readonly claims: readonly MadeClaim[];
  readonly outcome: Outcome | null;
  /** In a review: a place that its `placeOf` named, for the board to point at. */
  readonly pointedAt?: string | undefined;
}

/** What a seated player can do. */
export interface Controls {
  /** Moves in the notation, in order, until one is refused. The shell shows a failure; the game only has to let go of its selection. */
  move(moves: readonly string[]): Promise<Answer>;
  claim(claim: Claim): void;
  mark(seat: Seat, mark: Mark | null): void;
}

/** A game's table fills the box that the shell gives it, below the shell's bar. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly scene: Scene<T>;
  /** `null` when watching, paused, offline or in a replay. */
  readonly controls: Controls | null;
  /** Drawn large, for a TV. */
  readonly big: boolean;
  /** In the tutorial, or as a hint: the only moves on offer, in order, for the board to point at. */
  readonly lesson: readonly string[] | null;
  /** Says whether events are still being animated. The shell holds back the reveal until they are not. */
  readonly onBusy: (busy: boolean) => void;
}

export interface OptionsProps<T extends GameTypes = GameTypes> {
  readonly options: T['options'];
  /** How many are seated. */
  readonly seats: number;
  /** What `content.open` gives for the table's content, mods and all; `undefined` for a game that has no `open`. */
  readonly content: unknown;
  /** `null` for everyone but the host. */
  readonly onChange: ((options: T['options']) => void) | null;
}

/** One step of a tutorial. */
export interface Lesson {
  /** What to do and why, in the player's language. */
  text(): string;
  /** What the learner, in seat 0, is to play. With none, the lesson only has to be read. */
  readonly moves: readonly string[];
  /** What the other seats play afterwards, seat first. */
  readonly replies: readonly string[];
}

export interface Tutorial {
  /** The `given` of a scenario. */
  readonly given: unknown;
  /** The game's options, where the defaults will not do. */
  readonly options?: unknown;
  /** Names for the seats after the learner's. */
  readonly rivals: readonly string[];
  /** The last one's moves end the game. */
  readonly lessons: readonly Lesson[];
}

export interface ExhibitProps<T extends GameTypes = GameTypes, Exhibit = unknown> {
  /** What the game's reviewer made. */
  readonly exhibit: Exhibit;
  /** The end of the match, with everything open. */
  readonly scene: Scene<T>;
  /** Where the replay stands. */
  readonly position: number;
  readonly onSeek: (position: number) => void;
  /** Plays the move that led to a position on the board, under this sentence. */
  readonly onShow: (position: number, text: string) => void;
}

/** A game's part in the review of a finished match. */
export interface GameReview<T extends GameTypes = GameTypes, Exhibit = unknown> {
  /** The sentence for one of the game's own turning points. `names` are those of its `seat` and `other`. */
  describePoint(point: TurningPoint, names: { name: string; other: string }, scene: Scene<T>): string;
  /** What the scene's seat would do by these moves, as in "discard a card". A walk is one phrase. */
  describeMoves(moves: readonly T['move'][], scene: Scene<T>): string[];
  /** Where a move is made, if that could be missed on the board of `after`. */
  placeOf?(move: T['move'], after: Scene<T>): string | undefined;
  /** For a game without hidden roles: what it shows in place of the curves. */
  Exhibit?(this: void, props: ExhibitProps<T, Exhibit>): VNode | null;
}

/** What a game can show of a move before the server has answered it. */
export interface Foresight<T extends GameTypes = GameTypes> {
  /**
   * Whether this is the next event whatever is hidden from the mover and however chance falls. `previous` is the last
   * one that was sure, and `view` is from before the moves.
   */
  isSure(event: T['event'], previous: T['event'] | undefined, view: View<T>): boolean;
  /** The mover's own view once a move has begun with this event: without the cards that it uses. */
  spend(own: T['own'], move: T['move'], event: T['event']): T['own'];
}

/** All that the shell needs of a game. It loads when the game is first wanted, and speaks the current language. */
export interface GamePage<T extends GameTypes = GameTypes> {
  readonly rules: Game<T>;
  readonly Board: ComponentType<BoardProps<T>>;
  readonly Options: ComponentType<OptionsProps<T>>;
  /** The rules, illustrated, with the game's credits. */
  readonly Help: ComponentType;
  /** The ending: roles turn over and the sum is worked out. The shell adds the claims, the tally and the buttons. */
  readonly Reveal: ComponentType<{ readonly scene: Scene<T> }>;
  /** A seat's figure, for the lobby and the lists. It fills its box. */
  portrait(seat: Seat): ComponentChildren;
  /** A plain sentence for the log and the live region, or `undefined` for an event not worth one. */
  describeEvent(event: T['event'], scene: Scene<T>): string | undefined;
  /** What is claimed, without the speaker: "the exit is in the north-east". */
  describeClaim(claim: Claim, scene: Scene<T>): string;
  /** Why a bot says so, as a sentence: "Mica laid a dead end at 7 east." Nothing for a reason that it does not know. */
  describeReason?(claim: MadeClaim, scene: Scene<T>): string | undefined;
  /** The reason for one of the game's own refusals. */
  describeRefusal(code: string, facts: Readonly<Record<string, string | number>>, scene: Scene<T>): string | undefined;
  /** For each of the rules' `questions`, by its name, and for each answer, by `question.answer`. */
  readonly questionWords?: Pick<Catalogue<string>, 'has'> & ((key: never) => string);
  /** A wait of a few seconds that comes again and again. The board times it, and the shell neither rings nor ticks. */
  isBrief?(shared: T['shared']): boolean;
  /** A game without it shows a move when the server has answered. */
  readonly foresight?: Foresight<T>;
  readonly tutorial: Tutorial;
  /** The bot that gives hints. It loads when the first one is asked for. */
  advisor(): Promise<Bot<T>>;
  /** Loads when a review is asked for. A game without it has none. */
  readonly review?: () => Promise<GameReview<T>>;
  /** For a game whose rules take parts from mods: the page for the rules that have them. */
  withRules?(rules: Game<T>): GamePage;
}

/** What the front page knows of a game before loading it. */
export interface GameListing {
  readonly id: string;
  title(): string;
  tagline(): string;
  /** Names the designer and the publisher, and says that we are not affiliated. */
  credit(): string;
  /** An SVG document from `cover`. It is part of the front page's weight. */
  picture(): string;
  /** As the rules say, which the front page has no room to load. */
  readonly players: { readonly min: number; readonly max: number };
  /** About how long people take over a match. */
  readonly minutes?: number;
  /** How many bots join a player who wants a game at once, until they choose a size for the table. */
  readonly quickBots: number;
  /** The options that a table begins with, where the rules' defaults are not the best way to meet the game. */
  readonly options?: unknown;
  load(): Promise<GamePage>;
}

/** Forgets a page's own types. The shell only ever hands a page what came from the same game. */
export function gamePage<T extends GameTypes>(page: GamePage<T>): GamePage {
  return page as unknown as GamePage;
}

import type { ZodType } from 'zod';
import type { Chance } from './chance.ts';
import type { Addressed } from './event.ts';
import type { ModStamp } from './match/record.ts';
import type { Part } from './mod/part.ts';
import type { Refusal } from './refusal.ts';
import type { Seat, Viewer } from './seat.ts';

/** The types of one game, bundled. All are plain data that survives JSON; `shared` and `own` are objects. */
export interface GameTypes {
  /** What a host chooses. */
  options: unknown;
  /** Card data. A match stores its own copy, so a later change to a deck cannot alter it. */
  content: unknown;
  state: unknown;
  move: unknown;
  /** What a spectator may know. */
  shared: unknown;
  /** What one seat knows besides. */
  own: unknown;
  event: unknown;
}

export interface Players {
  readonly min: number;
  readonly max: number;
}

export interface Setup<T extends GameTypes = GameTypes> {
  readonly seats: number;
  readonly options: T['options'];
  readonly content: T['content'];
}

/** All that one seat may know. */
export interface View<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly shared: T['shared'];
  readonly own: T['own'];
}

export interface Applied<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly events: readonly Addressed<T['event']>[];
}

export interface Outcome {
  readonly winners: readonly Seat[];
  /** By side, or one number per seat. */
  readonly scores: Readonly<Record<string, number>> | readonly number[];
}

/** What a result keeps of one seat, besides whether it won. Statistics count the wins of each role apart. */
export interface Standing {
  /** In a game of several deals: only if it was the same in all of them. At most 64 characters. */
  readonly role?: string;
  /** Needed only where the outcome's scores are by side. */
  readonly score?: number;
  /** In a game that deals its roles anew: each round that was finished, up to 100. */
  readonly rounds?: readonly { readonly role: string; readonly won: boolean }[];
}

/** How the table's clock treats a position. Everyone may know it. */
export interface Timing<Move = unknown> {
  /** Clocks restart when this changes, and only then: moves whose number is secret must leave it alone. */
  readonly stretch: string;
  /**
   * Names the turn, if questions can break one into several stretches. At a table that plays over days, a bot then
   * finishes the whole of a turn that has run out, and it counts as one missed turn.
   */
  readonly turn?: string;
  /**
   * A wait of fixed length, which runs even when clocks are off. When it ends, the server plays
   * `fallback` for each seat that is still waited for.
   */
  readonly window?: { readonly ms: number; readonly fallback: Move };
  /** Milliseconds to read something, such as a round's result, before bots move on and the clock counts. */
  readonly rest?: number;
}

/** Something that a game asks out of turn. At a table that plays over days, a player can answer it beforehand. */
export interface StandingQuestion<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** Whether this is what a seat that is waited for is being asked. It reads only what everyone knows. */
  isAsked(shared: T['shared'], seat: Seat): boolean;
  /**
   * The answers that can be left, by name. Each gives a legal move whatever the seat holds, so that none has to wait for
   * the player, which would show the hand. The table adds the answer `bot`, which leaves the choice to a bot.
   */
  readonly answers: { readonly [name: string]: { move(view: View<T>): T['move'] }['move'] };
}

/** A thing that a player can say with one tap, truthfully or not, about a seat or a place. */
export interface Claim {
  readonly about: Seat | string;
  readonly says: string;
  /** In a game of several deals: the one that it is about. */
  readonly round?: number;
}

/** Why a bot makes a claim. It points only at what is public, and is the same for every viewer. More kinds may come. */
export interface ClaimReason {
  readonly kind: string;
  /** The index of an event among those that were told to all. */
  readonly event?: number;
  /** The index of an earlier claim of the match. */
  readonly claim?: number;
}

/** What a seat has seen and heard, besides its view. */
export interface Memory<T extends GameTypes = GameTypes> {
  /** Every event that it was told, oldest first. */
  readonly events: readonly T['event'][];
  /** Each seat's latest claim about each thing, oldest first. Any of them may be a lie. */
  readonly claims: readonly (Claim & { readonly by: Seat })[];
}

/**
 * A game is one value. Every function is pure: it changes no argument, and its only source of
 * randomness is the `Chance` that it is handed. `checkConformance` tests each promise made here.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Rises when a stored log would play out differently. The old version stays registered. */
  readonly version: number;
  /** The version before this one, to which `startMatch` and `replay` hand a match that was dealt under it. */
  readonly previous?: Game<T>;
  /** Under any options. */
  readonly players: Players;
  /** For a game whose variants seat fewer: the part of `players` that these options allow. */
  playersWith?(options: T['options']): Players;
  /** Reads `{}` as the defaults. */
  readonly options: ZodType<T['options']>;
  readonly content: {
    readonly schema: ZodType<T['content']>;
    readonly standard: T['content'];
    /** The little that a lobby needs of some content. Nothing else of a mod's data is sent to a page before the deal. */
    open?(content: T['content']): unknown;
    /** The part that a match under these options needs. It stores no more, so its export spoils nothing else. */
    used?(content: T['content'], options: T['options']): T['content'];
  };

  setup(setup: Setup<T>, chance: Chance): T['state'];
  /** Who may move now: perhaps several seats, perhaps out of turn. Public, and empty only at the end. */
  waiting(state: T['state']): readonly Seat[];
  timing(state: T['state']): Timing<T['move']>;
  /** Whether `timing` ever opens a window. Such a game is played live only. Left out, it is found by trying the game. */
  readonly hasWindows?: boolean;
  readonly questions?: readonly StandingQuestion<T>[];
  /** A refusal depends only on what `seat` may know. */
  apply(state: T['state'], seat: Seat, move: T['move'], chance: Chance): Applied<T> | Refusal;
  outcome(state: T['state']): Outcome | undefined;
  /** The table agreed to end: score the game as it stands. If nobody is ahead, nobody wins. */
  stop(state: T['state']): T['state'];
  /** What a finished game is worth to a seat, from 0 to 1, for bots to aim at. Left out, a win is 1 and all else is 0. */
  payoff?(state: T['state'], seat: Seat): number;
  /** Asked only once there is an outcome, so it may tell secrets. */
  standing?(state: T['state'], seat: Seat): Standing;
  /**
   * These options, with any choice that leaves the game itself alone put back to its default. Statistics keep matches
   * apart that differ in what is left. Without it, every option counts.
   */
  optionsThatCount?(options: T['options'], seats: number): T['options'];
  /**
   * A short name for the rules that these options make, or nothing if a rated table may not play by them. What each role
   * is worth is learned apart for each name, so there should be few. Without it, only the defaults are rated.
   */
  ratedAs?(options: T['options'], seats: number): string | undefined;

  /** Built up from nothing. Parts that a move left alone should stay the same objects, which makes them free to sync. */
  shared(state: T['state']): T['shared'];
  own(state: T['state'], seat: Seat): T['own'];
  /** Every legal move, once each. It reads the view alone, so the list cannot leak. */
  moves(view: View<T>): T['move'][];
  /** Some state that fits the view, for bots. With `memory`, it may also rule out or favour some by what has happened. */
  imagine(view: View<T>, chance: Chance, memory?: Memory<T>): T['state'];

  /** Deals anew all that the rules hide from `viewer`. It never looks at a view, which would copy a leak. */
  scramble(state: T['state'], viewer: Viewer, chance: Chance): T['state'];
  /**
   * What the rules let `viewer` make out of a move: its text if it is made openly, less if it is
   * made face down. Moves of one appearance must look the same to that viewer.
   */
  appearance(state: T['state'], seat: Seat, move: T['move'], viewer: Viewer): string;
  /**
   * The secrets that the rules have shown `viewer` so far, as any plain data, read from the state and
   * never from a view. A move that adds nothing here must tell the viewer nothing beyond its appearance.
   */
  shown(state: T['state'], viewer: Viewer): unknown;
  /** Every card of the game, wherever it now is. The same cards from the deal to the end. */
  census(state: T['state']): string[];

  /** Reads text in any letter case and spacing. */
  parseMove(text: string): T['move'] | Refusal;
  makeMove(move: T['move']): string;

  /** The claims that make sense now. They belong to the table's talk, and change nothing in the game. */
  claims(shared: T['shared']): Claim[];
  isTrue(state: T['state'], claim: Claim): boolean;

  readonly scenario: ScenarioForm<T>;

  /** The same game with one more part from a mod, if it takes any. Throws an `InputError` if the part does not suit. */
  withPart?(part: Part): Game<T>;
  /** The mods that made it. Whoever loads them sets this, and `advise`. */
  readonly mods?: readonly ModStamp[];
  /** The bot that a mod brought with its game. */
  advise?(view: View<T>, chance: Chance): T['move'];
}

/** How a game's positions are written in scenario files. */
export interface ScenarioForm<T extends GameTypes = GameTypes> {
  /** Overrides a fresh set-up. Throws an `InputError` that names the place of a mistake. */
  arrange(state: T['state'], given: unknown): T['state'];
  /** The keys of `given` as they now stand. */
  position(state: T['state']): Record<string, unknown>;
  /** Rewrites a position, or a part of one, so that equal meanings are spelled alike. */
  normalise(state: T['state'], position: Record<string, unknown>): Record<string, unknown>;
  /** The position as text for a terminal. */
  draw(state: T['state']): string;
}

/** How many can play with these options, which have been parsed. */
export function playersOf<T extends GameTypes>(game: Game<T>, options: T['options']): Players {
  return game.playersWith?.(options) ?? game.players;
}

/** What a finished game is worth to a seat, from 0 to 1. */
export function payoffOf<T extends GameTypes>(game: Game<T>, state: T['state'], seat: Seat): number {
  return game.payoff?.(state, seat) ?? Number(game.outcome(state)?.winners.includes(seat) ?? false);
}

export function viewOf<T extends GameTypes>(game: Game<T>, state: T['state'], seat: Seat): View<T> {
  return { seat, shared: game.shared(state), own: game.own(state, seat) };
}

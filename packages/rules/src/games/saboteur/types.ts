import type { View } from '../../game.ts';
import type { Seat } from '../../seat.ts';
import type { Effect } from '../../tunnels/added-parts.ts';
import type { Card, Cards, Deck } from '../../tunnels/cards.ts';
import type { Goals } from '../../tunnels/goals.ts';
import type { Cell, Tiles } from '../../tunnels/index.ts';
import type { Lay } from '../../tunnels/lay.ts';

// Saboteur 2 is the same game with more cards and other pay, so these types serve both.

export type { Card };
export type Team = 'blue' | 'green';
export type Role = 'digger' | 'saboteur' | Team | 'boss' | 'profiteer' | 'geologist';
export type Tool = 'pick' | 'lamp' | 'cart';

export interface Options {
  /** Confined: cards lie only in the rectangle that the start and the goals span. */
  readonly bounds: 'confined' | 'open';
  readonly rounds: number;
  /** Saboteur only: one nugget card is drawn for each player, or for each digger. */
  readonly payout?: 'players' | 'diggers';
  /** Saboteur only: the nugget cards pass over a digger with a broken tool. */
  readonly brokenToolsForfeit?: boolean;
}

/** How a round is dealt for one range of player counts. */
export interface Deal {
  readonly upTo: number;
  readonly roles: Readonly<Partial<Record<Role, number>>>;
  readonly hand: number;
}

export interface Content {
  readonly start: string;
  /** The three goals: name → shape. The one named `gold` ends the round. */
  readonly goals: Readonly<Record<string, string>>;
  /** How far east of the start the goals lie. */
  readonly goalDistance: number;
  readonly cards: Deck;
  /** How many cards are set aside unseen in each round. */
  readonly setAside: number;
  /** How many nugget cards there are that are worth 1, 2, 3 and so on. */
  readonly nuggets: readonly number[];
  readonly deals: readonly Deal[];
}

/** Who looked at which goal (a cell) or role (a seat). `hats` is how often that seat's role had changed by then. */
export interface Peek {
  readonly by: Seat;
  readonly at: Cell | Seat;
  readonly hats: number;
}

/** Why a seat got what it got. */
export type Reason =
  | 'gold-found'
  | 'gold-not-found'
  /** A digger with a broken tool, at a table where that forfeits the share. */
  | 'broken-tool'
  | 'trapped'
  /** A door of the other colour stood on every way to the gold. */
  | 'shut-out'
  /** The other team's digger laid the last card. */
  | 'beaten'
  | 'always-paid'
  | 'crystals';

export interface Share {
  readonly won: boolean;
  readonly why: Reason;
  /** What was paid as a value, which anyone can work out. */
  readonly gold: number;
  /** How many nugget cards were taken face down. */
  readonly nuggets: number;
}

/** A finished round, all face up. */
export interface RoundResult {
  /** Who laid the card that revealed the gold; `null` if the cards ran out. */
  readonly finisher: Seat | null;
  readonly roles: readonly Role[];
  readonly tiles: Tiles;
  readonly goals: Goals;
  readonly tools: readonly (readonly Card[])[];
  readonly shares: readonly Share[];
  readonly thefts: readonly { readonly thief: Seat; readonly victim: Seat }[];
}

export type Ending = 'played' | 'stopped';

/** What lies open on the table. Whether a move is legal depends on this and the mover's hand alone. */
export interface Board {
  readonly options: Options;
  readonly content: Content;
  /** Counts from 1. */
  readonly round: number;
  /** Every face-up card: the start, laid cards and revealed goals. */
  readonly tiles: Tiles;
  /** Each goal's name, or `null` while it is face down. */
  readonly goals: Readonly<Record<Cell, string | null>>;
  /** The cards in front of each seat: `break-pick`, `trap`, `theft`. */
  readonly tools: readonly (readonly Card[])[];
  /** The seats that have played a theft in this round, the latest first. */
  readonly thieves: readonly Seat[];
  /** How often each seat's role has changed in this round. */
  readonly hats: readonly number[];
  readonly peeks: readonly Peek[];
  /** How many of each card have been played face up in this round. */
  readonly played: Deck;
  /** The luck that mods' cards have had in the open in this round. Absent until there is some. */
  readonly rolls?: readonly number[];
  /** `number` counts from 1 in each round. Once a round is over, `seat` is the one that played last. */
  readonly turn: { readonly number: number; readonly seat: Seat };
  /** After a round of Saboteur 2: the thieves yet to steal, the first choosing now, and whom it can rob. */
  readonly robbery: { readonly thieves: readonly Seat[]; readonly victims: readonly Seat[] } | null;
  readonly results: readonly RoundResult[];
  readonly ending: Ending | null;
}

export interface Purse {
  /** Gold paid as a value. */
  readonly gold: number;
  /** The nugget cards taken in each finished round. */
  readonly nuggets: readonly (readonly number[])[];
}

export interface State extends Cards {
  readonly board: Board;
  /** Each seat's role cards in this round: the last is its role, any before it were given up. */
  readonly roles: readonly (readonly Role[])[];
  /** The role cards that nobody was dealt, top first. */
  readonly spareRoles: readonly Role[];
  readonly goals: Goals;
  /** The nugget pile, top first. */
  readonly nuggets: readonly number[];
  /** Nugget cards that were drawn and that nobody could take. */
  readonly forfeited: readonly number[];
  readonly purses: readonly Purse[];
}

export interface Shared extends Board {
  readonly handSizes: readonly number[];
  readonly pileSize: number;
  /** Everyone's gold, once the game is over. */
  readonly purses: readonly Purse[] | null;
}

export interface Own {
  readonly role: Role;
  readonly hand: readonly Card[];
  /** What this seat has discarded in this round. */
  readonly lost: readonly Card[];
  readonly purse: Purse;
  /** The goals that this seat has looked at: cell → name. */
  readonly goals: Goals;
  /** For each seat, each of its role cards in this round if this seat saw it. All but the last are out of date. */
  readonly roles: readonly (readonly (Role | null)[])[];
}

/** What an action card is played on. `tool` says which of its two a double repair mends. */
export type Target =
  | { readonly kind: 'self' }
  | { readonly kind: 'seat'; readonly seat: Seat }
  | { readonly kind: 'tool'; readonly seat: Seat; readonly tool: Tool }
  | { readonly kind: 'cell'; readonly cell: Cell };

export type Move =
  | Lay
  | { readonly type: 'action'; readonly card: Card; readonly target: Target }
  | { readonly type: 'discard'; readonly cards: readonly Card[] }
  /** Discards two cards to remove `what` from in front of oneself. */
  | { readonly type: 'shed'; readonly cards: readonly Card[]; readonly what: Card }
  | { readonly type: 'steal'; readonly seat: Seat };

/** Told to all. */
export type PublicEvent =
  | { readonly type: 'round-began'; readonly round: number }
  | { readonly type: 'turn-began' | 'skipped'; readonly seat: Seat }
  | { readonly type: 'laid'; readonly seat: Seat; readonly cell: Cell; readonly shape: string }
  /** Every action card begins with this. */
  | { readonly type: 'played'; readonly seat: Seat; readonly card: Card; readonly target: Target }
  | { readonly type: 'discarded' | 'drew'; readonly seat: Seat; readonly count: number }
  /** A card was put in front of `seat`, or taken away from there. */
  | { readonly type: 'tool-added' | 'tool-removed'; readonly seat: Seat; readonly card: Card }
  | { readonly type: 'collapsed'; readonly cell: Cell; readonly shape: string }
  | { readonly type: 'goal-revealed'; readonly cell: Cell; readonly goal: string; readonly shape: string }
  /** Its result is `results[round - 1]`. */
  | { readonly type: 'round-ended'; readonly round: number }
  | { readonly type: 'stole'; readonly seat: Seat; readonly from: Seat }
  | { readonly type: 'found-nobody-to-rob'; readonly seat: Seat }
  | Effect
  | { readonly type: 'ended'; readonly ending: Ending };

/** Told to `seat` alone. */
export type PrivateEvent =
  | { readonly type: 'saw-goal'; readonly seat: Seat; readonly cell: Cell; readonly goal: string }
  /** When `of` is the seat itself, this is its new role: after a deal, or a change of hats. */
  | { readonly type: 'saw-role'; readonly seat: Seat; readonly of: Seat; readonly role: Role }
  | { readonly type: 'saw-nuggets'; readonly seat: Seat; readonly nuggets: readonly number[] }
  | {
      readonly type: 'saw-cards';
      readonly seat: Seat;
      readonly how: 'drawn' | 'swapped';
      readonly cards: readonly Card[];
    };

export type Event = PublicEvent | PrivateEvent;

export interface Saboteur {
  options: Options;
  content: Content;
  state: State;
  move: Move;
  shared: Shared;
  own: Own;
  event: Event;
}

export type MineView = View<Saboteur>;

import type { View } from '../../game.ts';
import type { Seat } from '../../seat.ts';
import type { Effect } from '../../tunnels/added-parts.ts';
import type { Card, Cards } from '../../tunnels/cards.ts';
import type { Border, Cell, Edge, Space, Tiles } from '../../tunnels/index.ts';

export type Clan = 'yellow' | 'blue';
/** The colour is the card's back, and public. A saboteur works for the other colour. */
export type Role = Clan | `${Clan}-saboteur`;
export type { Card };

export interface Options {
  /** What a bite costs: the whole next turn, or only its walk. */
  readonly lindworm: 'turn' | 'move';
  /** Whether gold is taken by choice during the walk, or by itself where the walk stops. */
  readonly vein: 'choice' | 'stop';
  /** Whether an axe serves in the turn in which it is played. */
  readonly freshAxe: boolean;
}

/** How the game is set up for one range of player counts. */
export interface Deal {
  readonly upTo: number;
  readonly roles: readonly Role[];
  readonly rolesShown: boolean;
  readonly goalDistance: number;
  /** How many cards of each level a hand starts with. */
  readonly hand: readonly number[];
}

export interface Content {
  readonly start: string;
  /** The four goals: name → shape. */
  readonly goals: Readonly<Record<string, string>>;
  /** For each level, card → count. */
  readonly levels: readonly Readonly<Record<Card, number>>[];
  readonly removedPerLevel: number;
  readonly gold: number;
  /** Steps a turn, for `dwarf` and for each creature. */
  readonly steps: Readonly<Record<string, number>>;
  readonly deals: readonly Deal[];
}

export interface Dwarf {
  readonly clan: Clan;
  /** Its clan card, once all have been shown it. */
  readonly role: Role | null;
  /** `null` once it is out. */
  readonly space: Space | null;
  readonly gold: number;
  /** The cards in front of the seat: `boots`, `axe`. */
  readonly tools: readonly Card[];
  readonly paralysed: boolean;
}

export interface Web {
  readonly owner: Seat;
  readonly strength: number;
}

export interface Creature {
  readonly owner: Seat;
  readonly space: Space;
}

export interface Attack {
  readonly creature: string;
  readonly victims: readonly Seat[];
  /** The victims with an axe who have yet to answer; the first is being asked. */
  readonly asking: readonly Seat[];
}

export interface Turn {
  /** Counts from 1, skipped turns included. */
  readonly number: number;
  readonly seat: Seat;
  /** A card is to be played, the creature is on the move, or the dwarf walks until `end`. */
  readonly phase: 'card' | 'creature' | 'walk';
  /** What is left to the creature or to the dwarf. */
  readonly steps: number;
  /** The creature that is on the move. */
  readonly creature: string | null;
  /** Attacks not yet settled. While there is one, the game waits for `defend` or `endure`. */
  readonly attacks: readonly Attack[];
  /** Who draws at `end`, and how many. */
  readonly draw: { readonly seat: Seat; readonly count: number };
  /** Who was given an axe in this turn. */
  readonly freshAxe: Seat | null;
  /** The dwarf has just stood up and pays with this turn's walk. */
  readonly stiff: boolean;
}

/** Who looked at which goal (a cell) or clan card (a seat). */
export interface Peek {
  readonly by: Seat;
  readonly at: Cell | Seat;
}

export type Ending = 'clan-out' | 'no-cards' | 'stopped';

/** What lies open on the table. Whether a move is legal depends on this and the mover's hand alone. */
export interface Board {
  readonly options: Options;
  readonly content: Content;
  /** Every face-up card: the start, laid cards and revealed goals. */
  readonly tiles: Tiles;
  /** Each goal's name, or `null` while it is face down. */
  readonly goals: Readonly<Record<Cell, string | null>>;
  /** The veins that still hold their gold. */
  readonly veins: readonly Space[];
  readonly webs: Readonly<Record<Border, Web>>;
  readonly creatures: Readonly<Record<string, Creature>>;
  readonly dwarfs: readonly Dwarf[];
  /** The seats that are out, in the order in which they left. */
  readonly escaped: readonly Seat[];
  readonly peeks: readonly Peek[];
  /** How many of each card have been played face up. */
  readonly played: Readonly<Record<Card, number>>;
  /** The luck that mods' parts have had in the open. Absent until there is some. */
  readonly rolls?: readonly number[];
  readonly turn: Turn;
  readonly ending: Ending | null;
}

export interface State extends Cards {
  readonly board: Board;
  readonly roles: readonly Role[];
  /** The clan cards that nobody was dealt. */
  readonly aside: readonly Role[];
  readonly goals: Readonly<Record<Cell, string>>;
}

export interface Shared extends Board {
  readonly handSizes: readonly number[];
  /** `level` is that of the top card, from 1; 0 when the pile is empty. */
  readonly pile: { readonly size: number; readonly level: number };
}

export interface Own {
  readonly role: Role;
  readonly hand: readonly Card[];
  readonly lost: readonly Card[];
  /** The goals that this seat has peeked at: cell → name. */
  readonly goals: Readonly<Record<Cell, string>>;
  /** For each seat, its clan card if this seat has peeked at it. */
  readonly roles: readonly (Role | null)[];
  /** The clan cards set aside, if this seat was first out. */
  readonly aside: readonly Role[] | null;
}

/** What an action card is played on. */
export type Target =
  | { readonly kind: 'seat'; readonly seat: Seat }
  | { readonly kind: 'cell'; readonly cell: Cell }
  | { readonly kind: 'space'; readonly space: Space }
  | { readonly kind: 'edge'; readonly cell: Cell; readonly edge: Edge };

export type Move =
  | { readonly type: 'lay'; readonly shape: string; readonly cell: Cell }
  | { readonly type: 'action'; readonly card: Card; readonly target: Target }
  | { readonly type: 'discard'; readonly cards: readonly Card[] }
  /** Moves the creature in its phase, and otherwise the dwarf. */
  | { readonly type: 'step'; readonly space: Space }
  | { readonly type: 'cut'; readonly cell: Cell; readonly edge: Edge }
  | { readonly type: 'halt' | 'take' | 'end' | 'defend' | 'endure' };

/** Told to all. */
export type PublicEvent =
  | { readonly type: 'turn-began'; readonly seat: Seat }
  | { readonly type: 'skipped'; readonly seat: Seat; readonly why: 'no-cards' | 'paralysed' }
  | { readonly type: 'stood-up'; readonly seat: Seat }
  | { readonly type: 'laid'; readonly seat: Seat; readonly cell: Cell; readonly shape: string }
  /** Every action card begins with this. For `peek`, `swap`, `boots` and `axe` it is all that the table sees. */
  | { readonly type: 'played'; readonly seat: Seat; readonly card: Card; readonly target: Target }
  | { readonly type: 'discarded'; readonly seat: Seat; readonly count: number }
  | { readonly type: 'drew'; readonly seat: Seat; readonly count: number }
  | { readonly type: 'collapsed'; readonly cell: Cell; readonly shape: string }
  /** A strength of 0 means that the web is gone. `seat` spun it, owns it, cut it or brought the rock down. */
  | {
      readonly type: 'web';
      readonly how: 'spun' | 'aged' | 'cut' | 'fell';
      readonly seat: Seat;
      readonly border: Border;
      readonly strength: number;
    }
  | {
      readonly type: 'stepped';
      readonly seat: Seat;
      readonly from: Space;
      readonly to: Space;
      readonly ladder: boolean;
    }
  | {
      readonly type: 'goal-revealed';
      readonly seat: Seat;
      readonly cell: Cell;
      readonly goal: string;
      readonly shape: string;
    }
  /** `to` is a feature or a creature: `tunnel`, `goblin`; `bridge`, `rat`. */
  | { readonly type: 'lost-gold' | 'lost-card'; readonly seat: Seat; readonly to: string }
  | { readonly type: 'took-gold'; readonly seat: Seat; readonly space: Space }
  | { readonly type: 'role-shown'; readonly seat: Seat; readonly role: Role }
  | { readonly type: 'escaped'; readonly seat: Seat; readonly gold: number }
  | { readonly type: 'summoned' | 'taken-over'; readonly seat: Seat; readonly creature: string; readonly space: Space }
  | {
      readonly type: 'creature-stepped';
      readonly creature: string;
      readonly from: Space;
      readonly to: Space;
      readonly ladder: boolean;
    }
  | { readonly type: 'creature-left'; readonly creature: string }
  | { readonly type: 'attacked'; readonly creature: string; readonly space: Space; readonly victims: readonly Seat[] }
  | { readonly type: 'defended' | 'endured'; readonly seat: Seat; readonly creature: string }
  | { readonly type: 'paralysed'; readonly seat: Seat }
  | { readonly type: 'gained-gold'; readonly seat: Seat }
  | { readonly type: 'carried'; readonly seat: Seat; readonly from: Space; readonly to: Space }
  | Effect
  | { readonly type: 'ended'; readonly ending: Ending };

/** Told to `seat` alone, right after the public event that it fills in. */
export type PrivateEvent =
  | { readonly type: 'saw-goal'; readonly seat: Seat; readonly cell: Cell; readonly goal: string }
  | { readonly type: 'saw-role'; readonly seat: Seat; readonly of: Seat; readonly role: Role }
  | { readonly type: 'saw-aside'; readonly seat: Seat; readonly roles: readonly Role[] }
  | {
      readonly type: 'saw-cards';
      readonly seat: Seat;
      readonly how: 'drawn' | 'lost' | 'swapped';
      readonly cards: readonly Card[];
    };

export type Event = PublicEvent | PrivateEvent;

export interface DarkCave {
  options: Options;
  content: Content;
  state: State;
  move: Move;
  shared: Shared;
  own: Own;
  event: Event;
}

export type CaveView = View<DarkCave>;

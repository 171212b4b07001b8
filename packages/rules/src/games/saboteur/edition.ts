import type { ZodType } from 'zod';
import type { Game } from '../../game.ts';
import type { Part } from '../../mod/part.ts';
import type { Seat } from '../../seat.ts';
import type { Lay } from '../../tunnels/lay.ts';
import type { TunnelPlay } from '../../tunnels/play.ts';
import type { RefusalCode } from './refusals.ts';
import type {
  Board,
  Card,
  Content,
  Options,
  PrivateEvent,
  PublicEvent,
  Role,
  Saboteur,
  Share,
  State,
  Target,
} from './types.ts';

/** One move being worked out: what a card can read and change. */
export interface Play extends TunnelPlay<State, PublicEvent, PrivateEvent> {
  readonly edition: Edition;
  readonly seats: Seat[];
  /** Who draws after the move, and how many cards. Left unset, the mover draws one. */
  drawing: { readonly seat: Seat; readonly count: number } | undefined;
  /** Puts a card in front of a seat, unless the seat already has one of that kind. */
  addTool(seat: Seat, card: Card): void;
  removeTool(seat: Seat, card: Card): void;
  addGold(seat: Seat, gold: number): void;
}

export type Aim = Target['kind'];

/** All that there is to know about one action card. */
export interface ActionCard<Kind extends Aim = Aim, Code extends string = RefusalCode> {
  readonly name: string;
  /** What it is played on. A seat is known to exist by the time the card sees it. */
  readonly aim: Kind;
  /** Why it cannot be played there. It is shown only the board, so the answer cannot leak. */
  objection(board: Board, target: Target & { readonly kind: Kind }, seat: Seat): Code | undefined;
  play(play: Play, target: Target & { readonly kind: Kind }, seat: Seat): void;
}

/** Everything in which Saboteur and Saboteur 2 differ. */
export interface Edition {
  readonly id: string;
  readonly players: { readonly min: number; readonly max: number };
  readonly options: ZodType<Options>;
  readonly standard: Content;
  readonly roles: readonly Role[];
  readonly actions: ReadonlyMap<string, ActionCard<Aim, string>>;
  /** The action cards that mods added, with their text and pictures. */
  readonly added?: ReadonlyMap<string, Part>;
  readonly features: ReadonlySet<string>;
  /** The cards that can lie in front of a seat. */
  readonly tools: readonly Card[];
  readonly mostDiscards: number;
  /** The first word of each of its moves that is not an action card. */
  readonly verbs: readonly string[];
  /** Why this seat can lay no path at all. */
  hindrance(board: Board, seat: Seat): RefusalCode | undefined;
  /** Why a card that matches its neighbours still cannot lie there. */
  layObjection(board: Board, lay: Lay): RefusalCode | undefined;
  /** Works out who wins what in a finished round. It deals any nugget cards; the caller pays each share's `gold`. */
  pay(play: Play, finisher: Seat | null): Share[];
}

export interface MineGame extends Game<Saboteur> {
  readonly edition: Edition;
}

export function byName(cards: readonly ActionCard<Aim, string>[]): Edition['actions'] {
  return new Map(cards.map((card) => [card.name, card]));
}

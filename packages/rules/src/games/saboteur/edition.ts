import type { ZodType } from 'zod';
import type { Game } from '../../game.ts';
import type { Part } from '../../mod/types.ts';
import type { Seat } from '../../seat.ts';
import type { Lay } from '../../tunnels/lay.ts';
import type { Play } from './play.ts';
import type { RefusalCode } from './refusals.ts';
import type { Board, Card, Content, Options, Role, Saboteur, Share, Target } from './types.ts';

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
  /** Those of them that came from mods, with their words and pictures. */
  readonly added?: ReadonlyMap<string, Part>;
  readonly features: ReadonlySet<string>;
  /** The cards that can lie in front of a seat. */
  readonly tools: readonly Card[];
  readonly mostDiscards: number;
  /** The moves that it has besides action cards. */
  readonly verbs: readonly string[];
  /** Why this seat can lay no path at all. */
  hindrance(board: Board, seat: Seat): RefusalCode | undefined;
  /** Why a card that matches its neighbours still cannot lie there. */
  layObjection(board: Board, lay: Lay): RefusalCode | undefined;
  /** Works out a finished round. It hands out any nugget cards itself; each share's `gold` is paid for it. */
  pay(play: Play, finisher: Seat | null): Share[];
}

export interface MineGame extends Game<Saboteur> {
  readonly edition: Edition;
}

export function byName(cards: readonly ActionCard<Aim, string>[]): Edition['actions'] {
  return new Map(cards.map((card) => [card.name, card]));
}

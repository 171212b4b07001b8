import type { Seat } from '../../index.ts';
import type { Content } from './content-types.ts';
import type { Event } from './event-types.ts';
import type { Hidden, Move, Options, Own, Shared } from './types.ts';

/** The whole position, secrets included. */
export interface State {
  /** All that is public. */
  readonly board: Shared;
  readonly content: Content;
  readonly hands: readonly (readonly string[])[];
  /** Top card first. */
  readonly pile: readonly string[];
  /** Face down, since unturned cards and lies end up here. */
  readonly discards: readonly string[];
  /** The true cards of `board.stack`, by id, and of `board.actions`. */
  readonly set: Readonly<Record<string, Hidden>>;
  readonly played: readonly string[];
  readonly choices: readonly (string | null)[];
  /** The events and relics still in the box. */
  readonly events: readonly string[];
  readonly relics: readonly string[];
  /** The next encounters and initiative orders, where a scenario has fixed them instead of leaving them to chance. */
  readonly rigged: { readonly encounters: readonly string[]; readonly deals: readonly (readonly Seat[])[] };
  /** The passages read, the current one last, and the flags that they have set. */
  readonly trail: readonly string[];
  readonly flags: readonly string[];
  /** What the last move turned face up for everyone, or drew by lot. */
  readonly shown: readonly string[];
  /** What each seat drew in the last move. Its hand need not tell, since a hero can draw and die in one move. */
  readonly drawn?: readonly { readonly seat: Seat; readonly cards: readonly string[] }[];
}

export interface Caverns {
  options: Options;
  content: Content;
  state: State;
  move: Move;
  shared: Shared;
  own: Own;
  event: Event;
}

import type { Seat } from '@foolsgold/rules';

export type Card = 'gold' | 'keg' | 'rubble';
export type Role = 'miner' | 'wrecker';

export type Move = { type: 'say'; gold: number } | { type: 'dig'; at: Seat };

export type Event =
  | { type: 'dealt'; round: number }
  | { type: 'said'; seat: Seat; gold: number }
  | { type: 'dug'; seat: Seat; at: Seat; card: Card };

/** What everyone can see. */
export interface PublicState {
  round: number;
  digsLeft: number;
  goldLeft: number;
  /** Who digs next. */
  pick: Seat;
  /** How much gold each seat says it was dealt in this round. */
  says: (number | null)[];
  /** What has been dug out of each heap in this round. */
  dug: Card[][];
  winner: Role | 'nobody' | null;
}

export interface State {
  table: PublicState;
  /** One for each seat, and one that nobody was dealt. */
  roles: Role[];
  /** The face-down cards of each seat, in alphabetical order: their true order is known to nobody. */
  heaps: Card[][];
}

export interface PowderKeg {
  options: { rounds: number };
  content: Record<string, never>;
  state: State;
  move: Move;
  shared: PublicState & { faceDown: number[]; role: Role[] | null };
  own: { role: Role; heap: Card[] };
  event: Event;
}

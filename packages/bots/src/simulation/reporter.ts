import type { GameTypes, View } from '@foolsgold/rules';
import type { Guess } from '../bot.ts';

/** How one seat fared with one role. */
export interface Part {
  readonly role: string;
  readonly side: string;
  readonly won: boolean;
  readonly gold: number;
}

/** One deal of the roles, played out: a round, or the whole game. */
export interface DealAccount {
  readonly ending: string;
  readonly parts: readonly Part[];
  /** Whatever else is worth counting, such as whether anyone got out. */
  readonly facts: Readonly<Record<string, boolean>>;
}

export interface Account {
  readonly deals: readonly DealAccount[];
  /** How often each card of the box was played face up, in the last deal. */
  readonly played: Readonly<Record<string, number>>;
}

/** What a game tells the simulation about itself, so that the simulation names no game. */
export interface Reporter<T extends GameTypes = GameTypes> {
  /** The sides that a seat can be on. */
  readonly sides: readonly string[];
  sideOf(view: View<T>): string;
  describe(end: T['shared']): Account;
  /** Which deal is being played, and each seat's true role. */
  truth(state: T['state']): { readonly deal: number; readonly roles: readonly string[] };
  /** For each seat whose role this one has not seen, the chances as they were at the deal. */
  prior(view: View<T>): readonly (Guess | undefined)[];
}

/** For a game that has no reporter of its own: there is no more to tell than who won. */
export const SILENT: Reporter = {
  sides: [],
  sideOf: () => '',
  describe: () => ({ deals: [], played: {} }),
  truth: () => ({ deal: 0, roles: [] }),
  prior: () => [],
};

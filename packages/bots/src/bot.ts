import type { Chance, Claim, GameTypes, Seat, View } from '@foolsgold/rules';

export interface HeardClaim extends Claim {
  readonly by: Seat;
}

/** All that a bot is given: what a person in its seat has seen and heard. It may gain fields: see `sightOf`. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly view: View<T>;
  /** Every event that this seat was told, oldest first. */
  readonly events: readonly T['event'][];
  /** Each seat's latest claim about each thing, oldest first. */
  readonly claims: readonly HeardClaim[];
}

/** The chance of each role, for one seat. */
export type Guess = Readonly<Partial<Record<string, number>>>;

/** A bot keeps nothing between calls, so it can take over any seat at any moment and hand it back. */
export interface Bot<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** Called only while the game waits for this seat. */
  move(sight: Sight<T>, chance: Chance): T['move'];
  /** Called after each of its own moves: what it says to the table now. Mostly nothing. */
  speak(sight: Sight<T>, chance: Chance): Claim[];
  /** What it takes each seat's role to be, if it thinks about that. */
  guess?(sight: Sight<T>): readonly Guess[];
}

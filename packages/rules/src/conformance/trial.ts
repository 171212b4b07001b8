import { type Chance, keyedChance } from '../chance.ts';
import { type Applied, type Game, type GameTypes, type View, viewOf } from '../game.ts';
import { makeEntry } from '../match/record.ts';
import type { Refusal } from '../refusal.ts';
import type { Seat } from '../seat.ts';
import { seal } from './plain-data.ts';

/** How much a run looked at. A zero would mean that a law was never put to the test. */
export interface Coverage {
  games: number;
  positions: number;
  /** Scrambled worlds, and those among them that did differ from the real one. */
  twins: number;
  differingTwins: number;
  refusalsCompared: number;
  /** Moves that showed a viewer nothing, and so had to look the same in both worlds. */
  movesCompared: number;
}

/** What the checks of one run share. */
export interface Trial<T extends GameTypes> {
  readonly game: Game<T>;
  readonly chance: Chance;
  readonly coverage: Coverage;
  /** Moves that were legal at some time. Tried at other times, they probe what is refused. */
  readonly probes: T['move'][];
  /** The log entry that is being tried, which is the last move of a game that fails. */
  trying?: string | undefined;
}

export function sealedView<T extends GameTypes>({ game }: Trial<T>, state: T['state'], seat: Seat): View<T> {
  return seal(viewOf(game, state, seat), 'view');
}

export function movesOf<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat): T['move'][] {
  return seal(trial.game.moves(sealedView(trial, state, seat)), 'moves');
}

export function sample<Item>(chance: Chance, items: readonly Item[], count: number): Item[] {
  return items.length <= count ? [...items] : Array.from({ length: count }, () => chance.pick(items));
}

const FIXED_KEY = new Uint8Array(32);

/** Applies a move with the same luck every time, so that two spellings of one move come out alike. */
export function tryMove<T extends GameTypes>(
  trial: Trial<T>,
  state: T['state'],
  seat: Seat,
  move: T['move'],
): Applied<T> | Refusal {
  try {
    return trial.game.apply(state, seat, move, keyedChance(FIXED_KEY, 0));
  } catch (error) {
    trial.trying = makeEntry(seat, trial.game.makeMove(move));
    throw error;
  }
}

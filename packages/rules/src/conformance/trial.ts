import { type Chance, keyedChance, seededChance } from '../chance.ts';
import type { Addressed } from '../event.ts';
import type { Applied, Game, GameTypes, View } from '../game.ts';
import { byText } from '../list.ts';
import { makeEntry } from '../match/record.ts';
import type { Refusal } from '../refusal.ts';
import type { Seat } from '../seat.ts';
import { Breach } from './law.ts';
import { seal } from './plain-data.ts';
import { ScopeNotes } from './scope.ts';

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
  /** The luck of the search for secret choices. It is apart, so that a seed gives the same games with or without one. */
  readonly searchChance: Chance;
  readonly coverage: Coverage;
  /** Moves that were legal at some time. Tried at other times, they probe what is refused. */
  readonly probes: T['move'][];
  /** Those of the game that is being played. */
  events: Addressed<T['event']>[];
  /** The log entry that is being tried, which is the last move of a game that fails. */
  trying?: string | undefined;
  /** The function of the game that was called last. */
  called?: string;
  readonly notes: ScopeNotes;
  /** How often each kind of move has been made openly, and has written to each secret part of the state. */
  readonly searches: Map<string, number>;
}

export function newTrial<T extends GameTypes>(game: Game<T>, seed: string): Trial<T> {
  const coverage = { games: 0, positions: 0, twins: 0, differingTwins: 0, refusalsCompared: 0, movesCompared: 0 };
  const watched = Object.entries(game).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value !== 'function') return [];
    const call = (...given: unknown[]): unknown => {
      trial.called = name;
      return Reflect.apply(value, game, given);
    };
    return [[name, Object.assign(call, value)] as const];
  });
  const trial: Trial<T> = {
    game: Object.setPrototypeOf(Object.fromEntries(watched), game) as Game<T>,
    chance: seededChance(seed),
    searchChance: seededChance(`${seed}/search`),
    coverage,
    probes: [],
    events: [],
    notes: new ScopeNotes(),
    searches: new Map(),
  };
  return trial;
}

/** In order, and a copy: a game may well answer with a list of its state. */
export function censusOf<T extends GameTypes>({ game }: Trial<T>, state: T['state']): string[] {
  const cards = game.census(state);
  if (!Array.isArray(cards)) throw new Breach('census', 'it gives no list of cards');
  return cards.toSorted(byText);
}

export function sealedView<T extends GameTypes>({ game }: Trial<T>, state: T['state'], seat: Seat): View<T> {
  const shared = seal(game.shared(state), 'view.shared');
  return Object.freeze({ seat, shared, own: seal(game.own(state, seat), 'view.own') });
}

export function movesOf<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat): T['move'][] {
  return seal(trial.game.moves(sealedView(trial, state, seat)), 'moves');
}

export function sample<Item>(chance: Chance, items: readonly Item[], count: number): Item[] {
  return items.length <= count ? [...items] : Array.from({ length: count }, () => chance.pick(items));
}

/** For a look that is too slow to take every time: it is taken the first hundred times, and then every fifth. */
export function isDue(count: number): boolean {
  return count <= 100 || count % 5 === 0;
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
    trial.called = 'apply';
    throw error;
  }
}

import { type Game, refuser, toAll, toSeat } from '@foolsgold/rules';
import * as z from 'zod';

const refuse = refuser({ 'not-now': 'Not now.', 'not-held': 'Not held.', unknown: 'Not a move.' });

const options = z.strictObject({
  rounds: z.int().min(1).default(50),
  /** Everyone moves at once. */
  together: z.boolean().default(false),
  /** Each round is a window of this length, whose fallback is `yield`. */
  windowMs: z.int().optional(),
  /** Each round after the first begins with a rest this long, until a move is shown. */
  restMs: z.int().optional(),
  /** Claims name their round. */
  roundClaims: z.boolean().optional(),
  /** From this round on, every move and the scoring throw. */
  breaksAt: z.int().optional(),
  /** Characters of filler in the shared view and in each own view, new with every move that all can see. */
  ballast: z.int().default(0),
  /** Characters of filler in each event that all are told. */
  noise: z.int().optional(),
  /** Every second round is a question out of turn, which `quit` answers with `yield`, and `hush` with a tuck first. */
  asks: z.boolean().optional(),
  /** This many rounds make one turn. */
  turnRounds: z.int().optional(),
  /** How often a bot tucks before it passes. */
  tucks: z.int().default(0),
});

interface VaultState {
  readonly options: z.infer<typeof options>;
  readonly round: number;
  /** The seats that have finished this round. */
  readonly done: number[];
  readonly words: string[];
  readonly tucked: number[];
  readonly coins: (string | null)[];
  readonly shownMoves: number;
  readonly over: boolean;
  readonly blind: boolean;
}

function waiting({ options, round, done, words, over }: VaultState): number[] {
  if (over) return [];
  return options.together ? [...words.keys()].filter((seat) => !done.includes(seat)) : [round % words.length];
}

function ballast(label: string, { options, shownMoves }: VaultState): string[] {
  return Array.from({ length: options.ballast / 1000 }, (_, index) =>
    `${label}${shownMoves}.${index}`.padEnd(1000, 'é'),
  );
}

function finishRound(state: VaultState, seat: number): VaultState {
  const done = [...state.done, seat];
  if (state.options.together && done.length < state.words.length) return { ...state, done };
  const round = state.round + 1;
  return { ...state, done: [], round, tucked: state.tucked.map(() => 0), over: round >= state.options.rounds };
}

function needWhole({ options, round, words }: VaultState): void {
  if (round >= (options.breaksAt ?? Infinity)) throw new Error(`broken, holding\n    at ${words.join()}:1:1`);
}

/**
 * A game with one of everything that the platform must carry. Each seat holds a secret word.
 * `pass` and `yield` end a seat's round; `tuck` is a move that nobody else may notice; `toss` shows the mover a
 * coin, which `heads` or `tails` then names; `boom` throws, and `blind` makes the shared view throw.
 */
const rules = {
  id: 'vault',
  version: 1,
  players: { min: 2, max: 4 },
  options,
  content: { schema: z.object({ prefix: z.string() }), standard: { prefix: 'word' } },

  setup: ({ seats, options, content }, chance): VaultState => ({
    options,
    round: 0,
    done: [],
    words: Array.from({ length: seats }, () => `${content.prefix}-${chance.below(2 ** 32).toString(16)}`),
    tucked: Array(seats).fill(0),
    coins: Array(seats).fill(null),
    shownMoves: 0,
    over: false,
    blind: false,
  }),
  waiting,
  timing: ({ round, options, shownMoves }: VaultState) => ({
    rest: round > 0 && shownMoves === round ? options.restMs : undefined,
    stretch: String(round),
    turn: options.turnRounds === undefined ? undefined : String(Math.floor(round / options.turnRounds)),
    window: options.windowMs === undefined ? undefined : { ms: options.windowMs, fallback: 'yield' },
  }),
  questions: [
    {
      name: 'aside',
      isAsked: ({ asks, round }) => asks === true && round % 2 === 1,
      answers: { quit: () => 'yield', hush: ({ own }) => (own.tucked < 3 ? 'tuck' : 'yield') },
    },
  ],
  apply(state: VaultState, seat, move: string, chance) {
    if (!waiting(state).includes(seat)) return refuse('not-now');
    needWhole(move === 'boom' ? { ...state, options: { ...state.options, breaksAt: 0 } } : state);
    if (move === 'tuck') {
      return {
        state: { ...state, tucked: state.tucked.with(seat, state.tucked[seat] + 1) },
        events: [toSeat(seat, { move })],
      };
    }
    if ((move === 'heads' || move === 'tails') && state.coins[seat] !== move) return refuse('not-held');
    const next = { ...state, shownMoves: state.shownMoves + 1, blind: move === 'blind' };
    const events = [toAll<object>({ seat, move, noise: state.options.noise && 'x'.repeat(state.options.noise) })];
    if (move !== 'toss') return { state: move === 'pass' || move === 'yield' ? finishRound(next, seat) : next, events };
    const coin = chance.pick(['heads', 'tails']);
    return { state: { ...next, coins: state.coins.with(seat, coin) }, events: [...events, toSeat(seat, { coin })] };
  },
  outcome: ({ over, round }: VaultState) => (over ? { winners: [0], scores: { round } } : undefined),
  stop(state: VaultState) {
    needWhole(state);
    return { ...state, over: true };
  },

  shared(state: VaultState) {
    if (state.blind) throw new Error(`blind to ${state.words.join()}`);
    const { round, done, words, options } = state;
    return {
      round,
      done,
      seats: words.length,
      tucks: options.tucks,
      roundClaims: options.roundClaims,
      asks: options.asks,
      ballast: ballast('all', state),
    };
  },
  own: (state: VaultState, seat) => ({
    word: state.words[seat],
    tucked: state.tucked[seat],
    note: `${state.words[seat]} has tucked ${state.tucked[seat]}`,
    coin: state.coins[seat],
    ballast: ballast(state.words[seat], state),
  }),
  moves: ({ shared, own }) => [own.tucked < shared.tucks ? 'tuck' : 'pass'],

  parseMove(text: string) {
    const move = text.trim().toLowerCase();
    return /^(pass|yield|tuck|toss|heads|tails|boom|blind)$/.test(move) ? move : refuse('unknown');
  },
  makeMove: (move) => move,
  claims: ({ seats, round, roundClaims }) =>
    Array.from({ length: seats }, (_, about) =>
      ['tucking', 'idle'].map((says) => ({ about, says, ...(roundClaims && { round }) })),
    ).flat(),
  isTrue: ({ tucked, options }: VaultState, { about, says, round }) =>
    options.roundClaims ? round === 1 : tucked[about] > 0 === (says === 'tucking'),
};

/** It leaves out what only bots that search and the conformance kit call. */
export const vault = rules as unknown as Game;

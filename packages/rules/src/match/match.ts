import { type Chance, keyedChance } from '../chance.ts';
import type { Addressed } from '../event.ts';
import { type Game, type GameTypes, playersOf } from '../game.ts';
import { InputError, parseInput } from '../input-error.ts';
import { isRefusal, type Refusal, refuser } from '../refusal.ts';
import { rememberedFor } from '../remembered.ts';
import type { Seat } from '../seat.ts';
import { dealKey } from './hashes.ts';
import { makeEntry, type MatchHead, type MatchRecord, MAX_MOVE_LENGTH, parseEntry, STOP } from './record.ts';

/** A match at one moment. It never changes, so a server can work out a move and drop it if the store fails. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly head: MatchHead;
  readonly state: T['state'];
  /** How many log entries led here. */
  readonly length: number;
  readonly key: Uint8Array;
}

/** One log entry, and what it did. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly entry: string;
  /** Who moved; nobody, for a stop. */
  readonly seat: Seat | undefined;
  readonly events: readonly Addressed<T['event']>[];
}

const refuse = refuser({
  'game-over': 'The game is over.',
  'no-such-seat': 'There is no seat {seat}.',
  'seat-missing': 'A move starts with its seat, as in "0 end".',
  'move-too-long': 'A move has at most {limit} characters.',
});

/** A match keeps its own copy of the content, so only mods with code have to be the same as they were. */
function codeOf({ mods = [] }: Pick<MatchHead, 'mods'>): string {
  return mods.flatMap(({ id, kind, hash }) => (kind === 'data' ? [] : [`${id} (${hash})`])).join(', ') || 'none';
}

const standardOf = rememberedFor(({ schema, standard }: Game['content']) => parseInput(schema, standard, ['content']));

/** A game's own content is checked once, and shared by its matches. */
function contentOf<T extends GameTypes>({ content }: Game<T>, given: unknown): T['content'] {
  return given === content.standard ? standardOf(content) : parseInput(content.schema, given, ['content']);
}

/** Deals. Throws an `InputError` if the head does not suit the game. */
export function startMatch<T extends GameTypes>(game: Game<T>, head: MatchHead): Match<T> {
  if (head.version < game.version && game.previous) return startMatch(game.previous, head);
  if (head.game !== game.id || head.version !== game.version) {
    throw new InputError(['game'], `the match needs ${head.game} version ${head.version}`);
  }
  if (codeOf(head) !== codeOf(game)) {
    throw new InputError(['mods'], `the match used ${codeOf(head)}, and these rules have ${codeOf(game)}`);
  }
  const options = parseInput(game.options, head.options, ['options']);
  const { min, max } = playersOf(game, options);
  if (head.seats < min || head.seats > max) {
    const which = min === game.players.min && max === game.players.max ? game.id : `${game.id} with these options`;
    throw new InputError([], `${which} is for ${min === max ? min : `${min} to ${max}`} player${max === 1 ? '' : 's'}`);
  }
  const content = contentOf(game, head.content);
  const key = dealKey(head);
  return {
    game,
    head,
    key,
    length: 0,
    state: game.setup({ seats: head.seats, options, content }, keyedChance(key, 0)),
  };
}

/** Each entry has a stream of its own, so a refused move uses up nothing and a stored match needs no cursor. */
function nextChance(match: Match): Chance {
  return keyedChance(match.key, match.length + 1);
}

export function playMove<T extends GameTypes>(match: Match<T>, seat: Seat, move: T['move']): Step<T> | Refusal {
  const { game } = match;
  if (!Number.isInteger(seat) || seat < 0 || seat >= match.head.seats) return refuse('no-such-seat', { seat });
  if (game.outcome(match.state)) return refuse('game-over');
  const result = game.apply(match.state, seat, move, nextChance(match));
  if (isRefusal(result)) return result;
  const entry = makeEntry(seat, game.makeMove(move));
  return { match: { ...match, state: result.state, length: match.length + 1 }, entry, seat, events: result.events };
}

export function playText<T extends GameTypes>(match: Match<T>, seat: Seat, text: string): Step<T> | Refusal {
  if (text.length > MAX_MOVE_LENGTH) return refuse('move-too-long', { limit: MAX_MOVE_LENGTH });
  const move = match.game.parseMove(text);
  return isRefusal(move) ? move : playMove(match, seat, move);
}

export function playEntry<T extends GameTypes>(match: Match<T>, entry: string): Step<T> | Refusal {
  if (entry.trim().toLowerCase() === STOP) {
    if (match.game.outcome(match.state)) return refuse('game-over');
    const stopped = { ...match, state: match.game.stop(match.state), length: match.length + 1 };
    return { match: stopped, entry: STOP, seat: undefined, events: [] };
  }
  const parsed = parseEntry(entry);
  return parsed ? playText(match, parsed.seat, parsed.moveText) : refuse('seat-missing');
}

export interface Replay<T extends GameTypes = GameTypes> {
  readonly start: Match<T>;
  readonly steps: readonly Step<T>[];
  readonly end: Match<T>;
}

/** The fold behind restart, replay and audit. Throws an `InputError` at the first entry that is not legal. */
export function replay<T extends GameTypes>(game: Game<T>, { log, ...head }: MatchRecord): Replay<T> {
  const start = startMatch(game, head);
  let end = start;
  const steps = log.map((entry, index) => {
    const step = playEntry(end, entry);
    if (isRefusal(step)) throw new InputError(['log', index], `${JSON.stringify(entry)} is refused: ${step.message}`);
    end = step.match;
    return step;
  });
  return { start, steps, end };
}

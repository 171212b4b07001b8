import type { Chance } from '../chance.ts';
import { type Game, type GameTypes, type Players, playersOf, type View } from '../game.ts';
import { parseInput } from '../input-error.ts';
import { at } from '../list.ts';
import { seededHead } from '../match/hashes.ts';
import { type Match, playEntry, playMove, startMatch, type Step } from '../match/match.ts';
import { makeEntry, type MatchHead, type MatchRecord, parseEntry } from '../match/record.ts';
import { isRefusal } from '../refusal.ts';
import { type Seat, seatsFrom, type Viewer } from '../seat.ts';
import { checkAgreement } from './agreement.ts';
import { Breach, demand, demandSame, type Law } from './law.ts';
import { seal, throughJson } from './plain-data.ts';
import { checkCensus, checkImagine, checkPayoff, checkStop, checkWaiting } from './position.ts';
import type { Scope } from './scope.ts';
import { checkedTwin, checkEffects, checkRefusals } from './secrecy.ts';
import { checkSecretChoice } from './secret-choice.ts';
import { censusOf, type Coverage, movesOf, newTrial, sample, sealedView, type Trial } from './trial.ts';

export interface ConformanceSettings<T extends GameTypes = GameTypes> {
  readonly seed?: string;
  /** Games at each player count. */
  readonly games?: number;
  readonly options?: unknown;
  readonly content?: T['content'];
  /** A game that is still going after this many moves is taken never to end. */
  readonly mostMoves?: number;
  /** Plays instead of chance, to reach what random play seldom does. */
  readonly choose?: (view: View<T>, chance: Chance) => T['move'];
}

export interface Fault {
  readonly law: Law;
  readonly detail: string;
  /** The function of the game that threw, or in which to look first. */
  readonly suspect?: string;
  /** The match up to the fault. If that is in a move, it is the last of the log. */
  readonly record: MatchRecord;
  /** The text that it was dealt from: a scenario's `seed`. */
  readonly deal: string;
}

export interface ConformanceReport {
  /** The first one found. */
  readonly fault: Fault | null;
  readonly coverage: Readonly<Coverage>;
  /** A run with no fault says nothing of what this lists as assumed. */
  readonly scope: Scope;
}

const PROBES_KEPT_A_MOVE = 3;

function checkPosition<T extends GameTypes>(trial: Trial<T>, { state, head }: Match<T>, seat: Seat): void {
  const seats = seatsFrom(0, head.seats);
  for (const each of new Set([seat, trial.chance.pick(seats)])) checkAgreement(trial, state, each);
  checkImagine(trial, state, trial.chance.pick(seats));
  checkStop(trial, state, seat);
}

/** Makes a move, and checks it from the eyes of the mover and of one other viewer. */
function checkedMove<T extends GameTypes>(trial: Trial<T>, match: Match<T>, seat: Seat, move: T['move']): Step<T> {
  const { game, chance } = trial;
  const { state } = match;
  const entry = makeEntry(seat, game.makeMove(move));
  trial.trying = entry;
  const step = playMove(match, seat, move);
  trial.called = 'apply';
  if (isRefusal(step)) throw new Breach('moves-agree', `"${entry}" is refused: ${step.message}`);
  const made = { seat, move, state: seal(step.match.state, 'state'), events: seal(step.events, 'events') };

  const again = playMove({ ...match, state: throughJson(state) }, seat, throughJson(move));
  const repeated = isRefusal(again) ? again : [again.match.state, again.events];
  demandSame('pure', `"${entry}" does something else the second time`, [made.state, made.events], repeated);

  for (const viewer of new Set([seat, chance.pick<Viewer>([...seatsFrom(0, match.head.seats), 'spectator'])])) {
    const worlds = [state, checkedTwin(trial, state, viewer)] as const;
    if (viewer !== 'spectator') checkRefusals(trial, worlds, viewer);
    checkEffects(trial, worlds, viewer, made);
    checkSecretChoice(trial, state, viewer, made);
  }
  trial.trying = undefined;
  return step;
}

function checkedStep<T extends GameTypes>(trial: Trial<T>, match: Match<T>, settings: ConformanceSettings<T>): Step<T> {
  const { game, chance } = trial;
  const { state } = match;
  const seat = chance.pick(game.waiting(state));
  checkPosition(trial, match, seat);
  const moves = movesOf(trial, state, seat);
  trial.probes.push(...sample(chance, moves, PROBES_KEPT_A_MOVE));
  return checkedMove(
    trial,
    match,
    seat,
    settings.choose?.(sealedView(trial, state, seat), chance) ?? chance.pick(moves),
  );
}

function checkReplay<T extends GameTypes>(end: Match<T>, log: readonly string[]): void {
  let match = startMatch(end.game, throughJson(end.head));
  for (const entry of log) {
    const step = playEntry(match, entry);
    if (isRefusal(step)) throw new Breach('replay', `"${entry}" is refused the second time: ${step.message}`);
    match = step.match;
  }
  demandSame('replay', 'the log leads to another state', end.state, match.state);
}

function checkGame<T extends GameTypes>(
  trial: Trial<T>,
  head: MatchHead,
  log: string[],
  settings: ConformanceSettings<T>,
  longest: number,
): void {
  const { game, coverage } = trial;
  const { mostMoves = 5000 } = settings;
  let match = startMatch(game, head);
  const dealt = censusOf(trial, seal(match.state, 'state'));
  trial.events = [];
  trial.notes.sawState(match.state);
  checkWaiting(trial, match.state);
  while (!game.outcome(match.state)) {
    if (log.length >= longest) return;
    demand('ends', log.length < mostMoves, () => `the game is still going after ${mostMoves} moves`);
    const step = checkedStep(trial, match, settings);
    match = step.match;
    log.push(step.entry);
    trial.events.push(...step.events);
    coverage.positions += 1;
    checkCensus(trial, match.state, dealt);
    checkWaiting(trial, match.state);
  }
  for (const seat of seatsFrom(0, head.seats)) {
    checkAgreement(trial, match.state, seat);
    checkPayoff(trial, match.state, seat);
  }
  trial.notes.sawState(match.state);
  checkReplay(match, log);
  coverage.games += 1;
}

/** Two equal worlds prove nothing, and neither does a run in which every move was excused. */
function checkCoverage({ twins, differingTwins, movesCompared }: Coverage): void {
  demand(
    'scramble',
    differingTwins * 4 >= twins,
    () => `only ${differingTwins} of ${twins} scrambles changed anything`,
  );
  demand('scramble', movesCompared > 0, () => 'no move could be compared: `shown` or `appearance` says too much');
}

/** Runs checks that add to a log, and gives the fault at which they stop. */
function faultIn<T extends GameTypes>(
  trial: Trial<T>,
  deal: string,
  head: MatchHead,
  check: (log: string[]) => void,
): Fault | null {
  const log: string[] = [];
  try {
    check(log);
    return null;
  } catch (error) {
    const record = { ...head, log: trial.trying === undefined ? log : [...log, trial.trying] };
    if (error instanceof Breach)
      return { law: error.law, detail: error.message, suspect: error.suspect ?? trial.called, record, deal };
    const detail = (error as Partial<Error> | null)?.stack ?? String(error);
    // All that a game is handed is frozen, so changing it throws one of these.
    const law = /read.only|not extensible|Cannot delete/.test(detail) ? 'pure' : 'throws';
    return { law, detail, suspect: trial.called, record, deal };
  }
}

/** One game from the deal that some text gives, up to `longest` moves. */
export function checkOneGame<T extends GameTypes>(
  game: Game<T>,
  settings: ConformanceSettings<T>,
  seats: number,
  deal: string,
  longest: number,
  trial: Trial<T> = newTrial(game, deal),
): Fault | null {
  const { options = {}, content = game.content.standard } = settings;
  const head = { ...seededHead(game, seats, deal, options), content };
  return faultIn(trial, deal, head, (log) => checkGame(trial, head, log, settings, longest));
}

/** A leak shows only in some twins and to some viewers, so one move is checked this often. */
const LOOKS = 12;

/** Plays a log, leaving out what is refused, and checks its last move and the positions before and after it. */
export function checkLastMove<T extends GameTypes>(game: Game<T>, { deal, record }: Fault): Fault | null {
  const { log: entries, ...head } = record;
  const trial = newTrial(game, deal);
  return faultIn(trial, deal, head, (log) => {
    let match = startMatch(trial.game, head);
    const dealt = censusOf(trial, seal(match.state, 'state'));
    for (const entry of entries.slice(0, -1)) {
      const step = playEntry(match, entry);
      if (isRefusal(step)) continue;
      match = step.match;
      log.push(entry);
      trial.events.push(...step.events);
    }
    const { seat = 0, moveText } = parseEntry(entries.at(-1) ?? '') ?? {};
    const move = movesOf(trial, seal(match.state, 'state'), seat).find((each) => game.makeMove(each) === moveText);
    if (move === undefined) return;
    checkPosition(trial, match, seat);
    const steps = Array.from({ length: LOOKS }, () => checkedMove(trial, match, seat, move));
    const { entry, events, match: after } = at(steps, 0);
    log.push(entry);
    trial.events.push(...events);
    checkCensus(trial, after.state, dealt);
    checkWaiting(trial, after.state);
    checkPosition(trial, after, game.waiting(after.state)[0] ?? seat);
  });
}

/** Throws an `InputError` if the options do not suit the game. */
export function playersFor<T extends GameTypes>(game: Game<T>, { options = {} }: ConformanceSettings<T>): Players {
  return playersOf(game, parseInput(game.options, options, ['options']));
}

/** Plays seeded games at every player count, and tests each promise of the Game contract at every position. */
export function checkConformance<T extends GameTypes>(
  game: Game<T>,
  settings: ConformanceSettings<T> = {},
): ConformanceReport {
  const { seed = 'conformance', games = 2, options = {} } = settings;
  const trial = newTrial(game, seed);
  const { coverage, notes } = trial;
  const { min, max } = playersFor(game, settings);
  for (let seats = min; seats <= max; seats++) {
    for (let round = 0; round < games; round++) {
      const fault = checkOneGame(game, settings, seats, `${seed}/${seats}/${round}`, Infinity, trial);
      if (fault) return { fault, coverage, scope: notes.scope };
    }
  }
  const head = seededHead(game, min, seed, options);
  return { fault: faultIn(trial, seed, head, () => checkCoverage(coverage)), coverage, scope: notes.scope };
}

import { type Chance, seededChance } from '../chance.ts';
import { type Game, type GameTypes, playersOf, type View } from '../game.ts';
import { parseInput } from '../input-error.ts';
import { byText } from '../list.ts';
import { seededHead } from '../match/hashes.ts';
import { type Match, playEntry, playMove, startMatch, type Step } from '../match/match.ts';
import type { MatchHead, MatchRecord } from '../match/record.ts';
import { isRefusal } from '../refusal.ts';
import { seatsFrom, type Viewer } from '../seat.ts';
import { checkAgreement } from './agreement.ts';
import { Breach, demand, demandSame, type Law } from './law.ts';
import { seal, throughJson } from './plain-data.ts';
import { checkCensus, checkImagine, checkStop, checkWaiting } from './position.ts';
import { checkedTwin, checkEffects, checkRefusals } from './secrecy.ts';
import { type Coverage, movesOf, sample, sealedView, type Trial } from './trial.ts';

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
  /** The match up to the fault, which `replay` re-runs. */
  readonly record: MatchRecord;
}

export interface ConformanceReport {
  /** The first one found. */
  readonly fault: Fault | null;
  readonly coverage: Readonly<Coverage>;
}

const PROBES_KEPT_A_MOVE = 3;

/** Checks a position from the eyes of the mover and of one other viewer, and makes a move. */
function checkedStep<T extends GameTypes>(trial: Trial<T>, match: Match<T>, settings: ConformanceSettings<T>): Step<T> {
  const { game, chance } = trial;
  const { state } = match;
  const seats = seatsFrom(0, match.head.seats);
  const seat = chance.pick(game.waiting(state));
  for (const each of new Set([seat, chance.pick(seats)])) checkAgreement(trial, state, each);
  checkImagine(trial, state, chance.pick(seats));
  checkStop(trial, state);

  const moves = movesOf(trial, state, seat);
  trial.probes.push(...sample(chance, moves, PROBES_KEPT_A_MOVE));
  const move = settings.choose?.(sealedView(trial, state, seat), chance) ?? chance.pick(moves);
  const step = playMove(match, seat, move);
  if (isRefusal(step)) throw new Breach('moves-agree', `"${seat} ${game.makeMove(move)}" is refused: ${step.message}`);
  const made = { seat, move, state: seal(step.match.state, 'state'), events: seal(step.events, 'events') };

  const again = playMove({ ...match, state: throughJson(state) }, seat, throughJson(move));
  const repeated = isRefusal(again) ? again : [again.match.state, again.events];
  demandSame('pure', `"${step.entry}" does something else the second time`, [made.state, made.events], repeated);

  for (const viewer of new Set([seat, chance.pick<Viewer>([...seats, 'spectator'])])) {
    const worlds = [state, checkedTwin(trial, state, viewer)] as const;
    if (viewer !== 'spectator') checkRefusals(trial, worlds, viewer);
    checkEffects(trial, worlds, viewer, made);
  }
  return step;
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
): void {
  const { game, coverage } = trial;
  const { mostMoves = 5000 } = settings;
  let match = startMatch(game, head);
  const dealt = game.census(seal(match.state, 'state')).sort(byText);
  checkWaiting(trial, match.state);
  while (!game.outcome(match.state)) {
    demand('ends', log.length < mostMoves, () => `the game is still going after ${mostMoves} moves`);
    const step = checkedStep(trial, match, settings);
    match = step.match;
    log.push(step.entry);
    coverage.positions += 1;
    checkCensus(trial, match.state, dealt);
    checkWaiting(trial, match.state);
  }
  for (const seat of seatsFrom(0, head.seats)) checkAgreement(trial, match.state, seat);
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

function faultOf(error: unknown, record: MatchRecord): Fault {
  if (error instanceof Breach) return { law: error.law, detail: error.message, record };
  const detail = (error as Partial<Error> | null)?.stack ?? String(error);
  // All that a game is handed is frozen, so changing it throws one of these.
  return { law: /read.only|not extensible|Cannot delete/.test(detail) ? 'pure' : 'throws', detail, record };
}

/** Plays seeded games at every player count, and tests each promise of the Game contract at every position. */
export function checkConformance<T extends GameTypes>(
  game: Game<T>,
  settings: ConformanceSettings<T> = {},
): ConformanceReport {
  const { seed = 'conformance', games = 2, options = {}, content = game.content.standard } = settings;
  const coverage = { games: 0, positions: 0, twins: 0, differingTwins: 0, refusalsCompared: 0, movesCompared: 0 };
  const trial: Trial<T> = { game, chance: seededChance(seed), coverage, probes: [] };
  let record: MatchRecord = { ...seededHead(game, game.players.min, seed, options), log: [] };
  try {
    const { min, max } = playersOf(game, parseInput(game.options, options, ['options']));
    for (let seats = min; seats <= max; seats++) {
      for (let round = 0; round < games; round++) {
        const head = { ...seededHead(game, seats, `${seed}/${seats}/${round}`, options), content };
        const log: string[] = [];
        record = { ...head, log };
        checkGame(trial, head, log, settings);
      }
    }
    checkCoverage(coverage);
    return { fault: null, coverage };
  } catch (error) {
    return { fault: faultOf(error, record), coverage };
  }
}

import { at, type Game, type Seat, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import type { Bot, Sight } from '../bot.ts';
import { playOut } from '../playout.ts';
import { reporterFor } from '../roster.ts';
import { Examiner } from './guesses.ts';
import { Ledger, type Played, SideLedger, type SimulationResult } from './ledger.ts';
import type { Account } from './reporter.ts';

export interface Simulation {
  readonly game: Game;
  readonly players: number;
  readonly games: number;
  readonly seed: string;
  readonly options?: unknown;
  /** Repeated to fill the table. Each deal is played once for each bot, the list moving on by one seat each time. */
  readonly bots: readonly Bot[];
  /** With two bots: each deal is played twice, this side by the first bot and then by the second, against the second. */
  readonly side?: string | undefined;
  /** Whether to mark the bots' guesses at hidden roles. */
  readonly guesses?: boolean;
  /** Told after each game how many are done. */
  readonly onProgress?: (games: number) => void;
}

/** A game that is still going after this many moves counts as not finished. */
const MOST_MOVES = 20_000;

function playGame({ game, players, seed, options, bots, side, guesses }: Simulation, number: number): Played {
  const reporter = reporterFor(game);
  const [block, turn] = [Math.floor(number / bots.length), number % bots.length];
  const botOf = (seat: Seat, its: string): Bot =>
    side === undefined ? at(bots, ((seat + number) % players) % bots.length) : at(bots, its === side ? turn : 1);

  let match = startMatch(game, seededHead(game, players, `${seed}/${block}`, options));
  const starter = at(game.waiting(match.state), 0);
  const examiner = guesses ? new Examiner(reporter) : undefined;
  // A side can change from round to round, so each seat asks anew who plays it.
  const playerOf = ({ view }: Sight): Bot => botOf(view.seat, reporter.sideOf(view));
  const table = Array.from({ length: players }, (_, seat): Bot => ({
    name: side === undefined ? botOf(seat, '').name : bots.map(({ name }) => name).join(' or '),
    move(sight, chance) {
      examiner?.examine(match, playerOf(sight), sight);
      return playerOf(sight).move(sight, chance);
    },
    speak: (sight, chance) => playerOf(sight).speak(sight, chance),
  }));
  for (const step of playOut(match, table, seededChance(`${seed}/${block}/bots`))) {
    match = step.match;
    if (match.length >= MOST_MOVES) break;
  }
  const outcome = game.outcome(match.state);
  return {
    block,
    players,
    starter,
    outcome,
    moves: match.length,
    account: outcome ? reporter.describe(game.shared(match.state)) : { deals: [], played: {} },
    marks: examiner?.late ?? [],
    botOf: (seat, its) => botOf(seat, its).name,
  };
}

/** The same arguments give the same result. */
export function simulate(simulation: Simulation): SimulationResult {
  const { games, bots, side, onProgress } = simulation;
  if (side !== undefined && bots.length !== 2) throw new RangeError('A side is tried with exactly two bots.');
  const ledger = new Ledger();
  const trial = side === undefined ? undefined : new SideLedger(side);
  let before: Account | undefined;
  for (let number = 0; number < games; number++) {
    const played = playGame(simulation, number);
    ledger.add(played);
    if (before && number % 2 === 1) trial?.add(played.block, before, played.account);
    before = played.account;
    onProgress?.(number + 1);
  }
  return { ...ledger.result, ...(trial && { side: trial.result }) };
}

import { at, type Game, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import type { Bot } from './bot.ts';
import { playOut } from './playout.ts';

export interface Simulation {
  readonly game: Game;
  readonly players: number;
  readonly games: number;
  readonly seed: string;
  readonly options?: unknown;
  /** Repeated to fill the table, and moved on by one seat with each game. */
  readonly bots: readonly Bot[];
}

export interface SimulationResult {
  readonly games: number;
  readonly finished: number;
  readonly moves: number;
  /** Finished games that nobody won. */
  readonly unwon: number;
  /** For each bot's name, the share of its seats that won. */
  readonly winRate: Readonly<Record<string, number>>;
}

/** A game that is still going after this many moves counts as not finished. */
const MOST_MOVES = 20_000;

/** The same arguments give the same result. */
export function simulate({ game, players, games, seed, options, bots }: Simulation): SimulationResult {
  const seats = new Map<string, { played: number; won: number }>();
  let [finished, moves, unwon] = [0, 0, 0];

  for (let round = 0; round < games; round++) {
    const table = Array.from({ length: players }, (_, seat) => at(bots, ((seat + round) % players) % bots.length));
    let match = startMatch(game, seededHead(game, players, `${seed}/${round}`, options));
    for (const step of playOut(match, table, seededChance(`${seed}/${round}/bots`))) {
      match = step.match;
      if (match.length >= MOST_MOVES) break;
    }
    const outcome = game.outcome(match.state);
    moves += match.length;
    finished += outcome ? 1 : 0;
    unwon += outcome?.winners.length === 0 ? 1 : 0;
    table.forEach(({ name }, seat) => {
      const { played, won } = seats.get(name) ?? { played: 0, won: 0 };
      seats.set(name, { played: played + 1, won: won + (outcome?.winners.includes(seat) ? 1 : 0) });
    });
  }
  const winRate = Object.fromEntries([...seats].map(([name, { played, won }]) => [name, won / played]));
  return { games, finished, moves, unwon, winRate };
}

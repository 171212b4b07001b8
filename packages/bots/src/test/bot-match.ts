import { type Game, seededChance } from '@foolsgold/rules';
import type { ReviewedRecord } from '../review/findings.ts';
import { botsFor } from '../roster.ts';
import { SimulatedGame } from '../simulation/simulate.ts';

/** A whole match, with the talk of a server's table. Each seat is drawn from the bots of these names. */
export function botMatch(
  game: Game,
  players: number,
  names: readonly string[],
  seed: string,
  options = {},
): ReviewedRecord {
  const [chance, named] = [seededChance(seed), botsFor(game).filter(({ name }) => names.includes(name))];
  const bots = Array.from({ length: players }, () => chance.pick(named));
  const match = new SimulatedGame({ game, players, games: 1, seed, options, bots, talk: true }, 0);
  const { playout } = match;
  const log: string[] = [];
  for (let seat = match.nextSeat(); seat !== undefined; seat = match.nextSeat()) {
    log.push(playout.letMove(seat, bots[seat]!, match.chance).entry);
  }
  return { ...playout.match.head, log, claims: playout.said };
}

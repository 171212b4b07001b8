import { type Game, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { Playout } from '../playout.ts';
import type { ReviewedRecord } from '../review/findings.ts';
import { botsFor } from '../roster.ts';

/** A whole match, with its claims. Each seat is drawn from the bots of these names. */
export function botMatch(
  game: Game,
  seats: number,
  names: readonly string[],
  seed: string,
  options = {},
): ReviewedRecord {
  const chance = seededChance(seed);
  const bots = botsFor(game).filter(({ name }) => names.includes(name));
  const table = Array.from({ length: seats }, () => chance.pick(bots));
  const head = seededHead(game, seats, seed, options);
  const playout = new Playout(startMatch(game, head));
  const log: string[] = [];
  for (let seat = playout.nextSeat(chance); seat !== undefined; seat = playout.nextSeat(chance)) {
    log.push(playout.letMove(seat, table[seat]!, chance).entry);
  }
  return { ...head, log, claims: playout.said };
}

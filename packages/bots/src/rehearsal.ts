import { type Game, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import type { Bot } from './bot.ts';
import { Playout } from './playout.ts';
import { plannerFor, rehearsalsFor } from './roster.ts';

const MOVES = 40;

/**
 * Has `deep` play the openings of made-up matches, and throws them away. Code runs several times slower until it has
 * been compiled, so a thread does this before a table waits for it.
 */
export function rehearse(game: Game): void {
  const [deep, chance] = [plannerFor(game), seededChance('rehearsal')];
  // A real sight is a copy from another thread, and the compiler tells a copy's objects from the game's own.
  const fromCopies: Bot = { ...deep, move: (sight, luck) => deep.move(structuredClone(sight), luck) };
  for (const [number, { seats, options }] of rehearsalsFor(game).entries()) {
    const playout = new Playout(startMatch(game, seededHead(game, seats, `rehearsal ${number}`, options)));
    for (let move = 0; move < MOVES; move++) {
      const seat = playout.nextSeat(chance);
      if (seat !== undefined) playout.letMove(seat, fromCopies, chance);
    }
  }
}

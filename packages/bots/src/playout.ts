import { at, type Chance, eventsFor, isRefusal, type Match, playMove, type Step, viewOf } from '@foolsgold/rules';
import type { Bot, HeardClaim, Sight } from './bot.ts';

/** Bots play a match, a step at a time, each told only what its seat is told. It yields until the game is over. */
export function* playOut(start: Match, bots: readonly Bot[], chance: Chance): Generator<Step> {
  const { game } = start;
  const told = bots.map((): unknown[] => []);
  let claims: HeardClaim[] = [];
  let match = start;
  const sightOf = (seat: number): Sight => ({ view: viewOf(game, match.state, seat), events: at(told, seat), claims });

  while (!game.outcome(match.state)) {
    const seat = chance.pick(game.waiting(match.state));
    const bot = at(bots, seat);
    const move = bot.move(sightOf(seat), chance);
    const step = playMove(match, seat, move);
    if (isRefusal(step)) throw new Error(`${bot.name} tried "${seat} ${game.makeMove(move)}": ${step.message}`);
    match = step.match;
    told.forEach((events, viewer) => events.push(...eventsFor(step.events, viewer)));
    for (const claim of bot.speak(sightOf(seat), chance)) {
      claims = [...claims.filter(({ by, about }) => by !== seat || about !== claim.about), { ...claim, by: seat }];
    }
    yield step;
  }
}

import { type Bot, sightOf } from '@foolsgold/bots';
import { eventsFor, type Game, isRefusal, seededChance, viewOf } from '@foolsgold/rules';
import type { Scene } from '../game-page.ts';

const LONGEST_TURN = 16;

/**
 * The rest of this turn as a bot would play it, in the notation. The bot sees only the player's own
 * view, so the later moves are tried in an imagined world; ask again after each real one.
 */
export function adviceOn(rules: Game, bot: Bot, { id, seat, shared, own, events: told, claims }: Scene): string[] {
  if (seat === null) return [];
  // Asking twice gives the same answer.
  const chance = seededChance(`${id} ${told.length}`);
  let view = { seat, shared, own };
  let state = rules.imagine(view, chance, sightOf({ ...view, events: told, claims }));
  let events = told;
  const { stretch } = rules.timing(state);
  const advice: string[] = [];
  while (
    advice.length < LONGEST_TURN &&
    rules.waiting(state).includes(seat) &&
    rules.timing(state).stretch === stretch
  ) {
    const move = bot.move(sightOf({ ...view, events, claims }), chance);
    const result = rules.apply(state, seat, move, chance);
    if (isRefusal(result)) break;
    advice.push(rules.makeMove(move));
    ({ state } = result);
    events = [...events, ...eventsFor(result.events, seat)];
    view = viewOf(rules, state, seat);
  }
  return advice;
}

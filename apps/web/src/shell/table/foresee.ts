import { eventsFor, type Game, type GameTypes, isRefusal, seededChance, type View } from '@foolsgold/rules';
import type { Foresight } from '../game-page.ts';

/** What a seat can already know of the moves that it has just sent. */
export interface Foreseen<T extends GameTypes = GameTypes> {
  /** The first of the events that the server will tell it. */
  readonly early: readonly T['event'][];
  /** Its own view, without the cards that those events spend. */
  readonly own: T['own'];
}

/**
 * Plays moves by the real rules in an imagined world, and keeps their events up to the first one that could be
 * different in the real world. Nothing else of the imagined world is kept.
 */
export function foresee<T extends GameTypes>(
  rules: Game<T>,
  foresight: Foresight<T>,
  view: View<T>,
  moves: readonly string[],
): Foreseen<T> {
  const chance = seededChance('foresight');
  const early: T['event'][] = [];
  let state = rules.imagine(view, chance);
  let { own } = view;
  for (const text of moves) {
    const move = rules.parseMove(text);
    const applied = isRefusal(move) ? move : rules.apply(state, view.seat, move, chance);
    if (isRefusal(applied)) break;
    state = applied.state;
    for (const [index, event] of eventsFor(applied.events, view.seat).entries()) {
      if (!foresight.isSure(event, early.at(-1), view)) return { early, own };
      if (index === 0) own = foresight.spend(own, move, event);
      early.push(event);
    }
  }
  return { early, own };
}

import { type Chance, type Game, type GameTypes, isRefusal, payoffOf, viewOf } from '@foolsgold/rules';
import type { Bot, Sight } from '../bot.ts';
import { bestChallenger, isAhead, type Placing } from './contest.ts';
import { luckFrom, quickChance } from './luck.ts';
import type { Planner } from './planner.ts';

/** The imagined moves for one contest. A game's own bot is asked for each of them, and may be slow. */
const WORK = { byChance: 3000, byOwnBot: 700 };
/** After this many, an imagined game is stopped and scored as it stands. */
const LONGEST_GAME = 120;
/** Of more legal moves than this, a sample is tried. */
const MOST_CANDIDATES = 12;

/**
 * `deep` for a game of which it knows only the contract. It imagines worlds that fit its sight, tries its moves in each,
 * and lets `usual` play on for every seat. The others see only their views there, so it cannot count on their knowing more.
 */
export function deepForAnyGame<T extends GameTypes>(game: Game<T>, usual: Bot<T>): Planner<T> {
  const isByChance = usual.name === 'random';

  function contest(sight: Sight<T>, candidates: T['move'][], chance: Chance): Placing<T['move']> | undefined {
    const { view, events, claims } = sight;
    let work = 0;

    function worthOf(world: T['state'], tried: T['move'], luck: Chance): number {
      let [state, seat, move] = [world, view.seat, tried];
      for (let moves = 0; moves < LONGEST_GAME; moves++) {
        work += 1;
        const result = game.apply(state, seat, move, luck);
        if (isRefusal(result)) break;
        ({ state } = result);
        if (game.outcome(state)) return payoffOf(game, state, view.seat);
        seat = luck.pick(game.waiting(state));
        move = usual.move({ view: viewOf(game, state, seat), events: [], claims: [] }, luck);
      }
      return payoffOf(game, game.stop(state), view.seat);
    }

    return bestChallenger({
      candidates,
      draw() {
        const world = game.imagine(view, quickChance(luckFrom(chance)), { events, claims });
        const luck = luckFrom(chance);
        return (move) => worthOf(world, move, quickChance(luck));
      },
      hasSpent: (share) => work >= share * (isByChance ? WORK.byChance : WORK.byOwnBot),
    });
  }

  function challenge(sight: Sight<T>, first: T['move'], chance: Chance): Placing<T['move']> | undefined {
    const text = game.makeMove(first);
    const others = chance.shuffle(game.moves(sight.view).filter((move) => game.makeMove(move) !== text));
    return contest(sight, [first, ...others.slice(0, MOST_CANDIDATES - 1)], chance);
  }

  /**
   * The best of many moves often leads by luck alone. A game's own bot may have reasons that no search sees, such as
   * telling its friends the truth, so it gives way only to a move that wins again in fresh worlds.
   */
  function overrules(sight: Sight<T>, first: T['move'], best: Placing<T['move']>, chance: Chance): boolean {
    if (isByChance) return isAhead(best, 0);
    const again = isAhead(best, 1) ? contest(sight, [first, best.item], chance) : undefined;
    return again !== undefined && isAhead(again, 1.5);
  }

  return {
    name: 'deep',
    move(sight, chance) {
      const first = usual.move(sight, chance);
      const best = challenge(sight, first, chance);
      return best && overrules(sight, first, best, chance) ? best.item : first;
    },
    speak: (sight, chance) => usual.speak(sight, chance),
    improve(sight, made, chance) {
      const best = challenge(sight, made, chance);
      return best && isAhead(best, 3, 0.05) ? { moves: [best.item], gain: best.lead } : undefined;
    },
  };
}

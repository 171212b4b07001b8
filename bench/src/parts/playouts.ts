import { at, isRefusal, seededChance, startMatch, viewOf } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { percentile } from '../figures.ts';
import { headOf } from '../recordings.ts';

function movesPerSecond(games: number, run: number): number {
  const chance = seededChance(`playouts ${run}`);
  const began = performance.now();
  let moves = 0;
  for (let game = 0; game < games; game++) {
    let { state } = startMatch(darkCave, headOf(game));
    for (; !darkCave.outcome(state); moves++) {
      const seat = at(darkCave.waiting(state), 0);
      const applied = darkCave.apply(state, seat, chance.pick(darkCave.moves(viewOf(darkCave, state, seat))), chance);
      if (isRefusal(applied)) throw new Error(applied.message);
      state = applied.state;
    }
  }
  return moves / ((performance.now() - began) / 1000);
}

/** Whole games with no server: each move builds the seat's view, lists every legal move, picks one and applies it. */
export function playouts(isQuick: boolean): object {
  const [, ...warm] = Array.from({ length: 6 }, (_, run) => movesPerSecond(isQuick ? 50 : 500, run));
  return { movesPerSecond: percentile(warm, 50) };
}

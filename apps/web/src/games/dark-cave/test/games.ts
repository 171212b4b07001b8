import { type Step, viewOf } from '@foolsgold/rules';
import { type CaveView, type DarkCave, darkCave, PRESETS } from '@foolsgold/rules/dark-cave';
import { openScenario } from '@foolsgold/rules/scenario';
import { type Moment, momentsOf, played, sceneAfter } from '../../tabletop/test/playing.ts';
import type { CaveScene } from '../scene.ts';

export { played };

/** Seat 0's view of a position of three seats, after some moves. */
export function viewAfter(given: object, ...entries: string[]): CaveView {
  return viewOf(darkCave, played(openScenario(darkCave, { players: 3, given }), entries).state, 0);
}

/** Every move of some seeded games: at every table size, and under both sets of rules. */
export function* moments(games: number): Generator<Moment<DarkCave>> {
  for (let game = 0; game < games; game++) {
    const players = 2 + (game % 7);
    const options = game % 2 ? PRESETS.rulebook : PRESETS.guide;
    yield* momentsOf(darkCave, openScenario(darkCave, { players, options, seed: `game ${game}` }), players, game);
  }
}

export const sceneOf = (step: Step<DarkCave>, seat: number): CaveScene => sceneAfter(darkCave, step, seat);

import { viewOf } from '@foolsgold/rules';
import { type Saboteur, saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import { openScenario } from '@foolsgold/rules/scenario';
import { type Moment, momentsOf, played, sceneAfter } from '../../tabletop/test/playing.ts';
import { choose, type Input } from '../play/choosing.ts';
import { NOTHING, offerOf, type Situation } from '../play/offer.ts';
import type { MineScene, Rules } from '../scene.ts';

const TABLES = [
  [saboteur, 3],
  [saboteur, 10],
  [saboteur2, 2],
  [saboteur2, 6],
  [saboteur2, 12],
] as const;

/** Every move of some seeded games of both editions, at their smallest and largest tables. */
export function moments(): (Moment<Saboteur> & { rules: Rules })[] {
  return TABLES.flatMap(([rules, players], seed) =>
    [...momentsOf(rules, openScenario(rules, { players, seed: `game ${seed}` }), players, seed)].map((moment) => ({
      ...moment,
      rules,
    })),
  );
}

const GOALS = { '8,-2': 'stone-ne', '8,0': 'gold', '8,2': 'stone-nw' };

/** Seat 0's part in a position of three seats, after some moves. */
export function position(rules: Rules, given: object, ...entries: string[]): Situation & { scene: MineScene } {
  const match = played(openScenario(rules, { players: 3, given: { goals: GOALS, ...given } }), entries);
  return {
    rules,
    view: viewOf(rules, match.state, 0),
    lesson: null,
    scene: sceneAfter(rules, { match, events: [] }, 0),
  };
}

/** The offer after some inputs, and all that they sent. */
export function after(situation: Situation, ...inputs: Input[]) {
  let offer = offerOf(situation, NOTHING)!;
  const sent: string[] = [];
  for (const input of inputs) {
    const { selection, send = [] } = choose(offer, input, situation);
    sent.push(...send);
    offer = offerOf(situation, selection)!;
  }
  return { offer, sent };
}

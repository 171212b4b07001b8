import { at, type Chance, seededChance } from '@foolsgold/rules';
import { type Options, reactor } from '@foolsgold/rules/reactor';
import { choresOf, isWrecked, slackOf } from '../../src/games/reactor/deep/chores.ts';
import { strides } from '../../src/games/reactor/deep/hall.ts';
import { appraisalBy, type Phase, type Weights } from '../../src/games/reactor/deep/network.ts';
import type { Position } from '../../src/games/reactor/deep/position.ts';
import { luckFrom, quickChance } from '../../src/search/luck.ts';
import { Learner, randomWeights } from './learner.ts';
import { type Lesson, selfPlay } from './self-play.ts';

export type Networks = Readonly<Record<Phase, Weights>>;

const PHASES: readonly Phase[] = ['flight', 'chase', 'search'];
/** By stage. A generation is so many games, and then a study of their lessons and of earlier ones. */
export const GENERATIONS: readonly number[] = [15, 15, 15];
const GAMES = 150;
/** The generations of a stage that are played before any is studied. In the first stage, `guess` plays them. */
const OPENING = 3;
const LAMBDA = 0.55;
/** How often each lesson is studied, on average. */
const REPEATS = 20;
/** The learning rate at first, and the share of it that is left after each stage. */
const RATE = { first: 0.004, kept: 0.5 };

/** Mostly the page's own, and each of the others now and then. */
function anyOptions(chance: Chance): Options {
  const kind = chance.below(20);
  if (kind < 2) return reactor.options.parse({});
  const usual = { sensors: 'motion', scanRadius: 2 };
  if (kind < 4) return reactor.options.parse({ ...usual, variant: 'time-bomb' });
  if (kind > 4) return reactor.options.parse(usual);
  return reactor.options.parse({
    variant: chance.pick(['duel', 'time-bomb']),
    sensors: chance.pick(['motion', 'sweep']),
    scanRadius: chance.pick([2, 5]),
    rounds: chance.pick([8, 10, 12]),
    reactors: chance.pick([3, 4]),
    plantCost: chance.pick([2, 3]),
  });
}

/** A rough idea of the game, without which no Saboteur would get to the end of its mission and learn that it pays. */
function guess(position: Position): number {
  const { side, me, foe, terms, charges, destroyed, isHidden } = position;
  const [saboteur, defender] = side === 'saboteur' ? [me, foe] : [foe, me];
  const { work, plants } = choresOf(terms, saboteur.fullSp, charges | destroyed);
  const mission = slackOf(position, 2) < 0 ? -6 : 2.5 * Number(isWrecked(position)) - 0.2 * (work[saboteur.place] ?? 0);
  const fight = 0.17 * (saboteur.hp + saboteur.returns) - 0.04 * defender.hp + 0.05 * strides(me.place, foe.place);
  return 1 / (1 + Math.exp(-(mission - 0.2 * plants + fight + 1.2 * Number(isHidden))));
}

function forEachPhase<Value>(make: (phase: Phase) => Value): Record<Phase, Value> {
  return { flight: make('flight'), chase: make('chase'), search: make('search') };
}

/** Plays and studies in turns, from the networks of the stage before, if there was one. Weights come out in whole thousandths. */
export function learnStage(seed: string, stage: number, before: Networks | undefined): Networks {
  const chance = quickChance(luckFrom(seededChance(`${seed}/${stage}`)));
  const learners = forEachPhase((phase) => new Learner(before?.[phase] ?? randomWeights(chance)));
  const generations: Lesson[][] = [];
  for (let generation = 0; generation < at(GENERATIONS, stage); generation++) {
    const isGuessing = !before && generation < OPENING;
    const appraise = isGuessing ? guess : appraisalBy(forEachPhase((phase) => learners[phase].weights));
    const games = Array.from({ length: GAMES }, () => selfPlay(anyOptions(chance), appraise, LAMBDA, chance));
    const fresh = games.flatMap(({ lessons }) => lessons);
    generations.push(fresh);
    const won = games.reduce((sum, { payoff }) => sum + payoff, 0) / GAMES;
    console.error(`stage ${stage}, generation ${generation}: the Saboteur wins ${Math.round(100 * won)}%`);
    if (generations.length < OPENING) continue;
    // At first play changes fast, and old lessons are soon untrue.
    const recent = generations.slice(before ? 0 : -2 * OPENING).flat();
    const rate = RATE.first * RATE.kept ** (stage + generation / at(GENERATIONS, stage));
    for (const phase of PHASES) {
      const isIn = (lesson: Lesson): boolean => lesson.phase === phase;
      learners[phase].study(recent.filter(isIn), REPEATS * fresh.filter(isIn).length, rate, chance);
    }
  }
  return forEachPhase((phase) => learners[phase].weights.map((weight) => Math.round(1000 * weight) / 1000));
}

/** The text of weights.ts. */
export function sourceOf(networks: Networks): string {
  const tables = PHASES.map(
    (phase) => `${phase}: weightsOf([${networks[phase].map((weight) => Math.round(1000 * weight)).join()}]),`,
  );
  return `// Written by packages/bots/learn/reactor/learn.ts.
import type { Phase, Weights } from './network.ts';

function weightsOf(thousandths: readonly number[]): Weights {
  return Float64Array.from(thousandths, (weight) => weight / 1000);
}

export const WEIGHTS: Readonly<Record<Phase, Weights>> = {
${tables.join('\n')}
};`;
}

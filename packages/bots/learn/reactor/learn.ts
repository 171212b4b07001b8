// Learns the weights of the Sabotage Mission's `deep` by self-play, and prints src/games/reactor/deep/weights.ts.
// docs/deep.md has the command. The arguments are the seed and the number of generations.
import { seededChance } from '@foolsgold/rules';
import { type Options, reactor } from '@foolsgold/rules/reactor';
import { choresOf, isWrecked, slackOf } from '../../src/games/reactor/deep/chores.ts';
import { strides } from '../../src/games/reactor/deep/hall.ts';
import { appraisalBy, type Phase } from '../../src/games/reactor/deep/network.ts';
import type { Position } from '../../src/games/reactor/deep/position.ts';
import { luckFrom, quickChance } from '../../src/search/luck.ts';
import { Learner } from './learner.ts';
import { type Lesson, selfPlay } from './self-play.ts';

const [seed = 'learn', count = '100'] = process.argv.slice(2);
const GENERATIONS = Number(count);
const GAMES = 150;
/** The generations that are played by `guess`. */
const OPENING = 3;
const LAMBDA = 0.55;
/** How often each lesson is studied, on average. */
const REPEATS = 16;
const RATE = { first: 0.004, last: 0.0004 };
const PHASES: readonly Phase[] = ['flight', 'chase', 'search'];

const chance = quickChance(luckFrom(seededChance(seed)));

/** Mostly the page's own, and each of the others now and then. */
function anyOptions(): Options {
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

const learners = new Map<Phase, Learner>();
const weightsOf = (phase: Phase): Float64Array => learners.get(phase)?.weights ?? new Float64Array();
const generations: Lesson[][] = [];

for (let generation = 0; generation < GENERATIONS; generation++) {
  const isOpening = generation < OPENING;
  const weights = { flight: weightsOf('flight'), chase: weightsOf('chase'), search: weightsOf('search') };
  const appraise = isOpening ? guess : appraisalBy(weights);
  const games = Array.from({ length: GAMES }, () => selfPlay(anyOptions(), appraise, isOpening ? 0.8 : LAMBDA, chance));
  const fresh = games.flatMap(({ lessons }) => lessons);
  generations.push(fresh);
  // Play changes less and less, so old lessons stay true for longer.
  const recent = generations.slice(-Math.ceil(OPENING + generation / 4)).flat();
  const rate = RATE.first * (RATE.last / RATE.first) ** (generation / GENERATIONS);
  for (const phase of PHASES) {
    const lessons = recent.filter((lesson) => lesson.phase === phase);
    const learner = learners.get(phase) ?? new Learner(lessons[0]?.features.length ?? 0, chance);
    learner.study(lessons, REPEATS * fresh.filter((lesson) => lesson.phase === phase).length, rate, chance);
    learners.set(phase, learner);
  }
  const won = games.reduce((sum, { payoff }) => sum + payoff, 0) / GAMES;
  console.error(`generation ${generation}: ${fresh.length} lessons, the Saboteur wins ${Math.round(100 * won)}%`);
}

const tables = PHASES.map(
  (phase) =>
    `${phase}: weightsOf([${weightsOf(phase)
      .map((weight) => Math.round(1000 * weight))
      .join()}]),`,
);
console.log(`// Written by packages/bots/learn/reactor/learn.ts, with the arguments \`${seed} ${GENERATIONS}\`.
import type { Phase, Weights } from './network.ts';

function weightsOf(thousandths: readonly number[]): Weights {
  return Float64Array.from(thousandths, (weight) => weight / 1000);
}

export const WEIGHTS: Readonly<Record<Phase, Weights>> = {
${tables.join('\n')}
};`);

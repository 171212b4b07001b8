// Learns `deep`'s weights for Saboteur or Saboteur 2, and writes them to its folder `learned`. It takes about a quarter of an hour.
// From the root of the repository:
//   npx esbuild packages/bots/learn/saboteur.mjs --bundle --platform=node --format=esm --conditions=source |
//     node --input-type=module - saboteur (or saboteur-2)
// A stage's number after the game's name runs that stage alone, from the weights that the stage before it wrote.
import { readFileSync, writeFileSync } from 'node:fs';
import { seededChance } from '@foolsgold/rules';
import { saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import { AIMS } from '../src/games/saboteur/deep/model/cast.ts';
import { FACTORS } from '../src/games/saboteur/deep/policy/situation.ts';
import { TRAIT } from '../src/games/saboteur/deep/policy/traits.ts';
import { blankWeights, makeWeights, parseWeights } from '../src/games/saboteur/deep/weights.ts';
import { luckFrom, quickChance } from '../src/search/luck.ts';
import { Ratios } from '../src/simulation/estimate.ts';
import { Practice } from './saboteur/practice.mjs';

const SEED = 'learn';
/** About what a card gained in the race is worth in gold. At first the policy scores by this alone, and so plays as `sharp`. */
const CARD_WORTH = 0.15;

/** `Practice` explains the pools and the stages. The first stage leaves the policy as it is. */
const COURSES = [
  {
    game: saboteur,
    tables: [7, 3, 7, 5, 7, 6, 7, 8, 7, 10, 7, 4, 7, 9, 7, 5, 7, 6, 7, 7],
    pools: [['digger'], ['saboteur']],
    stages: [
      { rounds: 8000, rate: 0.01 },
      ...[1, 0.9, 0.8].map((pace) => ({ rounds: 4096, rate: 0.003, pace, curiosity: 0.08 })),
      ...[0.6, 0.45, 0.35, 0.3, 0.25, 0.2].map((pace) => ({
        rounds: 4096,
        rate: 0.002,
        pace,
        curiosity: 0.08,
        diggersShare: 0.3,
      })),
      // Saboteurs are fewer and their moves count later, so they need more practice.
      ...[2, 1, 0.5].map((pace) => ({
        rounds: 12_288,
        rate: 0.002,
        pace,
        curiosity: 0.08,
        diggersShare: 0.12,
        pools: [['saboteur']],
      })),
    ],
  },
  {
    game: saboteur2,
    tables: [8, 2, 8, 4, 8, 6, 8, 12, 8, 3, 8, 5, 8, 10, 8, 7],
    pools: [AIMS, ['digger', 'boss'], ['saboteur', 'profiteer'], ['digger'], ['profiteer'], ['geologist']],
    stages: [
      { rounds: 6000, rate: 0.01 },
      ...[0.5, 0.45, 0.4, 0.35, 0.22, 0.17, 0.13, 0.1].map((pace) => ({
        rounds: 2048,
        rate: 0.003,
        pace,
        curiosity: 0.12,
      })),
    ],
  },
];

const course = COURSES.find(({ game }) => game.id === process.argv[2]);
if (!course) throw new RangeError('Name the game: saboteur or saboteur-2.');
const { game, tables, pools, stages } = course;
const file = `packages/bots/src/games/saboteur/deep/learned/${game.id}.ts`;

function firstWeights(chance) {
  const weights = blankWeights();
  weights.forecast.forEach((_, place) => (weights.forecast[place] = (chance.below(2001) - 1000) / 5000));
  for (const aim of pools.flat()) weights.policy[AIMS.indexOf(aim)][TRAIT.habit * FACTORS.length] = CARD_WORTH;
  return weights;
}

function runStage(number) {
  const chance = quickChance(luckFrom(seededChance(`${SEED}/${number}`)));
  const weights = number === 0 ? firstWeights(chance) : parseWeights(readFileSync(file, 'utf8').split('`').at(-2));
  const aims = (stages[number].pools ?? pools).map((pool) => pool.map((aim) => AIMS.indexOf(aim)));
  const gold = new Ratios();
  let played = 0;
  function onRound({ round, mix, learners, pay }, share) {
    if (share < 0.4 || round.seats !== tables[0]) return;
    played += 1;
    round.parts.forEach(({ aim }, seat) => {
      const name = `${mix}: ${learners[seat] ? 'deep' : 'sharp'}`;
      gold.add(`${name} ${AIMS[aim]}`, played, pay[seat]);
      if (round.isSecondEdition) gold.add(name, played, pay[seat]);
    });
  }
  new Practice(game, weights, aims, chance).stage({ ...stages[number], tables, onRound });
  console.log(`Stage ${number}. Gold of a seat at a table of ${tables[0]}, by who was learning:`);
  for (const [name, { mean, margin }] of Object.entries(gold.estimates)) {
    console.log(`  ${name} ${mean.toFixed(2)} ± ${margin?.toFixed(2)}`);
  }
  const heading = '// Written by learn/saboteur.mjs. The form is that of `makeWeights`.';
  writeFileSync(file, `${heading}\nexport const LEARNED: string = \`${makeWeights(weights)}\`;\n`);
}

for (const number of process.argv[3] ? [Number(process.argv[3])] : stages.keys()) runStage(number);

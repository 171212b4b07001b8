// Learns `deep`'s weights for Saboteur or Saboteur 2, and writes them to its folder `learned`. It takes a few minutes.
// Run with: npx tsx --conditions=source packages/bots/learn/saboteur.mjs saboteur (or saboteur-2)
import { writeFileSync } from 'node:fs';
import { seededChance } from '@foolsgold/rules';
import { saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import { makeWeights } from '../src/games/saboteur/deep/weights.ts';
import { sharpFor } from '../src/games/saboteur/index.ts';
import { luckFrom, quickChance } from '../src/search/luck.ts';
import { imitate, watch } from './saboteur/imitation.mjs';
import { Practice } from './saboteur/practice.mjs';

const SEED = 'learn';

/** `watched` rounds of `sharp` make the stand-in. `Practice.stage` explains the stages; the first is for the forecast alone. */
const COURSES = [
  {
    game: saboteur,
    tables: [7, 3, 7, 5, 7, 6, 7, 8, 7, 10, 7, 4, 7, 9, 7, 5],
    watched: 256,
    stages: [
      { rounds: 10_000, rate: 0.008 },
      { rounds: 5120, rate: 0.002, pace: 1.5, greed: 100, loyalty: 0.5 },
      { rounds: 4096, rate: 0.0015, pace: 0.7, greed: 110, loyalty: 0.4 },
    ],
  },
  {
    game: saboteur2,
    tables: [8, 2, 8, 4, 8, 6, 8, 12, 8, 3, 8, 5, 8, 10, 8, 7],
    watched: 160,
    stages: [
      { rounds: 6000, rate: 0.008 },
      { rounds: 2048, rate: 0.003, pace: 1.2, greed: 50, loyalty: 0.4 },
      { rounds: 2048, rate: 0.0025, pace: 0.7, greed: 60, loyalty: 0.4 },
      { rounds: 2048, rate: 0.002, pace: 0.45, greed: 60, loyalty: 0.3 },
      { rounds: 2048, rate: 0.0015, pace: 0.35, greed: 60, loyalty: 0.3 },
    ],
  },
];

const course = COURSES.find(({ game }) => game.id === process.argv[2]);
if (!course) throw new RangeError('Name the game: saboteur or saboteur-2.');
const { game, tables, watched, stages } = course;

const seats = Array.from({ length: watched }, (_, number) => tables[number % tables.length]);
const standIn = imitate(watch(game, sharpFor(game), seats, SEED), quickChance(1));
let weights;
for (const [number, stage] of stages.entries()) {
  const practice = new Practice(game, standIn, quickChance(luckFrom(seededChance(`${SEED}/${number}`))), weights);
  practice.stage({ ...stage, tables });
  ({ weights } = practice);
}

writeFileSync(
  new URL(`../src/games/saboteur/deep/learned/${game.id}.ts`, import.meta.url),
  `// Written by learn/saboteur.mjs. The form is that of \`makeWeights\`.\nexport const LEARNED: string = \`${makeWeights(weights)}\`;\n`,
);

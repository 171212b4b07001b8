// Learns the weights of the Sabotage Mission's `deep` by self-play, and prints src/games/reactor/deep/weights.ts.
// docs/developers/deep.md has the command.
import { GENERATIONS, learnStage, type Networks, sourceOf } from './stage.ts';

const SEED = 'learn';

let networks: Networks = learnStage(SEED, 0, undefined);
for (let stage = 1; stage < GENERATIONS.length; stage++) networks = learnStage(SEED, stage, networks);
console.log(sourceOf(networks));

// How much more gold `deep` gets than `sharp` in a round of Saboteur 2, over all roles. `simulate` gives it only by role.
// docs/developers/deep.md has the command.
import { saboteur2 } from '@foolsgold/rules/saboteur';
import { botsFor } from '../src/index.ts';
import { Ratios } from '../src/simulation/estimate.ts';
import { SimulatedGame } from '../src/simulation/simulate.ts';

const bots = ['deep', 'sharp'].map((name) => botsFor(saboteur2).find((bot) => bot.name === name));
const plan = { game: saboteur2, players: 8, games: 500, seed: 'report-deep-2', options: { rounds: 1 }, bots };

const gold = new Ratios();
for (let number = 0; number < plan.games; number++) {
  const game = new SimulatedGame(plan, number);
  for (let seat = game.nextSeat(); seat !== undefined; seat = game.nextSeat()) {
    game.playout.letMove(seat, game.playerOf(game.playout.sightOf(seat)), game.chance);
  }
  const { block, played } = game;
  played.account.deals[0].parts.forEach((part, seat) => {
    const name = played.botOf(seat, part.side);
    gold.add(name, block, part.gold);
    gold.add('deep / sharp', block, name === 'deep' ? part.gold : 0, name === 'deep' ? 0 : part.gold);
  });
  if ((number + 1) % 100 === 0) console.error(`${number + 1} games:`, gold.estimates['deep / sharp']);
}
console.table(gold.estimates);

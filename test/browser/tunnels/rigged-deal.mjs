// Loaded into a test's server before it starts: a match then begins from the position in GIVEN that has its seats.
import { findGame } from '../../../packages/rules/dist/games/index.js';

const positions = JSON.parse(process.env.GIVEN);

for (const game of ['dark-cave', 'saboteur', 'saboteur-2'].map((id) => findGame(id))) {
  const deal = game.setup.bind(game);
  game.setup = (setup, chance) =>
    game.scenario.arrange(
      deal(setup, chance),
      positions.find(({ hands }) => hands.length === setup.seats),
    );
}

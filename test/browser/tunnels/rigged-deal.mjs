// Loaded into a test's server before it starts: a match then begins from the position in GIVEN that has its seats.
// What that leaves open is dealt the same way every time.
import { findGame } from '../../../packages/rules/dist/games/index.js';
import { seededChance } from '../../../packages/rules/dist/index.js';

const positions = JSON.parse(process.env.GIVEN);

function rig(game) {
  const deal = game.setup.bind(game);
  game.setup = (setup, chance) => {
    const given = positions.find(({ hands }) => hands.length === setup.seats);
    return given ? game.scenario.arrange(deal(setup, seededChance('rigged')), given) : deal(setup, chance);
  };
  const withPart = game.withPart?.bind(game);
  if (withPart) game.withPart = (part) => rig(withPart(part));
  return game;
}

for (const id of ['dark-cave', 'saboteur', 'saboteur-2', 'caverns', 'reactor']) rig(findGame(id));

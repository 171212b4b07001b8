// Loaded into a test's server before it starts: every match then begins from the position in GIVEN.
import { darkCave } from '../../../packages/rules/dist/games/dark-cave/index.js';

const deal = darkCave.setup.bind(darkCave);
darkCave.setup = (setup, chance) => darkCave.scenario.arrange(deal(setup, chance), JSON.parse(process.env.GIVEN));

import { viewOf } from '@foolsgold/rules';
import { Forecast } from '../../src/games/saboteur/deep/forecast.ts';
import { Round } from '../../src/games/saboteur/deep/model/round.ts';
import { Policy } from '../../src/games/saboteur/deep/policy/policy.ts';
import { isSecondEdition } from '../../src/games/saboteur/hand.ts';
import { luckFrom } from '../../src/search/luck.ts';
import { NotingMenu } from './notes.mjs';
import { StudiousRepute } from './reading.mjs';

/** All that is needed to practise at one size of table. It serves for every round there. */
export class Table {
  #game;
  #setting;

  constructor(game, seats, forecastWeights, meaningsFitter, chance) {
    this.#game = game;
    this.#setting = { seats, options: game.options.parse({}), content: game.content.standard };
    const view = viewOf(game, game.setup(this.#setting, chance), 0);
    this.round = new Round(view, new StudiousRepute(view.shared, meaningsFitter), isSecondEdition(game.id));
    this.noting = new Policy(this.round, new NotingMenu());
    this.quick = new Policy(this.round);
    this.forecast = new Forecast(this.round, forecastWeights);
  }

  deal(chance) {
    const { round } = this;
    round.enter(round.worldOf(this.#game.setup(this.#setting, chance), luckFrom(chance) | 0));
    round.repute.begin(round);
  }
}

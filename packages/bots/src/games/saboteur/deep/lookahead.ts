import type { Chance } from '@foolsgold/rules';
import type { MineGame, Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { bestChallenger, type Placing } from '../../../search/contest.ts';
import { luckFrom, quickChance } from '../../../search/luck.ts';
import { isSecondEdition } from '../hand.ts';
import { Forecast } from './forecast.ts';
import { foresee } from './foresee.ts';
import type { Act } from './model/act.ts';
import { Round, type World } from './model/round.ts';
import type { Menu } from './policy/menu.ts';
import { Policy } from './policy/policy.ts';
import type { Weights } from './weights.ts';
import { Worlds } from './worlds.ts';

/** One seat's thinking about one position. */
export class Lookahead {
  readonly round: Round;
  readonly policy: Policy;
  readonly #weights: Weights;
  readonly #forecast: Forecast;
  readonly #worlds: Worlds;
  /** Any world that fits the sight. The policy reads only what the mover knows of it. */
  readonly #anyWorld: World;

  constructor(game: MineGame, weights: Weights, sight: Sight<Saboteur>, chance: Chance) {
    const luck = quickChance(luckFrom(chance));
    this.#weights = weights;
    this.round = new Round(sight, isSecondEdition(game.id));
    this.policy = new Policy(this.round);
    this.#forecast = new Forecast(weights.forecast);
    this.#worlds = new Worlds(game, sight, this.round, luck);
    this.#anyWorld = this.round.worldOf(game.imagine(sight.view, luck));
  }

  /** The seat's moves, or with `look` what it can say of that goal. A contest overwrites them. */
  menu(look = -1): Menu {
    this.round.enter(this.#anyWorld);
    this.round.look = look;
    return this.policy.menu(this.#weights.policy);
  }

  /** The best challenger to the first of these acts, in gold, after about so many imagined moves. */
  contest<Item extends Act>(candidates: readonly Item[], moves: number): Placing<Item> | undefined {
    const { round, policy } = this;
    let made = 0;
    const choose = (): Act => {
      made += 1;
      return policy.menu(this.#weights.policy).best();
    };
    return bestChallenger({
      candidates,
      draw: () => {
        const world = this.#worlds.draw();
        return (act) => {
          made += 1;
          round.enter(world);
          return foresee(round, act, choose, this.#forecast);
        };
      },
      hasSpent: (share) => made >= share * moves,
    });
  }
}

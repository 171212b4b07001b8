import { at, type Chance } from '@foolsgold/rules';
import type { MineGame, Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { bestChallenger, type Placing } from '../../../search/contest.ts';
import { luckFrom, quickChance } from '../../../search/luck.ts';
import { isSecondEdition } from '../hand.ts';
import { Forecast } from './forecast.ts';
import type { Act } from './model/act.ts';
import { payOf } from './model/pay.ts';
import { Round, type World } from './model/round.ts';
import type { Menu } from './policy/menu.ts';
import { Policy } from './policy/policy.ts';
import type { Weights } from './weights.ts';
import { Worlds } from './worlds.ts';

/** One seat's thinking about one position. */
export class Lookahead {
  readonly round: Round;
  readonly policy: Policy;
  readonly #sight: Sight<Saboteur>;
  readonly #weights: Weights;
  readonly #forecast: Forecast;
  readonly #worlds: Worlds;
  /** Any world that fits the sight. The policy reads only what the mover knows of it. */
  readonly #anyWorld: World;
  #moves = 0;

  constructor(game: MineGame, weights: Weights, sight: Sight<Saboteur>, chance: Chance) {
    const luck = quickChance(luckFrom(chance));
    [this.#sight, this.#weights] = [sight, weights];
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
    this.#moves = 0;
    return bestChallenger({
      candidates,
      draw: () => {
        const world = this.#worlds.draw();
        return (act) => this.#worthOf(world, act);
      },
      hasSpent: (share) => this.#moves >= share * moves,
    });
  }

  /** Plays the act, and then every seat's answer. The forecast takes over when the turn has come round again. */
  #worthOf(world: World, act: Act): number {
    const { round, policy } = this;
    const { seat } = this.#sight.view;
    round.enter(world);
    round.play(act);
    for (this.#moves += 1; !round.isOver; this.#moves += 1) {
      if (round.mover === seat && round.look < 0) return this.#forecast.of(round);
      round.play(policy.menu(this.#weights.policy).best());
    }
    return at(payOf(round), seat);
  }
}

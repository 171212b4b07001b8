import { at, type Chance } from '@foolsgold/rules';
import type { MineGame, Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { bestChallenger, type Placing } from '../../../search/contest.ts';
import { luckFrom, quickChance } from '../../../search/luck.ts';
import { isSecondEdition } from '../hand.ts';
import { Forecast } from './forecast.ts';
import { foresee } from './foresee.ts';
import type { Act } from './model/act.ts';
import { reputeIn } from './model/history.ts';
import { kindOf } from './model/kinds.ts';
import { Round, type World } from './model/round.ts';
import type { Offer } from './policy/menu.ts';
import { Policy } from './policy/policy.ts';
import type { Weights } from './weights.ts';
import { Worlds } from './worlds.ts';

/** A contest is given up if no two acts have differed by this much gold in so many worlds. */
const MOOT = { gold: 0.2, worlds: 4 };

/** One seat's thinking about one position. */
export class Lookahead {
  readonly round: Round;
  readonly policy: Policy;
  readonly #game: MineGame;
  readonly #weights: Weights;
  readonly #sight: Sight<Saboteur>;
  readonly #chance: Chance;
  /** Any world that fits the sight. The policy reads only what the mover knows of it. */
  readonly #anyWorld: World;

  constructor(game: MineGame, weights: Weights, sight: Sight<Saboteur>, chance: Chance) {
    const luck = quickChance(luckFrom(chance));
    [this.#game, this.#weights, this.#sight, this.#chance] = [game, weights, sight, luck];
    this.round = new Round(sight.view, reputeIn(sight, weights.meanings), isSecondEdition(game.id));
    this.policy = new Policy(this.round);
    this.#anyWorld = this.round.worldOf(game.imagine(sight.view, luck), luckFrom(luck) | 0);
  }

  /** The seat's moves, the best first, or with `look` what it can say of that goal. */
  offers(look = -1): Offer[] {
    this.round.enter(this.#anyWorld);
    this.round.look = look;
    const { offers, count } = this.policy.menu(this.#weights.policy);
    return offers
      .slice(0, count)
      .sort((one, other) => other.score - one.score)
      .map((offer) => ({ ...offer }));
  }

  /**
   * The best challenger to the first of these acts, in gold, after about so many imagined moves. It must come straight
   * after `offers()`, whose survey of the real position tells it which cards would carry the tunnel on.
   */
  contest<Item extends Act>(candidates: readonly Item[], moves: number): Placing<Item> | undefined {
    if (candidates.length < 2) return undefined;
    const { round, policy } = this;
    const worlds = this.#worlds();
    const forecast = new Forecast(round, this.#weights.forecast);
    let [made, drawn, widest] = [0, 0, 0];
    const choose = (): Act => {
      made += 1;
      return policy.menu(this.#weights.policy).best();
    };
    return bestChallenger({
      candidates,
      draw: () => {
        const world = worlds.draw();
        const worths: number[] = [];
        drawn += 1;
        return (act) => {
          made += 1;
          round.enter(world);
          const worth = foresee(round, act, choose, forecast);
          worths.push(worth);
          widest = Math.max(widest, Math.abs(worth - at(worths, 0)));
          return worth;
        };
      },
      hasSpent: (share) => made >= share * moves || (drawn >= MOOT.worlds && widest < MOOT.gold),
    });
  }

  #worlds(): Worlds {
    const { main } = this.policy.situation.front;
    const kinds = Object.keys(this.#sight.view.shared.content.cards).map(kindOf);
    const wanted = new Set(kinds.filter((kind) => main.extends(main.ends, kind)));
    return new Worlds(this.#game, this.#sight, this.round, wanted, this.#chance);
  }
}

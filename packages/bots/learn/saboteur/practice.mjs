import { viewOf } from '@foolsgold/rules';
import { Forecast, UNITS } from '../../src/games/saboteur/deep/forecast.ts';
import { foresee } from '../../src/games/saboteur/deep/foresee.ts';
import { payOf } from '../../src/games/saboteur/deep/model/pay.ts';
import { Round } from '../../src/games/saboteur/deep/model/round.ts';
import { Policy } from '../../src/games/saboteur/deep/policy/policy.ts';
import { SIGNS } from '../../src/games/saboteur/deep/signs.ts';
import { isSecondEdition } from '../../src/games/saboteur/hand.ts';
import { ForecastFitter } from './forecasting.mjs';
import { Difference, NotingMenu } from './notes.mjs';
import { Regression } from './regression.mjs';

/** Rounds between two steps of the forecast, and of the policy. */
const [FORECAST_BATCH, BATCH] = [4, 64];
/** How much of what a turn was worth is taken from what followed, and not from the next forecast. */
const HINDSIGHT = 0.6;
/** An offer that trails by this many points is e times less likely to be tried. */
const CURIOSITY = 2.5;
/** As if each trait had made no difference in so many trials. */
const DOUBT = 60;
/** The last share of a stage, over which the policy is averaged. */
const AVERAGED = 0.25;
const GRAIN = 2 ** 30;

/** What was forecast at a turn. Every round uses the same ones, since making them takes longer than playing. */
const TURNS = Array.from({ length: 200 }, () => ({
  signs: new Float64Array(SIGNS.length),
  units: new Float64Array(UNITS),
  aim: 0,
  expected: 0.5,
}));

/** Who learns in a round: all, some at random, or one side against the stand-in. */
function learnersIn({ parts, isSecondEdition: hasTeams }, chance) {
  const kind = chance.below(10);
  if (kind < 2) return parts.map(() => true);
  if (hasTeams || kind < 3) return parts.map(() => chance.below(5) < 3);
  const areDiggers = kind < 6;
  return parts.map(({ role }) => (role === 'digger') === areDiggers);
}

/** The place of an offer to try against the best one, or −1. */
function rivalOf({ offers, count }, best, chance) {
  const odds = offers
    .slice(0, count)
    .map(({ score }) => (score === best.score ? 0 : Math.exp((score - best.score) / CURIOSITY)));
  const total = odds.reduce((sum, each) => sum + each);
  let left = (Math.max(total, 0.5) * chance.below(GRAIN)) / GRAIN;
  return odds.findIndex((each) => (left -= each) < 0);
}

/** Rounds of the light model, in which some seats play by the weights that are being learned and the rest as the stand-in. */
export class Practice {
  #menu = new NotingMenu();

  /** It goes on `from` earlier weights, if there are any. */
  constructor(game, standIn, chance, from) {
    Object.assign(this, { game, standIn, chance });
    this.policy = structuredClone(from?.policy ?? standIn);
    this.fitter = new ForecastFitter(standIn.length, chance);
    if (from) this.fitter.weights.set(from.forecast);
    this.forecast = new Forecast(this.fitter.weights);
  }

  get weights() {
    return { policy: this.policy, forecast: this.fitter.weights };
  }

  /**
   * Plays rounds at these tables. The forecast learns at `rate`, which falls to a tenth. With a `pace`, the policy moves
   * so many times the way to `loyalty` times the stand-in's weights plus `greed` times the gold that each trait brings.
   */
  stage({ rounds, tables, rate, pace = 0, greed, loyalty }) {
    const { policy, standIn } = this;
    const regressions = pace > 0 ? policy.map(() => new Regression()) : undefined;
    const averages = structuredClone(policy);
    const step = (pace * BATCH) / rounds;
    let averaged = 0;
    for (let number = 1; number <= rounds; number++) {
      this.#play(this.chance.pick(tables), regressions);
      if (number % FORECAST_BATCH === 0) this.fitter.step(rate * (1 - (0.9 * number) / rounds));
      if (!regressions || number % BATCH !== 0) continue;
      if (number > (1 - AVERAGED) * rounds) averaged += 1;
      regressions.forEach((regression, aim) => {
        const gains = regression.fit((DOUBT * step) / Math.max(1, regression.samples));
        const [own, average] = [policy[aim], averages[aim]];
        for (let place = 0; place < own.length; place++) {
          own[place] += step * (loyalty * standIn[aim][place] + greed * gains[place] - own[place]);
          if (averaged > 0) average[place] += (own[place] - average[place]) / averaged;
        }
      });
    }
    this.policy = averages;
  }

  #deal(seats) {
    const { game, chance } = this;
    const state = game.setup({ seats, options: game.options.parse({}), content: game.content.standard }, chance);
    const round = new Round({ view: viewOf(game, state, 0), events: [], claims: [] }, isSecondEdition(game.id));
    round.enter(round.worldOf(state));
    return round;
  }

  /** A learner makes its best move, but first tries another in the same world. The two are compared at its next turn. */
  #play(seats, regressions) {
    const { forecast, chance } = this;
    const round = this.#deal(seats);
    const learners = learnersIn(round, chance);
    const [policy, quick] = [new Policy(round, this.#menu), new Policy(round)];
    const choose = () => quick.menu(learners[round.mover] ? this.policy : this.standIn).best();
    const [turns, trials] = [learners.map(() => []), learners.map(() => [])];
    const settle = (seat, gold) => {
      for (const { aim, difference, factors, worth } of trials[seat].splice(0))
        regressions[aim].add(difference, factors, gold - worth);
    };

    for (let made = 0; !round.isOver;) {
      const seat = round.mover;
      const { aim } = round.parts[seat];
      if (round.look < 0) {
        const turn = TURNS[made++];
        turn.aim = aim;
        turn.expected = forecast.of(round);
        turn.signs.set(forecast.signs);
        turn.units.set(forecast.units);
        turns[seat].push(turn);
        settle(seat, turn.expected);
      }
      if (!regressions || !learners[seat]) {
        round.play(choose());
        continue;
      }
      const menu = policy.menu(this.policy);
      const best = menu.best();
      const [first, rival] = [menu.offers.indexOf(best), rivalOf(menu, best, chance)];
      if (rival >= 0) {
        const difference = new Difference().find(
          menu.notes,
          (offer) => Number(offer === first) - Number(offer === rival),
        );
        const world = round.mark();
        const worth = foresee(round, menu.offers[rival], choose, forecast);
        trials[seat].push({ aim, difference, factors: policy.situation.factors.slice(), worth });
        round.enter(world);
      }
      round.play(best);
    }

    const pay = payOf(round);
    pay.forEach((gold, seat) => {
      settle(seat, gold);
      let worth = gold;
      for (const turn of turns[seat].toReversed()) {
        this.fitter.add(turn, worth - turn.expected);
        worth = turn.expected + HINDSIGHT * (worth - turn.expected);
      }
    });
  }
}

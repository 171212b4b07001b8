import { foresee } from '../../src/games/saboteur/deep/foresee.ts';
import { FOR_A_WIN, payOf } from '../../src/games/saboteur/deep/model/pay.ts';
import { TIE } from '../../src/games/saboteur/deep/policy/menu.ts';
import { Adam } from './adam.mjs';
import { ForecastFitter } from './forecasting.mjs';
import { Difference } from './notes.mjs';
import { Regression } from './regression.mjs';
import { Table } from './table.mjs';

/** Rounds between two steps of the forecast and the meanings, and of the policy. */
const [SMALL_BATCH, BATCH] = [8, 256];
/** As if each trait had made no difference in so many trials. */
const DOUBT = 300;
/** It keeps the meanings near `sharp`'s, since people do things that neither bot does. */
const MODESTY = 0.15;
/** The last share of a stage, over which the policy is averaged. */
const AVERAGED = 0.25;
const GRAIN = 2 ** 30;

/** Who learns in a round: all, some at random, or one side. The others play as `sharp`. `diggersShare` is how often that side is the diggers. */
function learnersIn({ parts, isSecondEdition: hasTeams }, diggersShare, chance) {
  const kind = chance.below(20);
  if (kind < 2) return { mix: 'all', learners: parts.map(() => true) };
  if (hasTeams || kind < 6) return { mix: 'some', learners: parts.map(() => chance.below(20) < 11) };
  const mix = kind < 6 + 14 * diggersShare ? 'digger' : 'saboteur';
  return { mix, learners: parts.map(({ role }) => role === mix) };
}

/** The place of an offer to try against the best one, or −1. One that trails by `curiosity` is e times less likely. */
function rivalOf({ offers, count }, best, curiosity, chance) {
  const odds = [];
  let total = 0;
  for (let place = 0; place < count; place++) {
    const lag = best.score - offers[place].score;
    total += odds[place] = lag <= TIE ? 0 : Math.exp(-lag / curiosity);
  }
  let left = (Math.max(total, 0.5) * chance.below(GRAIN)) / GRAIN;
  return odds.findIndex((each) => (left -= each) < 0);
}

/** A round of Saboteur that is as good as decided teaches little, so few moves are tried in it. */
function isWorthTrying({ isSecondEdition }, expected, chance) {
  const share = expected / FOR_A_WIN;
  return isSecondEdition || chance.below(GRAIN) < GRAIN * Math.max(0.1, 6 * share * (1 - share));
}

/** Rounds of the light model, in which some seats play by the weights that are being learned. It changes those in place. */
export class Practice {
  #tables = new Map();
  #regressions;

  /** `pools` lists the sets of aims that learn from each other's trials. An aim that is in none keeps its policy. */
  constructor(game, weights, pools, chance) {
    Object.assign(this, { game, weights, chance });
    this.forecaster = new ForecastFitter(weights.forecast);
    this.reader = new Adam(weights.meanings);
    this.#regressions = pools.map((aims) => ({ aims, regression: new Regression() }));
  }

  /**
   * Plays rounds at these tables, and tells `onRound` of each. The forecast and the meanings learn at `rate`, which falls
   * to a fifth. With a `pace`, the policy moves so many times the way to the scores that fit the trials best.
   */
  stage({ rounds, tables, rate, pace = 0, curiosity, diggersShare = 0.6, onRound }) {
    const { policy } = this.weights;
    const averages = structuredClone(policy);
    const step = (pace * BATCH) / rounds;
    let averaged = 0;
    for (let number = 1; number <= rounds; number++) {
      const played = this.#play(this.#tableFor(this.chance.pick(tables)), pace > 0 ? curiosity : 0, diggersShare);
      onRound?.(played, number / rounds);
      if (number % SMALL_BATCH === 0) {
        const now = rate * (1 - (0.8 * number) / rounds);
        this.forecaster.step(now);
        this.reader.step(2 * now, MODESTY);
      }
      if (pace === 0 || number % BATCH !== 0) continue;
      for (const { aims, regression } of this.#regressions) {
        const changes = regression.fit((DOUBT * step) / Math.max(1, regression.samples));
        for (const aim of aims) changes.forEach((change, place) => (policy[aim][place] += step * change));
      }
      if (number <= (1 - AVERAGED) * rounds) continue;
      averaged += 1;
      averages.forEach((average, aim) => {
        for (let place = 0; place < average.length; place++)
          average[place] += (policy[aim][place] - average[place]) / averaged;
      });
    }
    policy.forEach((own, aim) => own.set(averages[aim]));
  }

  #tableFor(seats) {
    const { game, weights, reader, chance } = this;
    if (!this.#tables.has(seats)) this.#tables.set(seats, new Table(game, seats, weights.forecast, reader, chance));
    return this.#tables.get(seats);
  }

  /** A learner makes its best move, but first tries another in the same world. The two are compared at its next turn. */
  #play(table, curiosity, diggersShare) {
    const { chance, forecaster } = this;
    const { policy } = this.weights;
    const { round, noting, quick, forecast } = table;
    table.deal(chance);
    const { mix, learners } = learnersIn(round, diggersShare, chance);
    const choose = () => quick.menu(learners[round.mover] ? policy : undefined).best();
    const trials = learners.map(() => []);
    const settle = (seat, gold) => {
      for (const { aim, difference, factors, expected } of trials[seat].splice(0)) {
        for (const { aims, regression } of this.#regressions) {
          if (aims.includes(aim)) regression.add(difference, factors, gold - expected);
        }
      }
    };

    for (let outlook = 0; !round.isOver;) {
      const seat = round.mover;
      if (learners[seat] && round.look < 0) settle(seat, (outlook = forecaster.forecast(round, forecast)));
      const isStudied = learners[seat] && this.#regressions.some(({ aims }) => aims.includes(round.parts[seat].aim));
      if (curiosity === 0 || !isStudied || !isWorthTrying(round, outlook, chance)) {
        round.play(choose());
        continue;
      }
      const menu = noting.menu(policy);
      const best = menu.best();
      const rival = rivalOf(menu, best, curiosity, chance);
      if (rival >= 0) {
        const { part, factors } = noting.situation;
        const difference = new Difference(menu.notes, menu.offers.indexOf(best), rival);
        const lead = best.score - menu.offers[rival].score;
        const expected = lead + this.#worthOf(menu.offers[rival], table, choose);
        trials[seat].push({ aim: part.aim, difference, factors: Array.from(factors), expected });
      }
      round.play(best);
    }

    const pay = payOf(round);
    pay.forEach((gold, seat) => settle(seat, gold));
    forecaster.settle(pay);
    return { round, mix, learners, pay };
  }

  /** What another act would come to. It leaves the round as it was. */
  #worthOf(act, { round, forecast }, choose) {
    const [world, moment] = [round.world(), round.moment()];
    round.repute.round = undefined;
    const worth = foresee(round, act, choose, forecast);
    round.enter(world, moment);
    round.repute.round = round;
    return worth;
  }
}

import { viewOf } from '@foolsgold/rules';
import { Forecast, UNITS } from '../../src/games/saboteur/deep/forecast.ts';
import { payOf } from '../../src/games/saboteur/deep/model/pay.ts';
import { Round } from '../../src/games/saboteur/deep/model/round.ts';
import { Policy } from '../../src/games/saboteur/deep/policy/policy.ts';
import { FACTORS } from '../../src/games/saboteur/deep/policy/situation.ts';
import { SIGNS } from '../../src/games/saboteur/deep/signs.ts';
import { isSecondEdition } from '../../src/games/saboteur/hand.ts';
import { ForecastFitter } from './forecasting.mjs';
import { NotingMenu, Slope } from './notes.mjs';
import { Regression } from './regression.mjs';

/** Rounds between two steps of the forecast, and of the policy. */
const [FORECAST_BATCH, BATCH] = [8, 128];
/** The share of the rounds that only the forecast learns from, and of those over which the policy is averaged. */
const [WARM_UP, AVERAGED] = [0.08, 0.3];
/** How much of a move's outcome is taken from what followed, and not from the next forecast. */
const HINDSIGHT = { policy: 0.55, forecast: 0.8 };
/** As if each trait had made no difference in so many choices. */
const DOUBT = 150;

/** A table of the light model that is dealt again and again. */
class Table {
  constructor(game, seats, chance) {
    const setup = { seats, options: game.options.parse({ rounds: 1 }), content: game.content.standard };
    this.deal = () => game.setup(setup, chance);
    const sight = { view: viewOf(game, this.deal(), 0), events: [], claims: [] };
    this.round = new Round(sight, isSecondEdition(game.id));
    this.policy = new Policy(this.round, new NotingMenu());
  }
}

/** What is kept of a learner's choice until the round is over. */
class Choice {
  expected = 0;
  aim = 0;
  signs = new Float64Array(SIGNS.length);
  units = new Float64Array(UNITS);
  factors = new Float64Array(FACTORS.length);
  slope = new Slope();
}

/** Every round uses the same ones, since making them takes longer than playing. */
const CHOICES = [];

/** Who learns in a round: one side against the stand-in, all, or some at random. */
function learnersIn({ parts, isSecondEdition: hasTeams }, chance) {
  const kind = chance.below(10);
  if (kind < 2) return parts.map(() => true);
  if (hasTeams || kind < 3) return parts.map(() => chance.below(5) < 3);
  return parts.map(({ zeal }) => zeal > 0 === kind < 6);
}

/** Plays a round, and gives each learner's choices. */
function play({ round, policy }, learners, { weights, standIn, forecast }, chance) {
  const choices = learners.map(() => []);
  let made = 0;
  while (!round.isOver) {
    if (!learners[round.mover]) {
      round.play(policy.menu(standIn).best());
      continue;
    }
    const menu = policy.menu(weights);
    const offer = menu.draw(chance);
    const choice = (CHOICES[made++] ??= new Choice());
    choice.expected = forecast.of(round);
    choice.aim = policy.situation.part.aim;
    choice.signs.set(forecast.signs);
    choice.units.set(forecast.units);
    choice.factors.set(policy.situation.factors);
    choice.slope.find(menu, menu.offers.indexOf(offer));
    choices[round.mover].push(choice);
    round.play(offer);
  }
  return choices;
}

/**
 * Improves on `standIn`, which plays like the teacher, by rounds against it and against itself. The weights settle at
 * `loyalty` times the stand-in's, plus `greed` times the gold that each trait is found to bring. It goes on `from` an earlier
 * result, if there is one.
 */
export function practise(game, standIn, { from, rounds, tables, greed, loyalty, pace }, chance, report) {
  const weights = structuredClone(from?.policy) ?? standIn.map((row) => row.map((weight) => loyalty * weight));
  const averages = weights.map((row) => new Float64Array(row.length));
  const regressions = weights.map(() => new Regression());
  const fitter = new ForecastFitter(weights.length, chance);
  if (from) fitter.weights.set(from.forecast);
  const players = { weights, standIn, forecast: new Forecast(fitter.weights) };
  const open = new Map([...new Set(tables)].map((seats) => [seats, new Table(game, seats, chance)]));
  const step = (pace * BATCH) / rounds;
  let averaged = 0;

  for (let number = 1; number <= rounds; number++) {
    const table = open.get(chance.pick(tables));
    const { round } = table;
    round.enter(round.worldOf(table.deal()));
    const learners = learnersIn(round, chance);
    const choices = play(table, learners, players, chance);
    const pay = payOf(round);
    choices.forEach((own, seat) => {
      let [forPolicy, forForecast] = [pay[seat], pay[seat]];
      for (const choice of own.toReversed()) {
        const { aim, slope, factors, expected } = choice;
        regressions[aim].add(slope, factors, forPolicy - expected);
        fitter.add(choice, forForecast - expected);
        forPolicy = expected + HINDSIGHT.policy * (forPolicy - expected);
        forForecast = expected + HINDSIGHT.forecast * (forForecast - expected);
      }
    });
    report(number, round, learners, pay);

    const done = number / rounds;
    const isWarmingUp = !from && done < WARM_UP;
    if (number % FORECAST_BATCH === 0) fitter.step(isWarmingUp ? 0.01 : 0.0003 + 0.004 * (1 - done));
    if (number % BATCH !== 0) continue;
    if (done > 1 - AVERAGED) averaged += 1;
    regressions.forEach((regression, aim) => {
      const gains = regression.fit((DOUBT * step) / Math.max(1, regression.samples));
      if (isWarmingUp) return;
      const [own, average] = [weights[aim], averages[aim]];
      for (let place = 0; place < own.length; place++) {
        own[place] += step * (loyalty * standIn[aim][place] + greed * gains[place] - own[place]);
        if (averaged > 0) average[place] += (own[place] - average[place]) / averaged;
      }
    });
  }
  return { policy: averages, forecast: fitter.weights };
}

// Remakes duel.ts or crowd.ts in src/games/dark-cave/deep/learned/ by self-play in the model of the game, from the seed
// below. Run from the root, in about a minute, and then format the file:
//   npx esbuild packages/bots/learn/dark-cave.mjs --bundle --platform=node --format=esm --conditions=source \
//     | node --input-type=module - crowd > packages/bots/src/games/dark-cave/deep/learned/crowd.ts
import { darkCave, worksFor } from '@foolsgold/rules/dark-cave';
import { PLOT } from '../src/games/dark-cave/deep/cave-graph.ts';
import { FIRST_PATH } from '../src/games/dark-cave/deep/deck.ts';
import { FEATURES, featuresOf } from '../src/games/dark-cave/deep/features.ts';
import { Habit } from '../src/games/dark-cave/deep/habit.ts';
import { modelOf, placeGoals } from '../src/games/dark-cave/deep/loading.ts';
import { DISCARD, Model, UNDECIDED } from '../src/games/dark-cave/deep/model.ts';
import { chanceBy, ROW, UNITS } from '../src/games/dark-cave/deep/network.ts';
import { FIRST_STYLE } from '../src/games/dark-cave/deep/style.ts';
import { walk } from '../src/games/dark-cave/deep/walk.ts';
import { quickChance } from '../src/search/luck.ts';
import { meets } from '../src/tunnels/fitting.ts';

const SEED = 1;
/** The tables to learn at, the deals for the style, and the games for the network. */
const COURSES = {
  duel: { tables: [2], deals: 20_000, games: 20_000 },
  crowd: { tables: [3, 4, 5, 6, 6, 6, 6, 7, 8], deals: 30_000, games: 100_000 },
};
/** The share of turns that are played at random, so that the network also learns what poor moves lead to. */
const STRAYING = 0.12;
/** How much of a position's target comes from the later ones, and not from the network's opinion of the next. */
const LAMBDA = 0.7;

const chance = quickChance(SEED);
const uniform = () => chance.below(2 ** 30) / 2 ** 30;

/** Gives a function that deals a new game into a model, and a second model to play it in. */
function dealerFor(seats) {
  const { standard: content } = darkCave.content;
  const options = darkCave.options.parse({});
  const states = Array.from({ length: 2000 }, () => darkCave.setup({ seats, options, content }, chance));
  const empty = modelOf(darkCave.shared(states[0]));
  const { deck } = empty.setting;
  const [start, model] = [new Model(empty.setting), new Model(empty.setting)];
  const numbered = (cards) => cards.map((card) => deck.numberOf(card));
  const deals = states.map(({ hands, pile }) => ({ hands: hands.map(numbered), pile: numbered(pile).reverse() }));
  return () => {
    const { roles, goals, board } = chance.pick(states);
    const { hands, pile } = chance.pick(deals);
    const isMixed = board.dwarfs.some(({ clan }) => clan !== board.dwarfs[0].clan);
    const first = chance.below(seats);
    start.copy(empty);
    placeGoals(start, Object.values(goals));
    for (const miner of start.miners) {
      const { clan, role } = board.dwarfs[miner.seat];
      miner.clan = Number(worksFor(roles[miner.seat]) === 'blue');
      miner.repute = (clan === 'yellow' ? 1 : -1) * (role ? 1 : isMixed ? 0.5 : 0);
      for (const card of hands[(miner.seat + first) % seats]) miner.take(card);
    }
    Object.assign(start, { pile, pileSize: pile.length, luck: chance.below(1000) });
    Object.assign(start, { mover: start.miner(first), drawer: first });
    return { start, model };
  };
}

/** 1 if clan 0 wins with this habit. A game in which nobody gets out is lost, so it does not pay to leave all the digging to the rival. */
function winsWith({ start, model }, habit, rival) {
  model.copy(start);
  while (model.winner === UNDECIDED) (model.mover.clan === 0 ? habit : rival).playTurn(model);
  return Number(model.winner === 0);
}

/**
 * Shakes every weight one way and the opposite way, lets both play the same deal, and moves toward the one that won.
 * The rival plays by the style so far or by the first one, so that the result suits more than one opponent.
 */
function learnStyle(deal, deals) {
  const style = { ...FIRST_STYLE };
  const names = Object.keys(style);
  const shakes = names.map((name) => 0.25 + 0.25 * Math.abs(style[name]));
  const [one, other] = [new Habit({ ...style }), new Habit({ ...style })];
  const rivals = [new Habit(style), new Habit(FIRST_STYLE)];
  for (let number = 0; number < deals; number++) {
    const signs = names.map(() => 2 * chance.below(2) - 1);
    names.forEach((name, index) => {
      one.style[name] = style[name] + signs[index] * shakes[index];
      other.style[name] = style[name] - signs[index] * shakes[index];
    });
    const [game, rival] = [deal(), chance.pick(rivals)];
    const rate = 0.02 * (1.1 - number / deals) * (winsWith(game, one, rival) - winsWith(game, other, rival));
    if (rate !== 0) names.forEach((name, index) => (style[name] += rate * signs[index] * shakes[index]));
  }
  return Object.fromEntries(names.map((name) => [name, Number(style[name].toFixed(2))]));
}

function stray(model, habit) {
  const { mover, cave } = model;
  const card = mover.hand[chance.below(mover.held)];
  const lays = [];
  for (let node = 1; node < cave.size && card >= FIRST_PATH; node++) {
    const [place, detail] = [cave.cellOf[node], 2 * card + chance.below(2)];
    if (cave.has(node, PLOT) && meets(cave.deck.pieces[detail].openings, cave.needs[place]))
      lays.push({ card, place, detail });
  }
  const isWalkOdd = chance.below(3) === 0;
  if (isWalkOdd) model.play(habit.choose(model));
  else model.play(lays.length > 0 ? chance.pick(lays) : { card, place: DISCARD, detail: 0 });
  if (isWalkOdd) model.steps = Math.min(model.steps, chance.below(3));
  walk(model, habit.style);
  model.endTurn();
}

/** One step down the slope of the log loss. Gives what the network said before it. */
function teach(weights, features, units, target, rate) {
  const said = chanceBy(weights, features, units);
  const error = rate * (target - said);
  for (let unit = 0; unit < UNITS; unit++) {
    if (units[unit] === 0) continue;
    const row = unit * ROW;
    const share = error * weights[row + FEATURES + 1];
    for (let each = 0; each < FEATURES; each++) weights[row + each] += share * features[each];
    weights[row + FEATURES] += share;
    weights[row + FEATURES + 1] += error * units[unit];
  }
  return said;
}

/** Temporal-difference learning, from the end of each game back to its start. */
function learnNetwork(deal, style, games) {
  const habit = new Habit(style);
  const rivals = [habit, new Habit(FIRST_STYLE)];
  const weights = Float64Array.from({ length: UNITS * ROW }, (_, index) =>
    index % ROW === FEATURES + 1 ? (index % (2 * ROW) < ROW ? 0.4 : -0.4) : 0.25 * (uniform() - 0.5),
  );
  const units = new Float64Array(UNITS);
  const turns = [];
  let [squares, count] = [0, 0];
  for (let number = 0; number < games; number++) {
    const { start: model } = deal();
    const rival = chance.pick(rivals);
    let played = 0;
    while (model.winner === UNDECIDED) {
      const turn = (turns[played++] ??= { features: new Float64Array(FEATURES), isStray: false });
      turn.features.set(featuresOf(model, habit, 0));
      turn.isStray = uniform() < STRAYING;
      if (turn.isStray) stray(model, habit);
      else (model.mover.clan === 0 ? habit : rival).playTurn(model);
    }
    const rate = 0.01 * (1.01 - number / games);
    const result = Number(model.winner === 0);
    let target = result;
    for (const { features, isStray } of turns.slice(0, played).reverse()) {
      const said = teach(weights, features, units, target, isStray ? 0 : rate);
      target = isStray ? said : LAMBDA * target + (1 - LAMBDA) * said;
      if (number > 0.9 * games) [squares, count] = [squares + (said - result) ** 2, count + 1];
    }
  }
  console.error(`Mean squared error of the last tenth: ${(squares / count).toFixed(4)}`);
  return [...weights].map((weight) => Math.round(weight * 1000));
}

function lessonFor({ tables, deals, games }) {
  const dealers = tables.map(dealerFor);
  const deal = () => chance.pick(dealers)();
  const style = learnStyle(deal, deals);
  const [learned, first] = [new Habit(style), new Habit(FIRST_STYLE)];
  const wins = Array.from({ length: 2000 }, () => winsWith(deal(), learned, first));
  console.error(`Wins against the first style: ${(wins.reduce((sum, won) => sum + won) / wins.length).toFixed(3)}`);
  return JSON.stringify({ style, weights: learnNetwork(deal, style, games) });
}

const course = process.argv[2];
if (!Object.hasOwn(COURSES, course)) throw new Error(`Name one of: ${Object.keys(COURSES).join(', ')}.`);
console.log(`// Written by packages/bots/learn/dark-cave.mjs.
import type { Lesson } from './lesson.ts';

export const ${course.toUpperCase()}: Lesson = ${lessonFor(COURSES[course])};`);

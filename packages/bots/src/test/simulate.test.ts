import { expect, test } from '@jest/globals';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { games } from '@foolsgold/rules/games';
import { botsFor, simulate } from '../index.ts';
import { Ratio } from '../simulation/estimate.ts';
import { brierScore } from '../simulation/guesses.ts';

const named = (name) => botsFor(darkCave).find((bot) => bot.name === name);
const [sharp, steady, random] = ['sharp', 'steady', 'random'].map(named);
const run = (more) => simulate({ game: darkCave, players: 2, games: 4, seed: 'a', bots: [steady], ...more });

test.each(games.map((game) => [game.id, game]))(
  'the quick bots of %s finish a game at the largest table',
  (_, game) => {
    const result = simulate({ game, players: game.players.max, games: 1, seed: 'a', bots: botsFor(game).slice(0, 3) });
    expect(result).toMatchObject({ games: 1, finished: 1 });
  },
);

test('the same seed gives the same games, and another seed others', () => {
  expect(run({})).toEqual(run({}));
  expect(run({ seed: 'b' }).moves).not.toBe(run({}).moves);
});

test('steady gets out of the cave, and random does not', () => {
  const { winRate } = run({ games: 10, bots: [steady, random] });
  expect(winRate.steady).toBeGreaterThan(0.7);
  expect(winRate.random).toBeLessThan(0.05);
});

/** A random bot, and every sight that it was given. */
function spy() {
  const sights = [];
  const move = (sight, chance) => {
    sights.push({ ...sight, events: [...sight.events] });
    return random.move(sight, chance);
  };
  return { sights, bot: { ...random, name: 'spy', move } };
}

test.each([
  [1, [0, 3]],
  [2, [0, 2, 3]],
])('the list of bots fills the table and moves on with each game: in %i, the first has sat in %j', (count, seats) => {
  const { sights, bot } = spy();
  run({ players: 4, games: count, bots: [bot, random, random] });
  expect(new Set(sights.map(({ view }) => view.seat))).toEqual(new Set(seats));
});

test("a bot is told its own secrets and nobody else's", () => {
  const { sights, bot } = spy();
  run({ players: 5, games: 1, bots: [bot] });
  const { view, events } = sights.at(-1);
  const secrets = events.filter(({ type }) => type.startsWith('saw-'));
  expect(new Set(secrets.map(({ seat }) => seat))).toEqual(new Set([view.seat]));
});

test('a bot that makes an illegal move is named', () => {
  expect(() => run({ bots: [{ ...random, name: 'clumsy', move: () => ({ type: 'take' }) }] })).toThrow(
    /^clumsy tried "\d take"/,
  );
});

test('each deal is played once for each bot of the list', () => {
  const { sights, bot } = spy();
  const firsts = [];
  run({ bots: [bot, bot], onProgress: () => firsts.push(sights.splice(0)[0].view) });
  expect(firsts[1]).toEqual(firsts[0]);
  expect(firsts[2]).not.toEqual(firsts[0]);
});

test('a side is played by each of two bots in turn, against the second', () => {
  const { sights, bot } = spy();
  const roles = [];
  const onProgress = () => roles.push([...new Set(sights.splice(0).map(({ view }) => view.own.role))]);
  const { side, winsByRole } = run({ bots: [bot, steady], side: 'blue', onProgress });
  expect(roles).toEqual([['blue'], [], ['blue'], []]);
  expect(Object.keys(winsByRole)).toEqual(['blue/spy', 'blue/steady', 'yellow/steady']);
  expect(side.first).toEqual(winsByRole['blue/spy']);
  expect(side.difference.mean).toBeCloseTo(side.first.mean - side.second.mean);
});

test('a bot that is tried against itself gains nothing', () => {
  expect(run({ bots: [steady, steady], side: 'blue' }).side.difference).toEqual({ mean: 0, margin: 0 });
});

test('seats are counted from the one that moved first', () => {
  const starts = ({ seat, shared: { turn } }) => (turn.seat + turn.number - 1) % 2 === seat;
  const bot = { ...steady, move: (sight, chance) => (starts(sight.view) ? steady : random).move(sight, chance) };
  const [first, second] = run({ games: 6, bots: [bot] }).winsBySeat;
  expect(first.mean).toBeGreaterThan(0.5);
  expect(second.mean).toBe(0);
});

test('guesses are marked against the prior, and only of a bot that guesses', () => {
  const loyalist = {
    ...steady,
    name: 'naive',
    guess: ({ view }) => view.shared.dwarfs.map(({ clan }) => ({ [clan]: 1 })),
  };
  const { brier } = run({ players: 6, games: 6, bots: [sharp, loyalist, steady], guesses: true });
  expect(Object.keys(brier)).toEqual(['naive', 'sharp']);
  expect(brier.sharp.gain.mean).toBeCloseTo(1 - brier.sharp.score / brier.sharp.prior);
});

test('a Brier score is 0 when sure and right, and 2 when sure and wrong', () => {
  expect([{ a: 1 }, { a: 0.5, b: 0.5 }, { b: 1 }].map((guess) => brierScore(guess, 'a'))).toEqual([0, 0.5, 2]);
});

test('an interval counts blocks, so that repeating a result does not narrow it', () => {
  const estimate = (repeats) => {
    const ratio = new Ratio();
    for (let block = 0; block < 100; block++) for (let time = 0; time < repeats; time++) ratio.add(block, block % 2);
    return ratio.estimate;
  };
  const textbook = { mean: 0.5, margin: expect.closeTo(1.96 * Math.sqrt(0.25 / 99), 6) };
  expect([estimate(1), estimate(5)]).toEqual([textbook, textbook]);
  expect(new Ratio().estimate).toEqual({ mean: 0, margin: null });
});

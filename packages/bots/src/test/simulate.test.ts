import { expect, test } from '@jest/globals';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { games } from '@foolsgold/rules/games';
import { botsFor, simulate } from '../index.ts';

const [steady, random] = botsFor(darkCave);
const run = (more) => simulate({ game: darkCave, players: 2, games: 10, seed: 'a', bots: [steady], ...more });

test.each(games.map((game) => [game.id, game]))('every bot of %s finishes games at every player count', (_, game) => {
  for (let players = game.players.min; players <= game.players.max; players++) {
    const bots = botsFor(game).slice(0, players);
    expect(simulate({ game, players, games: 2, seed: 'a', bots })).toMatchObject({ games: 2, finished: 2 });
  }
});

test('the same seed gives the same games, and another seed others', () => {
  expect(run({})).toEqual(run({}));
  expect(run({ seed: 'b' }).moves).not.toBe(run({}).moves);
});

test('steady gets out of the cave, and random does not', () => {
  const { winRate } = run({ games: 40, bots: [steady, random] });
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

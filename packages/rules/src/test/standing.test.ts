import { expect, test } from '@jest/globals';
import { caverns } from '../games/caverns/index.ts';
import { darkCave } from '../games/dark-cave/index.ts';
import { reactor } from '../games/reactor/index.ts';
import { saboteur } from '../games/saboteur/index.ts';
import { type Game, playMove, seatsFrom, seededChance, seededHead, startMatch, type Step, viewOf } from '../index.ts';

/** Plays at random until `isEnough`, and stops the game there. */
function ending(game: Game, seats: number, options: object, isEnough: (shared, moves: number) => boolean) {
  const chance = seededChance('standing');
  let match = startMatch(game, seededHead(game, seats, 'standing', options));
  while (!game.outcome(match.state) && !isEnough(game.shared(match.state), match.length)) {
    const [seat] = game.waiting(match.state);
    ({ match } = playMove(match, seat, chance.pick(game.moves(viewOf(game, match.state, seat)))) as Step);
  }
  const state = game.stop(match.state);
  const standings = seatsFrom(0, seats).map((seat) => game.standing!(state, seat));
  return { shared: game.shared(state), outcome: game.outcome(state)!, standings };
}

test('in The Dark Cave a seat is loyal or a saboteur, and has the score of the clan that it works for', () => {
  const { shared, outcome, standings } = ending(darkCave, 8, {}, (_, moves) => moves === 5);
  const { yellow, blue } = outcome.scores as Record<string, number>;
  const expected = {
    yellow: { role: 'loyal', score: yellow },
    blue: { role: 'loyal', score: blue },
    'yellow-saboteur': { role: 'saboteur', score: blue },
    'blue-saboteur': { role: 'saboteur', score: yellow },
  };
  expect(standings).toEqual(shared.dwarfs.map(({ role }) => expected[role]));
  expect(new Set(standings.map(({ role }) => role)).size).toBe(2);
});

test('in Saboteur a seat has a role for each finished round, and one for the match only if they are alike', () => {
  const { shared, standings } = ending(saboteur, 5, {}, ({ round }) => round === 3);
  for (const [seat, { role, rounds }] of standings.entries()) {
    const [first, second] = shared.results.map(({ roles, finisher }) => ({
      role: roles[seat],
      won: (roles[seat] === 'saboteur') === (finisher === null),
    }));
    expect({ role, rounds }).toEqual({
      role: first.role === second.role ? first.role : undefined,
      rounds: [first, second],
    });
  }
  expect(standings.map(({ role }) => role)).toEqual(expect.arrayContaining([undefined, 'digger']));
});

test("in the reactor game a seat's role is its side", () => {
  const { standings } = ending(reactor, 2, { firstSeat: 'defender' }, () => true);
  expect(standings.map(({ role }) => role)).toEqual(['defender', 'saboteur']);
});

test.each<[Game, number, object, object]>([
  [caverns, 3, { windows: 'long', quest: true }, { quest: true }],
  [reactor, 2, { variant: 'duel', rounds: 8 }, { rounds: 8 }],
  [reactor, 2, { variant: 'reversed', soloGoal: 'uncaught' }, { variant: 'reversed' }],
  [reactor, 1, { soloGoal: 'uncaught', firstSeat: 'random' }, { soloGoal: 'uncaught' }],
])('an option that leaves the game alone does not count (%#)', (game, seats, chosen, counted) => {
  expect(game.optionsThatCount!(game.options.parse(chosen), seats)).toEqual(game.options.parse(counted));
});

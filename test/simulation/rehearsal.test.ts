import { afterEach, expect, jest, test } from '@jest/globals';
import { rehearse } from '../../packages/bots/src/host.ts';
import { plannerFor } from '../../packages/bots/src/roster.ts';
import { findGame, games } from '../../packages/rules/src/games/index.ts';

afterEach(() => void jest.restoreAllMocks());

/** What `deep` is shown in a game's rehearsal. */
function rehearsedViews(game) {
  const move = jest.spyOn(plannerFor(game), 'move');
  rehearse(game);
  return move.mock.calls.map(([{ view }]) => view);
}

// A thread says nothing of a rehearsal that fails. No search is needed to see that one can be dealt and played.
test.each([...new Set(games.map(({ id }) => id))])('%s can be rehearsed', (id) => {
  const game = findGame(id);
  jest.spyOn(plannerFor(game), 'move').mockImplementation(({ view }, chance) => chance.pick(game.moves(view)));
  expect(rehearsedViews(game).length).toBeGreaterThan(20);
});

test("the Mission's rehearsal has deep both hide and seek", () => {
  const views = rehearsedViews(findGame('reactor')).filter(({ shared }) => shared.stage === 'play');
  const hiding = views.filter(({ shared, seat }) => shared.units[seat].hidden);
  const seeking = views.filter(({ shared, seat }) => shared.units[1 - seat].hidden);
  expect(Math.min(hiding.length, seeking.length)).toBeGreaterThan(20);
});

import { expect, test } from '@jest/globals';
import { games } from '../games/index.ts';
import { playersOf, replay, seededHead } from '../index.ts';

test.each(games.map((game) => [game.id, game.version, game] as const))(
  '%s %i stopped before any move is a win for nobody, at any size of table',
  (_id, _version, game) => {
    const { min, max } = playersOf(game, game.options.parse({}));
    for (let seats = min; seats <= max; seats++) {
      const { end } = replay(game, { ...seededHead(game, seats, 'stop'), log: ['stop'] });
      expect(game.outcome(end.state)?.winners).toEqual([]);
    }
  },
);

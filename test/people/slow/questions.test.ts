import { expect, test } from '@jest/globals';
import { games } from '../../../packages/rules/src/games/index.ts';
import {
  isRefusal,
  playMove,
  seededChance,
  seededHead,
  startMatch,
  viewOf,
} from '../../../packages/rules/src/index.ts';

test.each([
  ['dark-cave', 4],
  ['reactor', 3],
])('%s names a turn alike before and after a question', (id, size) => {
  const game = games.find((it) => it.id === id)!;
  /** For each turn's name: who was waited for in it, other than by a question. */
  const players = new Map<string, Set<number>>();
  let resumed = 0;
  for (let seed = 0; seed < 40 && resumed === 0; seed++) {
    const chance = seededChance(`turns ${seed}`);
    let match = startMatch(game, seededHead(game, size, `turns ${seed}`, {}));
    let wasAsked = false;
    while (match.length < 400 && !game.outcome(match.state)) {
      const [seat, ...others] = game.waiting(match.state);
      const view = viewOf(game, match.state, seat);
      const isAsked = game.questions!.some((question) => question.isAsked(view.shared, seat));
      const name = `${seed} ${game.timing(match.state).turn}`;
      if (!isAsked && others.length === 0) {
        if (wasAsked && players.has(name)) resumed += 1;
        players.set(name, (players.get(name) ?? new Set<number>()).add(seat));
      }
      wasAsked = isAsked;
      const step = playMove(match, seat, chance.pick(game.moves(view)));
      if (isRefusal(step)) throw new Error(step.message);
      ({ match } = step);
    }
  }
  expect(resumed).toBeGreaterThan(0);
  expect([...players].filter(([, seats]) => seats.size > 1)).toEqual([]);
});

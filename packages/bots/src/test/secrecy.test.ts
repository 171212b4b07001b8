import { expect, test } from '@jest/globals';
import { eventsFor, seededChance, seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { botsFor, playOut } from '../index.ts';

// The twin's sight is a copy, as a worker thread gets it, so this also shows that no cache has a say in a move.
test.each(games.map((game) => [game.id, game]))(
  'the best bot of %s chooses alike in worlds that it cannot tell apart',
  (_, game) => {
    const [bot] = botsFor(game);
    const seats = game.players.max < 6 ? 2 : 6;
    const chance = seededChance('twins');
    let match = startMatch(game, seededHead(game, seats, 'twins'));
    let [compared, differing] = [0, 0];
    const log = [];
    const answers = (sight) => [
      bot.move(sight, seededChance('same')),
      bot.speak(sight, seededChance('same')),
      bot.guess?.(sight),
    ];
    const twinned = {
      ...bot,
      move(sight, dice) {
        const { seat } = sight.view;
        const twin = game.scramble(match.state, seat, chance);
        const copy = JSON.parse(
          JSON.stringify({ view: viewOf(game, twin, seat), events: eventsFor(log, seat), claims: sight.claims }),
        );
        expect(answers(copy)).toEqual(answers(sight));
        compared += 1;
        differing += Number(JSON.stringify(twin) !== JSON.stringify(match.state));
        return bot.move(sight, dice);
      },
    };
    for (const step of playOut(match, Array(seats).fill(twinned), seededChance('play'))) {
      match = step.match;
      log.push(...step.events);
    }
    expect(compared).toBeGreaterThan(30);
    expect(differing).toBeGreaterThan(0.9 * compared);
  },
);

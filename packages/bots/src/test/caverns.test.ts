import { describe, expect, test } from '@jest/globals';
import { seededChance } from '@foolsgold/rules';
import { caverns } from '@foolsgold/rules/caverns';
import { fight } from '../../../rules/src/games/caverns/test/fight.ts';
import { sharp } from '../games/caverns/index.ts';

const TRIES = 40;

/** The share of tries in which the bot in this seat makes a move like this. */
function shareOf(game, seat, move: RegExp) {
  const sight = { view: game.view(seat), events: [], claims: [] };
  const moves = Array.from({ length: TRIES }, (_, seed) =>
    caverns.makeMove(sharp.move(sight, seededChance(`${seed}`))),
  );
  return moves.filter((made) => move.test(made)).length / TRIES;
}

describe('sharp', () => {
  const hands = Array(3).fill(['jab', 'cleave']);

  test('strikes when the kill is in reach, and holds back when it would only hand it on', () => {
    expect(shareOf(fight({ only: true, hands, creatures: [50] }), 0, /cleave/)).toBe(1);
    expect(shareOf(fight({ only: true, hands, creatures: [140], number: 9 }), 0, /jab/)).toBeGreaterThan(0.6);
  });

  test("trips the leader's killing blow, and spares that of one far behind", () => {
    const killedBy = (prestige) =>
      fight({ hands: [['trip']], creatures: [60], prestige })
        .set('jab', 'jab', 'cleave')
        .until('after');
    expect(shareOf(killedBy([5, 0, 12]), 0, /trip b[012]/)).toBe(1);
    expect(shareOf(killedBy([5, 12, 0]), 0, /pass/)).toBe(1);
  });

  test('hits its hardest from the same position when the party is in danger', () => {
    const struck = (life) => shareOf(fight({ only: true, hands, creatures: [140], life }), 0, /cleave/);
    expect(struck([100, 100, 100])).toBeLessThan(0.6);
    expect(struck([20, 20, 20])).toBeGreaterThan(0.9);
  });

  test('bluffs in the fog when only a lie would kill, and tells the truth when that will do', () => {
    const fog = (life) => fight({ event: 'fog-of-war', only: true, hands: Array(3).fill(['jab']), creatures: [life] });
    expect(shareOf(fog(30), 0, / as /)).toBeGreaterThan(0.8);
    expect(shareOf(fog(10), 0, / as /)).toBe(0);
  });

  test('challenges a card of which it holds every copy, and lets a likely one pass', () => {
    const said = (card) =>
      fight({ event: 'fog-of-war', hands: [['deathblow', 'deathblow']], creatures: [100] })
        .set('jab', card, 'jab')
        .until('after');
    expect(shareOf(said('jab as deathblow'), 0, /challenge b1/)).toBe(1);
    expect(shareOf(said('slash'), 0, /challenge/)).toBe(0);
  });
});

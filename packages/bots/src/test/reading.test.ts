import { describe, expect, test } from '@jest/globals';
import { eventsFor, seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import * as cave from '../games/dark-cave/reading.ts';
import * as mine from '../games/saboteur/reading.ts';
import { botsFor, playOut, sightOf } from '../index.ts';
import { mineAfter } from './mine-turn.ts';

describe.each([
  ['dark-cave', darkCave, cave, {}],
  ['saboteur', saboteur, mine, { round: 1 }],
  ['saboteur-2', saboteur2, mine, { round: 1 }],
])('reading %s', (_, game, { suspicionsIn }, when) => {
  const [sharp] = botsFor(game);
  let match = startMatch(game, seededHead(game, 7, 'reading'));
  const log = [];
  for (const step of playOut(match, Array(7).fill(sharp), seededChance('reading'))) {
    match = step.match;
    log.push(...step.events);
    if (match.length === 20) break;
  }
  const shared = game.shared(match.state);
  const seen = { shared, seat: 0, own: game.own(match.state, 0), events: eventsFor(log, 0), claims: [] };
  const open = { shared, seat: null, own: null, events: eventsFor(log, 'spectator'), claims: [] };
  const said = (by, about, says = 'saboteur') => ({ by, about, says, ...when });

  test('with no talk, a seat suspects as sharp does', () => {
    const guesses = sharp.guess(sightOf(seen));
    suspicionsIn(seen).forEach((chance, seat) => {
      const [, guess = 0] = Object.entries(guesses[seat]).find(([role]) => role.endsWith('saboteur')) ?? [];
      expect(chance).toBeCloseTo(guess, 9);
    });
  });

  test('an onlooker is sure of nobody', () => {
    for (const chance of suspicionsIn(open)) expect(chance * (1 - chance)).toBeGreaterThan(0);
  });

  test('repeating a claim, or speaking of oneself, changes nothing', () => {
    const once = suspicionsIn({ ...open, claims: [said(1, 2)] });
    expect(once).not.toEqual(suspicionsIn(open));
    expect(suspicionsIn({ ...open, claims: [said(1, 2), said(1, 1), said(1, 2), said(1, 2)] })).toEqual(once);
  });
});

describe('an accusation in the mine', () => {
  const roles = ['digger', 'digger', 'saboteur', 'digger', 'digger', 'saboteur', 'digger'];
  const hands = [[], ['EW'], ['W']];
  const { sight } = mineAfter({ roles, hands, moves: ['0 discard S', '1 lay EW 1,0', '2 lay W 2,0'] });
  const accusing = (by, ...seats) => seats.map((about) => ({ by, about, says: 'saboteur', round: 1 }));
  const suspicions = (claims) => mine.suspicionsIn({ ...sight.view, events: sight.events, claims });
  const sway = (claims) => suspicions(claims)[4] - suspicions([])[4];

  test('sways as far as its speaker is trusted', () => {
    expect(sway(accusing(1, 4))).toBeGreaterThan(0.06);
    expect(sway(accusing(2, 4))).toBeLessThan(0.01);
  });

  test('is worth less from one who accuses everybody', () => {
    expect(sway(accusing(1, 0, 2, 3, 4, 5, 6))).toBeLessThan(sway(accusing(1, 4)) / 4);
  });

  test('is forgotten with its round', () => {
    expect(sway([{ by: 1, about: 4, says: 'saboteur', round: 2 }])).toBe(0);
  });

  test('that the listener knows to be false tells against its speaker', () => {
    const heard = suspicions(accusing(1, 0));
    expect(heard[1]).toBeGreaterThan(suspicions([])[1]);
    expect(heard[2]).toBeCloseTo(suspicions([])[2], 1);
  });
});

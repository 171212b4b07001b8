import { expect, test } from '@jest/globals';
import { payoffOf, seededChance } from '../../../index.ts';
import { reactor, whereaboutsOf } from '../index.ts';
import { DUEL, scenario } from './scenario.ts';

test('with its memory, the Defender imagines only a Saboteur that can have got there and done that', () => {
  const game = scenario({ options: { sensors: 'motion', scanRadius: 2, firstSeat: 'saboteur' } });
  game.play('0 pick church', '1 pick dwarves', '1 start 7,7 W', '0 start 4,9 NW', '0 end', '1 scan 3,4');
  const [view, events, chance] = [game.view(1), game.told(1), seededChance('worlds')];
  const open = whereaboutsOf(view.shared, events, 0);
  const worldsWith = (memory) => Array.from({ length: 40 }, () => reactor.imagine(view, chance, memory));
  const hexesIn = (worlds) => worlds.map(({ caskets }) => caskets[0].body.hex);
  const mostChargesIn = (worlds) => Math.max(...worlds.map(({ charges }) => charges.length));
  const [recalled, blind] = [worldsWith({ events, claims: [] }), worldsWith(undefined)];

  expect(hexesIn(recalled).filter((hex) => !open.has(hex))).toEqual([]);
  expect(new Set(hexesIn(recalled)).size).toBeGreaterThan(5);
  expect(mostChargesIn(recalled)).toBe(1);
  expect(hexesIn(blind).some((hex) => !open.has(hex))).toBe(true);
  expect(mostChargesIn(blind)).toBeGreaterThan(1);
});

test('a draw pays half of what a win does', () => {
  const game = scenario({ ...DUEL, round: 10 });
  const payoffsIn = (state) => [0, 1].map((seat) => payoffOf(reactor, state, seat));
  expect(payoffsIn(reactor.stop(game.state))).toEqual([0.5, 0.5]);
  expect(payoffsIn(game.play('0 end', '1 end').state)).toEqual([0, 1]);
});

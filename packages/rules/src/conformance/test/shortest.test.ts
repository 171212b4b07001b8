import { expect, test } from '@jest/globals';
import { toAll } from '../../index.ts';
import { runScenario } from '../../scenario/index.ts';
import { checkConformance, findShortestFault } from '../index.ts';
import { highCard } from './high-card.ts';

/** Burying the 13 does something besides. */
function withSlip(slip) {
  const apply = (state, seat, move, chance) => {
    const result = highCard.apply(state, seat, move, chance);
    return result.state && move.verb === 'bury' && move.card === 13 ? slip(result) : result;
  };
  return { ...highCard, apply };
}

test.each([
  ['event-leak', (result) => ({ ...result, events: [toAll(result.state.pile)] })],
  ['census', (result) => ({ ...result, state: { ...result.state, buried: [] } })],
  ['throws', (result) => result.missing.part],
])('a break of %s is cut down to the one move that shows it', (law, slip) => {
  const [game, settings] = [withSlip(slip), { games: 20, seed: 'long' }];
  expect(checkConformance(game, settings).fault.record.log.length).toBeGreaterThan(1);
  const { fault } = findShortestFault(game, settings);
  // A leak may be shown by the 13 of the twin world.
  const move = expect.stringMatching(law === 'event-leak' ? /^0 bury/ : /^0 bury 13$/);
  expect([fault.law, fault.record.log]).toEqual([law, [move]]);
  const scenario = {
    game: 'high-card',
    players: fault.record.seats,
    seed: fault.deal,
    given: null,
    moves: fault.record.log,
  };
  expect(runScenario(scenario, [highCard]).match.state.buried).toHaveLength(1);
});

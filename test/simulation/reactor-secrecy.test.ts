// Random play is found at once. Here those who hide keep out of the sensors, so that the seeker walks up to them.
import { expect, test } from '@jest/globals';
import { checkConformance } from '../../packages/rules/src/conformance/index.ts';
import {
  distance,
  figureAt,
  isSeeker,
  outlookOf,
  reactor,
  SENSOR_RANGE,
} from '../../packages/rules/src/games/reactor/index.ts';

const KEENNESS = { plant: 20, step: 6, play: 4 };
const MODES = [
  { variant: 'duel' },
  { variant: 'time-bomb' },
  { variant: 'reversed' },
  { variant: 'two-saboteurs' },
  { variant: 'solo' },
  { variant: 'solo', soloGoal: 'uncaught' },
];

test.each(['motion', 'sweep'])('under %s, every variant keeps its secrets while a Casket lurks', (sensors) => {
  let nearby = 0;
  function choose(view, chance) {
    const { field, seat } = outlookOf(view);
    let moves = reactor.moves(view);
    // The Elves can teleport.
    if (field.stage === 'factions') return { type: 'pick', faction: 'elves' };
    if (field.stage === 'play' && field.units[seat].hidden) {
      const post = figureAt(
        field,
        field.units.findIndex((_, other) => isSeeker(field, other)),
      ).hex;
      nearby += Number(distance(figureAt(field, seat).hex, post) <= SENSOR_RANGE);
      moves = moves.filter(({ type, hex }) => type !== 'attack' && !(hex && distance(hex, post) <= SENSOR_RANGE));
    }
    const kinds = [...new Set(moves.map(({ type }) => type))].flatMap((type) => Array(KEENNESS[type] ?? 1).fill(type));
    const kind = chance.pick(kinds);
    return chance.pick(moves.filter(({ type }) => type === kind));
  }
  for (const mode of MODES) {
    const options = { ...mode, sensors, scanRadius: 2, rounds: 8 };
    const { fault, coverage } = checkConformance(reactor, { games: 1, options, choose });
    expect([mode, fault && `${fault.law}: ${fault.detail}`]).toEqual([mode, null]);
    expect(coverage.movesCompared).toBeGreaterThan(coverage.positions / 2);
  }
  expect(nearby > 5).toBe(sensors === 'motion');
});

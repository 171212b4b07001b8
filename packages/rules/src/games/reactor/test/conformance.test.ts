import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { checkConformance } from '../../../conformance/index.ts';
import { seededChance } from '../../../index.ts';
import { reactor } from '../index.ts';
import { scenario } from './scenario.ts';

const KEENNESS = { plant: 30, attack: 20, escape: 20, react: 4, step: 6, play: 3, detonate: 3 };

/** Plays by chance, but seldom ends a turn early, and so gets to plants, fights and blasts. */
function choose(view, chance) {
  const moves = reactor.moves(view);
  const kinds = [...new Set(moves.map(({ type }) => type))].flatMap((type) => Array(KEENNESS[type] ?? 1).fill(type));
  const kind = chance.pick(kinds);
  return chance.pick(moves.filter(({ type }) => type === kind));
}

// test/simulation/reactor-secrecy.test.ts has every variant under both sensors.
test.each([
  ['auto', 'sweep', 3],
  ['reversed', 'sweep', 1],
  ['reversed', 'motion', 1],
  ['time-bomb', 'motion', 1],
])('the variant %s keeps the Game contract under %s', (variant, sensors, counts) => {
  const options = { variant, sensors, scanRadius: 2, rounds: 8 };
  const { fault, coverage } = checkConformance(reactor, { games: 1, options, choose });
  expect(fault && `${fault.law}: ${fault.detail}`).toBeNull();
  expect(coverage.games).toBe(counts);
  expect(coverage.movesCompared).toBeGreaterThan(coverage.positions);
});

test.each([
  ...['hex', 'facing', 'sp', 'steps', 'moved', 'planted', 'turned', 'armour', 'brace'].map((key) => [
    key,
    ({ caskets }) => caskets[0].body[key],
  ]),
  ...['draw', 'discard', 'lost'].map((pile) => [`size of the ${pile}`, ({ caskets }) => caskets[0][pile].length]),
  ['hand', ({ caskets }) => caskets[0].hand],
  ['trail', ({ caskets }) => caskets[0].trail],
  ['charges', ({ charges }) => charges],
])("scrambling for the Defender changes the Saboteur's %s", (_, read) => {
  const [{ state }, chance] = [scenario({ hp: [8, 20] }), seededChance('secrets')];
  const twins = Array.from({ length: 30 }, () => JSON.stringify(read(reactor.scramble(state, 1, chance))));
  expect(new Set(twins).size).toBeGreaterThan(1);
});

test('the game uses nothing of the package but its public entry', () => {
  const folder = new URL('../', import.meta.url);
  const sources = readdirSync(folder).filter((file) => file.endsWith('.ts'));
  const outside = sources.flatMap(
    (file) => readFileSync(new URL(file, folder), 'utf8').match(/(?<=from ')\.\.[^']*/g) ?? [],
  );
  expect(new Set(outside)).toEqual(new Set(['../../index.ts']));
});

import { expect, test } from '@jest/globals';
import { toAll } from '../../event.ts';
import { defineGame } from '../define-game.ts';
import { readCodeMod } from '../definition.ts';
import { checkTable } from '../table/check.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
const unused = () => [];

/** Each seat in turn gives a coin to one of the first two seats. */
const game = defineGame({
  ...Object.fromEntries(['imagine', 'scramble', 'shown', 'census', 'parseMove'].map((name) => [name, unused])),
  id: 'alms',
  players: { min: 2, max: 3 },
  setup: ({ seats }) => ({ seats, turn: 0, isStopped: false }),
  waiting: ({ turn }) => [turn],
  apply: (state, seat) => ({ state: { ...state, turn: seat + 1 }, events: [toAll({ seat })] }),
  outcome: ({ seats, turn }) => (turn === seats ? { winners: [], scores: [] } : undefined),
  stop: (state) => ({ ...state, isStopped: true }),
  shared: (state) => state,
  own: () => ({ coins: ['coin'] }),
  moves: () => [0, 1],
  makeMove: (to: number) => `give ${to}`,
  claims: () => [{ about: 0, says: 'coin' }],
});

const KIT = {
  format: 1,
  words: { coin: 'Coin', give: 'Give', gave: { en: '{who} gives.', de: '{who} gibt {what}.' } },
  pieces: { coin: SVG },
  layout: ({ own }) => ({
    hand: own?.coins,
    rows: [{ title: 'coin', cards: [null, { piece: 'coin', count: 2, spot: 'pot' }] }],
  }),
  gesture: (to) => ({ seats: [to], cards: ['coin'], spots: ['pot'], button: 'give' }),
  tell: ({ seat }) => ['gave', { who: [seat], what: 'coin' }],
  claim: ({ says }) => says,
};

const faultOf = (change) => checkTable(game, { ...KIT, ...change }, { seed: 'kit', games: 1 });
const laying = (more) => ({ layout: (sight) => ({ ...KIT.layout(sight), ...more(sight) }) });
const tapping = (more) => ({ gesture: (to) => ({ ...KIT.gesture(to), ...more }) });

test('a kit without mistakes loads and passes', () => {
  expect(readCodeMod('alms', { title: 'Alms', game, table: KIT, cover: SVG, minutes: 1 })).toHaveProperty('table');
  expect(faultOf({})).toBeNull();
});

test.each([
  [{ format: 2 }, 'table.format: this build reads tables of format 1'],
  [{ pieces: { coin: '<svg/>' } }, 'table.pieces.coin: expected <svg xmlns='],
  [{ pieces: { coin: SVG.replace('viewBox', 'x') } }, 'table.pieces.coin: expected an <svg> with a viewBox'],
  [{ pieces: { gem: SVG } }, 'table.pieces.gem: it has no name: add "gem" to the words'],
  [{ pieces: { gave: SVG } }, "table.pieces.gave: a piece's words can have no gap, but have {who}"],
  [{ words: { coin: { de: 'Münze' } } }, 'table.words.coin: the English text, "en", is missing'],
  [{ gesture: undefined }, 'table.gesture: expected a function'],
  [{ tracks: [] }, 'table.tracks: there is no such key'],
])('%j does not load', (change, reason) => {
  expect(() => readCodeMod('alms', { title: 'Alms', game, table: { ...KIT, ...change } })).toThrow(reason);
});

test.each([
  ['table.layout.hand[0]: "con" is not among the table\'s pieces', laying(() => ({ hand: ['con'] }))],
  ['table.layout.prompt: "toString" is not among the table\'s words', laying(() => ({ prompt: 'toString' }))],
  ['table.layout.prompt: nothing fills {who} in "gave"', laying(() => ({ prompt: 'gave' }))],
  ['table.layout.seats: expected one for each of the 3 seats', laying(() => ({ seats: [{}, {}] }))],
  ['table.layout.track: there is no such key', laying(() => ({ track: [] }))],
  [
    'table.layout.seats[0].tokens: expected at most 4 in the list, not 5',
    laying(() => ({ seats: [{ tokens: Array(5).fill('coin') }, {}] })),
  ],
  [
    'table.layout.rows[0].cards[0].count: expected a number, not "2"',
    laying(() => ({ rows: [{ title: 'coin', cards: [{ piece: 'coin', count: '2' }] }] })),
  ],
  [
    'table.layout.result: "nobody" is not among the table\'s words',
    laying(({ shared }) => ({ result: shared.isStopped ? 'nobody' : null })),
  ],
  ["Cannot read properties of null (reading 'coins')", laying(({ own }) => ({ hand: own.coins }))],
  ['table.gesture.seats[0]: there is no seat 2 at a table of 2', tapping({ seats: [2] })],
  ['table.gesture.cards: "coin" is named more often than it is in the hand', tapping({ cards: ['coin', 'coin'] })],
  ['table.gesture.spots: "bank" is not in a row', tapping({ spots: ['bank'] })],
  ['table.gesture.button: this is missing', tapping({ button: undefined })],
  ['table.gesture: "give 0" and "give 1" have the same taps and the same button', tapping({ seats: [] })],
  ['table.tell: nothing fills {what} in "gave"', { tell: () => ['gave', { who: [0] }] }],
  ['table.claim: "rich" is not among the table\'s words', { claim: () => 'rich' }],
])('the check finds: %s', (message, change) => {
  expect(faultOf(change)?.error.message).toBe(message);
});

test('a fault comes with the game that led to it', () => {
  const fault = faultOf(laying(({ shared }) => (shared.turn === 3 ? { hand: 7 } : {})));
  expect(fault).toMatchObject({ seats: 3, log: [0, 1, 2].map((seat) => expect.stringMatching(`^${seat} give`)) });
});

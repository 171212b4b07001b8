import { expect, test } from '@jest/globals';
import { games } from '../games/index.ts';
import { defineGame } from '../mod/index.ts';
import { differences, parseScenario, runScenario } from '../scenario/index.ts';

const run = (given, moves = [], more = {}) =>
  runScenario(parseScenario({ game: 'dark-cave', players: 2, given, moves, ...more }), games);

test('a key that is left out keeps its set-up value, except that seat 0 starts', () => {
  const { position, waiting } = run({ gold: [1, 2] }).result;
  expect(position).toMatchObject({ gold: [1, 2], dwarfs: ['0,0', '0,0'], tiles: {}, revealed: [] });
  expect([position.hands.flat().length, position.deck.length, waiting]).toEqual([10, 57, [0]]);
});

test('a position can be given back as it came out', () => {
  const given = { tiles: { '1,0': 'w-e' }, hands: [['ES', 'axe'], ['rat']] };
  const { revealed, ...position } = run(given, ['0 axe 0', '0 step 1,0:W', '0 end']).result.position;
  expect(run(position).result.position).toEqual({ ...position, revealed });
});

test('notes, numbers in quotes and full-width letters read like a clean file', () => {
  const clean = run({ gold: [1, 2], turn: 1, tiles: { '1,0': 'EW' } }).result;
  const notes = { players: '2', note: 'Mine', comment: '', rule: 7 };
  expect(run({ gold: ['1', ' 2'], turn: '1', tiles: { '１，０': 'ＥＷ' } }, [], notes).result).toEqual(clean);
});

test('moves after a refused one are not tried', () => {
  const { result } = run({ hands: [['rat'], ['rat']] }, ['0 discard rat', '0 step 5,5', '0 end']);
  expect(result).toMatchObject({ refused: { at: 1, code: 'no-such-space' }, waiting: [0], legal: ['0 end'] });
});

test('a position in which a clan is already out is over', () => {
  expect(run({ roles: ['yellow', 'blue'], dwarfs: ['0,0', 'OUT'] }).result.outcome.winners).toEqual([1]);
});

test.each([
  [{ tiles: { '1,0': 'EX' } }, 'given.tiles["1,0"]: "EX" is not a space'],
  [{ tiles: { '1;0': 'EW' } }, 'given.tiles["1;0"]: expected a cell'],
  [{ tiles: { '1,0': 'EW', '1, 0': 'NS' } }, 'the cell 1,0 is given twice'],
  [{ tiles: { '0,0': 'EW' } }, 'the start card lies here'],
  [{ tiles: { '4,4': 'EW' } }, 'a goal lies here'],
  [{ goals: { '4,4': 'gold' } }, 'given.goals["4,4"]: Invalid option'],
  [{ hands: [['rat']] }, 'given.hands: expected one entry for each of the 2 seats'],
  [{ hands: [[], ['dragon']] }, 'given.hands[1][0]: "dragon" is neither'],
  [{ roles: ['yellow', 'green'] }, 'given.roles[1]'],
  [{ tools: [['web'], []] }, 'given.tools[0][0]'],
  [{ dwarfs: ['0,0', '1,0'] }, 'given.dwarfs[1]: There is no space 1,0.'],
  [{ dwarfs: ['4,4', '0,0'] }, 'is face down'],
  [{ turn: 2 }, 'given.turn'],
  [{ gold: [-1, 0] }, 'given.gold[0]'],
  [{ nuggets: [1] }, 'given: Unrecognized key: "nuggets"'],
])('%j is refused with its place and cause', (given, cause) => {
  expect(() => run(given)).toThrow(cause);
});

test.each([
  [{ game: 'chess' }, 'game: there is no game "chess"'],
  [{ players: 9 }, 'dark-cave is for 2 to 8 players'],
  [{ options: { fresh: true } }, 'options: Unrecognized key: "fresh"'],
  [{ move: [] }, 'move: there is no such key; is "moves" meant?'],
  [{ Optoins: {} }, 'is "options" meant?'],
])('a scenario with %j is refused', (more, cause) => {
  expect(() => run({}, [], more)).toThrow(cause);
});

const played = run(
  { tiles: { '1,0': 'NE-SW' }, hands: [['axe', 'ES', 'web'], ['rat']], deck: ['NS', 'EW'], tools: [['boots'], []] },
  ['0 axe 0', '0 step 1,0:S'],
);

test('an expectation is compared by meaning and not by spelling or order', () => {
  const expectation = {
    refused: null,
    position: {
      tiles: { '1, 0': 'ws-en' },
      hands: [['WEB', 'NW'], ['rat']],
      dwarfs: ['1,0:W', '0,0'],
      tools: [['axe', 'boots'], []],
    },
    legal: ['0 step 1,0:E', '0 END', '0 step 0,0:N'],
    outcome: null,
  };
  expect(differences(played, expectation)).toEqual([]);
});

test.each([
  [{ refused: { at: 0 } }, 'refused: expected {"at":0}, found null'],
  [{ waiting: [1] }, 'waiting: expected [1], found [0]'],
  [{ position: { deck: ['EW', 'NS'] } }, 'position.deck: expected ["EW","NS"], found ["NS","EW"]'],
  [{ position: { tiles: { '2,0': 'EW' } } }, 'position.tiles["2,0"]: expected "EW", found nothing'],
  [{ position: { dwarfs: ['1,0:N', '0,0'] } }, 'position.dwarfs'],
  [{ position: { revealed: ['4,4'] } }, 'position.revealed'],
  [{ legal: ['0 end', '0 step 0,0'] }, 'legal: found "0 step 1,0:N"'],
  [{ legal: ['0 end', '0 step 0,0', '0 step 1,0:N', '0 take'] }, 'legal: expected "0 take"'],
  [{ outcome: { winners: [] } }, 'outcome: expected'],
])('the expectation %j is a difference', (expectation, line) => {
  expect(differences(played, expectation)).toEqual([expect.stringContaining(line)]);
});

test('a misspelled expectation is an error, and never a pass', () => {
  expect(() => differences(played, { wating: [0] })).toThrow('expect: Unrecognized key: "wating"');
  expect(() => differences(played, { position: { hand: [] } })).toThrow('expect.position: Unrecognized key: "hand"');
});

const DEALT = {
  table: { leader: 2, round: 1, vote: { yes: 1, no: 0 } },
  tiles: { '0,0': 'a', '1,0': 'b' },
  seats: [
    { role: 'spy', gold: 1 },
    { role: 'cook', gold: 2 },
  ],
  hand: [{ rank: 1, wild: true }, { rank: 2 }],
};
const arranged = (given) => defineGame({}).scenario.arrange(DEALT, given);

test.each([
  [{ table: { leader: 0 } }, { table: { ...DEALT.table, leader: 0 } }],
  [{ table: { leader: '0' } }, { table: { ...DEALT.table, leader: 0 } }],
  [{ table: { vote: { no: 3 } } }, { table: { ...DEALT.table, vote: { yes: 1, no: 3 } } }],
  [{ seats: [{ gold: 0 }, { role: 'spy' }] }, { seats: [0, 2].map((gold) => ({ role: 'spy', gold })) }],
  [{ table: { $replace: true, leader: 0 } }, { table: { leader: 0 } }],
])("in a mod's game, %j changes only what it names", (given, changed) => {
  expect(arranged(given)).toEqual({ ...DEALT, ...changed });
});

test.each([
  { tiles: { '0,0': 'c' } },
  { table: {} },
  { table: null },
  { table: { winner: 1 } },
  { seats: [{ role: 'spy' }] },
  { hand: [{ rank: 3 }, { rank: 4 }] },
])("in a mod's game, %j is a whole value", (given) => {
  expect(arranged(given)).toEqual({ ...DEALT, ...given });
});

test("in a mod's game, a misspelled field is an error", () => {
  expect(() => arranged({ table: { leeder: 0 } })).toThrow('table.leeder: there is no such key; is "leader" meant?');
});

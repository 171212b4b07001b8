import { expect, test } from '@jest/globals';
import { foolsgold } from './run.ts';

const walk = {
  game: 'dark-cave',
  players: 2,
  given: { tiles: { '1,0': 'EW' }, hands: [['EW', 'rat'], ['NS']], deck: ['ES'] },
  moves: ['0 lay EW 2,0', '0 step 1,0', '0 step 2,0', '0 end'],
};
const stumble = { ...walk, name: 'a stumble', moves: ['0 lay EW 0,1'] };

test('--json prints one result for each scenario, and a refused move is no failure', () => {
  const { status, stdout } = foolsgold('scenario s.json --json', { 's.json': [walk, stumble] });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject([
    { refused: null, position: { dwarfs: ['2,0', '0,0'] }, waiting: [1], outcome: null },
    { refused: { at: 0, code: 'edge-mismatch' } },
  ]);
});

test('one scenario, from standard input too, gives an array of one', () => {
  expect(JSON.parse(foolsgold('scenario - --json', {}, JSON.stringify(walk)).stdout)).toHaveLength(1);
});

test('without --json the position is drawn and a refusal explained', () => {
  const { stdout } = foolsgold('scenario s.json', { 's.json': stumble });
  expect(stdout).toContain('────┼─────────────');
  expect(stdout).toContain('"0 lay EW 0,1", is refused (edge-mismatch): On its N edge');
});

test('--check exits 1 on a difference and names it', () => {
  const right = { ...walk, expect: { waiting: [1] } };
  expect(foolsgold('scenario s.json --check', { 's.json': [right] }).status).toBe(0);
  expect(
    foolsgold('scenario s.json --check', { 's.json': [right, { ...stumble, expect: { refused: null } }] }),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^a stumble\n {2}refused: expected null.*\n1 of 2/),
  });
});

test('a file reads the same however an editor saved it', () => {
  const text = JSON.stringify(walk, null, 2);
  const clean = foolsgold('scenario s.json --json', { 's.json': text });
  const windows = `\uFEFF// Mine\r\n${text.replaceAll('\n', '\r\n').replace('"0 end"', '"0 end",')}\r\n`;
  expect(foolsgold('scenario s.json --json', { 's.json': windows })).toEqual(clean);
  expect(foolsgold('scenario s.json --json', { 's.json': Buffer.from(windows, 'utf16le') })).toEqual(clean);
});

test.each([
  [
    '{\n  "game": dark-cave\n}',
    'bad.json: line 2, column 11: not JSON: dark-cave is no number, and text needs straight double quotes',
  ],
  ['```json\n{"game": "dark-cave",\n"players": "n/a"}\n```', 'bad.json: line 3: players: expected a number, not "n/a"'],
  ['{"players": 2,\n"players": 3}', 'bad.json: line 2, column 1: "players" is given twice'],
  ['['.repeat(100_000), 'bad.json: line 1, column 33: nested more than 32 deep'],
  [' '.repeat(17 * 2 ** 20), 'bad.json: a file has at most 16 MB'],
  ['', 'bad.json: the file is empty'],
  [Buffer.from('"\xe9"', 'latin1'), 'bad.json: line 1, column 2: it is not UTF-8 text'],
  [[walk, { ...walk, given: { gold: [1] } }], 'bad.json: [1].given.gold: expected one entry for each of the 2 seats'],
  [{ ...walk, given: { deck: ['\u001b[2J'] } }, '"\\u001b[2J" is not a space'],
])('a file that cannot be run exits 2 with the place and the cause: %#', (data, cause) => {
  const result = foolsgold('scenario bad.json --json', { 'bad.json': data });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a missing file exits 2', () => {
  expect(foolsgold('scenario none.json')).toMatchObject({ status: 2, stderr: 'none.json: there is no such file\n' });
});

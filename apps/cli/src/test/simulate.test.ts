import { expect, test } from '@jest/globals';
import { foolsgold } from './run.ts';

test('--json prints the figures alone', () => {
  const { status, stdout } = foolsgold('simulate --game dark-cave --players 3 --games 4 --bots steady,random --json');
  const number = expect.any(Number);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    games: 4,
    finished: 4,
    moves: number,
    seconds: number,
    winRate: { steady: number, random: number },
  });
});

test.each([
  ['--game chess --players 2 --games 1', '--game: there is no game "chess"'],
  ['--game dark-cave --players 9 --games 1', '--players: dark-cave is for 2 to 8 players'],
  ['--game dark-cave --players 2 --games 1.5', 'Expected a whole number'],
  ['--game dark-cave --players 2 --games 1 --bots clever', '--bots: there is no bot "clever"'],
  ['--game dark-cave --players 2 --games 1 --options {"vein":1}', 'options.vein'],
  ['--game dark-cave --players 2', "required option '--games <k>'"],
])('simulate %s exits 2 and says why', (flags, cause) => {
  expect(foolsgold(`simulate ${flags}`)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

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

test('progress goes to standard error, and the report names bots, seats, roles and endings', () => {
  const { stdout, stderr } = foolsgold(
    'simulate --game saboteur --players 5 --games 2 --bots sharp,steady --side digger --guesses',
  );
  expect(stderr).toBe('1 of 2 games\n2 of 2 games\n');
  const lines = [
    /^2 of 2 games finished.* \d had no winner\.$/m,
    /^A game took \d+ moves/m,
    /^ {2}5 +[\d.]+%$/m,
    /digger\/sharp .* gold$/m,
    /gold-(not-)?found/,
    /difference/,
    /sharp .* the prior/,
  ];
  for (const line of lines) expect(stdout).toMatch(line);
});

test.each([
  ['--game chess --players 2 --games 1', '--game: there is no game "chess"'],
  ['--game dark-cave --players 9 --games 1', '--players: dark-cave is for 2 to 8 players'],
  ['--game dark-cave --players 2 --games 1.5', 'Expected a whole number'],
  ['--game dark-cave --players 2 --games 1 --bots clever', '--bots: there is no bot "clever"'],
  ['--game dark-cave --players 2 --games 1 --options {"vein":1}', 'options.vein'],
  ['--game dark-cave --players 2 --games 2 --side red', '--side: there is no side "red"; dark-cave has yellow, blue'],
  ['--game dark-cave --players 2 --games 2 --side blue', '--side: name two bots'],
  ['--game dark-cave --players 2 --games 3 --side blue --bots sharp,steady', '--games must be even'],
  ['--game dark-cave --players 2', "required option '--games <k>'"],
])('simulate %s exits 2 and says why', (flags, cause) => {
  expect(foolsgold(`simulate ${flags}`)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

import { expect, test } from '@jest/globals';
import { Echo } from './contender.ts';
import { medians, percentile } from './figures.ts';
import { Crowd, paced, playWhole, share } from './play.ts';

/** A server that spends 7 µs on a move and sends each of five clients 3 bytes, and tables of ten moves. */
function mock(tables: number, told: object = { winners: [0] }) {
  const played: string[] = [];
  const host = { usage: () => Promise.resolve({ cpuMicros: 900 + played.length * 7, bytes: 50 + played.length * 15 }) };
  const moves = Array.from({ length: 10 }, (_, index) => ({ seat: 0, text: `move ${index}` }));
  const sittings = Array.from({ length: tables }, () => ({
    recording: { moves, outcome: { winners: [0] } },
    play: (_: number, text: string) => Promise.resolve(void played.push(text)),
    outcome: () => told,
    close() {},
  }));
  return { host, sittings, played };
}

test('a stretch is charged with what the server used during it, by move and by client', async () => {
  const { host, sittings } = mock(3);
  const crowd = new Crowd(host, sittings);
  await crowd.play(share(0.4));
  expect(await crowd.play(share(1))).toMatchObject({ moves: 18, cpuMicrosPerMove: 7, bytesPerMovePerClient: 3 });
});

test('stretches play each move once, in order, and stop at the end of the game', async () => {
  const { host, sittings, played } = mock(1);
  const crowd = new Crowd(host, sittings);
  for (const stretch of [share(0.3), paced(2, 1), paced(40, 1)]) await crowd.play(stretch);
  expect(played).toEqual(sittings[0].recording.moves.map(({ text }) => text));
});

test('a game that ends otherwise than recorded fails the run', async () => {
  const { host, sittings } = mock(1, { winners: [1] });
  await expect(playWhole(host, sittings)).rejects.toThrow('A game ended differently.');
});

test('a move counts as heard only once every seat has it', async () => {
  const echo = new Echo();
  const heard = echo.next().then(() => 'all');
  for (const seat of [0, 1, 2, 3, 3]) echo.hear(seat);
  expect(await Promise.race([heard, new Promise((resolve) => setImmediate(resolve, 'some'))])).toBe('some');
  echo.hear(4);
  expect(await heard).toBe('all');
});

test('percentiles go by nearest rank, and each figure has its own median', () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([50, 99, 100].map((percent) => percentile(values, percent))).toEqual([100, 198, 200]);
  expect(medians([9, 1, 5].map((cpu) => ({ cpu, bytes: (cpu * 7) % 10 })))).toEqual({ cpu: 5, bytes: 5 });
});

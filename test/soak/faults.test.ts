import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { runLoad } from '../../apps/cli/src/load/run.ts';
import { seededChance } from '../../packages/rules/src/index.ts';
import { findGame } from '../../packages/rules/src/games/index.ts';
import { MAIN, Served } from './served.ts';

const TEN_MINUTES = 600_000;
/** No stand-in may move, or the audit could not tell its moves from doubled ones. */
const PATIENT = { AWAY_SECONDS: '3600' };

let served: Served;
beforeEach(() => void (served = new Served()));
afterEach(() => served.discard());

/** Plays tables, and calls `fault` each time that the count of acknowledged moves passes one of `marks`. */
async function playThrough(tables: number, marks: number[], fault: () => Promise<void>) {
  let moves = 0;
  let isOver = false;
  const plan = {
    url: served.url,
    game: findGame('dark-cave')!,
    players: 4,
    tables,
    pace: 0,
    patienceMs: TEN_MINUTES / 2,
  };
  const load = runLoad({ ...plan, onMove: () => (moves += 1) }).finally(() => (isOver = true));
  let faults = 0;
  for (const mark of marks) {
    while (moves < mark && !isOver) await sleep(1);
    if (isOver) break;
    await fault();
    faults += 1;
  }
  return { ...(await load), faults, unfinished: (await load).faults };
}

const notInfo = () => served.lines.filter((line) => !line.startsWith('{"level":30,'));

test.each([
  [12, 3],
  [50, 20],
])(
  '%i tables finish while the server is killed %i times, with no acknowledged move lost or doubled',
  async (tables, kills) => {
    await served.start(PATIENT);
    // By moves, not by time, so that every kill lands in the thick of play on any machine.
    const chance = seededChance('kills');
    const marks = Array.from({ length: kills }, (_, kill) => kill * 350 + 1 + chance.below(350));
    const result = await playThrough(tables, marks, async () => {
      await served.stop('SIGKILL');
      await served.start(PATIENT);
    });
    process.stdout.write(`${JSON.stringify(result)}\n`);
    expect(result).toMatchObject({ faults: kills, finished: tables, lost: 0, doubled: 0 });
    expect(result.rejoins).toBeGreaterThan(10 * kills);
    expect(notInfo()).toEqual([]);
  },
  TEN_MINUTES,
);

test('SIGTERM ends the server cleanly, and the next one carries on; no .env file is read', async () => {
  writeFileSync(join(served.folder, '.env'), 'LOG_LEVEL=loud\n');
  await served.start(PATIENT);
  const result = await playThrough(5, [100, 300, 500], async () => {
    expect(await served.stop('SIGTERM')).toBe(0);
    await served.start(PATIENT);
  });
  expect(result).toMatchObject({ faults: 3, finished: 5, lost: 0, doubled: 0 });
  expect(notInfo()).toEqual([]);
});

test('when files can grow no more, moves are refused, and none is lost once they can', async () => {
  // The limit is in blocks of 512 or 1024 bytes, by shell. Node ignores the signal, so a write past it fails.
  await served.start(PATIENT, ['sh', '-c', 'ulimit -f 1500 && exec "$@"', 'sh']);
  const result = await playThrough(2, [1], async () => {
    while (!served.lines.some((line) => line.includes('storage failed'))) await sleep(10);
    expect((await fetch(`${served.url}healthz`)).status).toBe(200);
    await served.stop('SIGKILL');
    await served.start(PATIENT);
  });
  expect(result).toMatchObject({ faults: 1, finished: 2, lost: 0, doubled: 0 });
});

test('foolsgold load prints its figures as JSON alone', async () => {
  await served.start();
  const words = ['load', '--url', served.url, '--game', 'dark-cave', '--players', '3', '--tables', '2', '--json'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [MAIN, ...words]);
  expect(JSON.parse(stdout)).toMatchObject({
    finished: 2,
    lost: 0,
    rejoins: 0,
    p50: expect.any(Number),
    p99: expect.any(Number),
  });
  expect(stderr).toBe('');
});

test('a bad setting ends serve with one line', async () => {
  await expect(served.start({ PORT: 'eighty' })).rejects.toThrow('did not start');
  expect(served.lines).toEqual(['PORT must be a whole number from 0 to 65535.']);
  expect(await served.stop('SIGKILL')).toBe(2);
});

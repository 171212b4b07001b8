import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { games } from '@foolsgold/rules/games';
import { readSettings, startServer } from '@foolsgold/server';
import { expect, test } from '@jest/globals';
import { audit } from './audit.ts';
import { percentile, runLoad } from './run.ts';

const told = [
  { seat: 0, number: 0, text: 'a' },
  { seat: 1, number: 0, text: 'b' },
  { seat: 0, number: 1, text: 'c' },
];

test.each([
  [['0 a', '1 b', '0 c'], 0, 0],
  [['0 a', '1 b'], 1, 0],
  [['0 a', '1 b', '1 b', '0 c'], 0, 1],
  [['0 a', '1 x', '0 c'], 1, 1],
])('the log %j has lost %i acknowledged moves, and has %i too many', (log, lost, doubled) => {
  expect(audit(log, told)).toEqual({ lost, doubled });
});

test('percentiles go by nearest rank', () => {
  const values = Array.from({ length: 200 }, (_, index) => index + 1);
  expect([percentile(values, 50), percentile(values, 99), percentile([], 50)]).toEqual([100, 198, 0]);
});

test('a load run plays whole games, says why a table did not, and needs a server', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'foolsgold-'));
  const environment = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: folder, LOG_LEVEL: 'silent', MAX_TABLES: '2' };
  const server = await startServer({ settings: readSettings(environment) });
  const plan = {
    url: server.url,
    game: games[0],
    players: games[0].players.min,
    tables: 3,
    pace: 0,
    patienceMs: 100_000,
  };
  try {
    const result = await runLoad(plan);
    expect(result).toMatchObject({
      finished: 2,
      lost: 0,
      doubled: 0,
      faults: { 'The server has no room for another table.': 1 },
    });
    expect(await (await fetch(`${server.url}metrics`)).text()).toContain(`foolsgold_moves_total ${result.moves}\n`);
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
  await expect(runLoad(plan)).rejects.toThrow("no Fool's Gold server answers");
});

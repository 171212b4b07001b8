import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase, readSettings, startServer } from '@foolsgold/server';
import { afterAll, expect, test } from '@jest/globals';
import { MATCHES_A_PLAYER, stock, TABLES_A_PLAYER } from './stock.ts';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'foolsgold-stock-'));
afterAll(() => rmSync(DATA_DIR, { recursive: true, force: true }));

test("today's server knows a stocked player, with all of their matches and tables", async () => {
  const settings = readSettings({ HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'silent', DATA_DIR });
  const db = await openDatabase(settings, 'server');
  const [{ id, token }] = await stock(db, 100, 1).finally(() => db.close());
  const server = await startServer({ settings });
  const get = async (path: string) =>
    (await fetch(`${server.url}api/${path}`, { headers: { authorization: `Bearer ${token}` } })).json();
  try {
    expect(await get(`players/${id}/matches`)).toHaveProperty('matches.length', MATCHES_A_PLAYER);
    expect(await get('me/tables')).toHaveProperty('tables.length', TABLES_A_PLAYER);
    expect(await get(`players/${id}/statistics`)).toHaveProperty('played', MATCHES_A_PLAYER);
  } finally {
    await server.close();
  }
});

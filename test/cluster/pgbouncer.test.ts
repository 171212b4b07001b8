import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { isPooled, PostgresPool, withConnection } from '../../apps/server/src/db/postgres-pool.ts';
import { openPostgres } from '../../apps/server/src/db/postgres.ts';
import { Store, testStore } from '../../apps/server/src/tables/test/store-suite.ts';
import { shows } from '../../apps/server/src/test/site.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import { dealt, foolsgold, newServer, open, playTurn, postgres, readiness } from './cluster.ts';
import { PgBouncer } from './pgbouncer.ts';

async function behindPooler(mode: Parameters<PgBouncer['start']>[1]) {
  const pooler = new PgBouncer();
  afterwards(() => pooler.discard());
  const direct = await postgres.newDatabase();
  return { direct, pooled: await pooler.start(direct, mode) };
}

describe.each(['session', 'transaction'] as const)('in %s mode', (mode) => {
  testStore(() => {
    const urls = behindPooler(mode);
    return async () => {
      const store = new Store(await openPostgres((await urls).pooled));
      afterwards(() => store.close());
      return store;
    };
  });

  test('only a direct connection asks PostgreSQL to limit its statements', async () => {
    const limits = [];
    for (const url of Object.values(await behindPooler(mode))) {
      const pool = new PostgresPool(url, { isPooled: await withConnection(url, isPooled) });
      limits.push(...(await pool.run('SHOW statement_timeout').finally(() => pool.close())));
    }
    expect(limits).toEqual([{ statement_timeout: '5s' }, { statement_timeout: '0' }]);
  });

  test('only a direct connection keeps a statement prepared', async () => {
    const kept = [];
    for (const url of Object.values(await behindPooler(mode))) {
      const pool = new PostgresPool(url, { isPooled: await withConnection(url, isPooled) });
      const listing = { name: 'listing', sql: 'SELECT name FROM pg_prepared_statements' };
      kept.push(...(await pool.batch([listing]).finally(() => pool.close())));
    }
    expect(kept).toEqual([[{ name: 'listing' }], []]);
  });

  test('a game is stored, backed up and restored, and the commands know whether its server runs', async () => {
    const { direct, pooled } = await behindPooler(mode);
    const server = newServer();
    const [through, past] = [pooled, direct].map((DATABASE_URL) => ({ DATA_DIR: server.folder, DATABASE_URL }));
    const file = join(server.folder, 'backup.sqlite');
    await server.start(through);
    expect(await readiness(server)).toBe('ready');
    const { tickets, tabs } = await dealt(server.url);
    expect(await playTurn(tabs)).toBe('ok');
    expect((await foolsgold(['backup', file], through)).text).toBe('Backed up 1 table and 1 match.\n');
    expect(await playTurn(tabs)).toBe('ok');
    expect((await foolsgold(['tables'], through)).text).toContain('playing  2/2');
    for (const storage of [through, past]) {
      expect((await foolsgold(['restore', file], storage)).text).toContain('Stop them all');
    }

    for (const tab of tabs) tab.close();
    expect(await server.stop('SIGTERM')).toBe(0);
    for (const storage of [past, through]) {
      expect((await foolsgold(['restore', file], storage)).text).toContain('Restored 1 table');
    }
    await server.start(through);
    expect((await shows(open(server.url, tickets[0]))).match!.shared.turn.number).toBe(2);
  });
});

test('in statement mode, which has no transactions, the server says so and does not start', async () => {
  const server = newServer();
  await expect(server.start({ DATABASE_URL: (await behindPooler('statement')).pooled })).rejects.toThrow(
    'did not start',
  );
  expect(server.lines).toEqual([expect.stringMatching(/^Cannot keep tables .*statement pooling mode\.$/)]);
});

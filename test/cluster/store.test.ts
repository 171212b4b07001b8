import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { MIGRATIONS } from '../../apps/server/src/db/migrations/index.ts';
import { openPostgres, type PostgresOptions } from '../../apps/server/src/db/postgres.ts';
import { migrationOf, Store, tableWrite, testStore } from '../../apps/server/src/tables/test/store-suite.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import { PostgresServer } from '../../bench/src/daemons.ts';

const postgres = new PostgresServer();
beforeAll(() => postgres.start());
afterAll(() => postgres.discard());

async function open(url: string, options?: PostgresOptions) {
  const store = new Store(await openPostgres(url, options));
  afterwards(() => store.close());
  return store;
}

testStore(() => {
  const url = postgres.newDatabase();
  return async () => open(await url);
});

test('a migration runs once though processes start together, and is undone whole if it fails', async () => {
  const url = await postgres.newDatabase();
  await expect(open(url, { mayMigrate: false })).rejects.toThrow('start the server of this one first');
  await (await open(url)).write(tableWrite('A', 0));
  const mark = "UPDATE tables SET record = record || '!'";
  await expect(open(url, { migrations: [...MIGRATIONS, migrationOf(mark, 'NOT SQL')] })).rejects.toThrow(
    'syntax error',
  );
  const [store] = await Promise.all([1, 2, 3].map(() => open(url, { migrations: [...MIGRATIONS, migrationOf(mark)] })));
  expect(await store.readTable('A')).toMatchObject({ body: 'body 0!' });
  await expect(open(url)).rejects.toThrow('a newer build wrote it');
});

test('a write whose answer is lost is not called a failure, and one that was never sent is', async () => {
  const url = new URL(await postgres.newDatabase());
  const direct = await open(url.href);
  const port = Number(url.port);
  let [isDeaf, isDeafAtCommit] = [false, false];
  const cable = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.on('error', () => {}).pipe(far);
    near.on('data', (bytes) => (isDeaf ||= isDeafAtCommit && bytes.includes('COMMIT')));
    far.on('error', () => {}).on('data', (bytes) => (isDeaf ? near.destroy() : near.write(bytes)));
    near.on('close', () => far.end());
  });
  await once(cable.listen(0, '127.0.0.1'), 'listening');
  afterwards(() => cable.close());
  url.port = String((cable.address() as AddressInfo).port);
  const store = await open(url.href);
  await store.check();

  isDeafAtCommit = true;
  const chat = { lines: [{ number: 1, text: 'hello' }], dropBefore: 0 };
  await expect(store.write(tableWrite('A', 0, { chat }))).rejects.toMatchObject({ kind: 'unsure' });
  await expect(store.write(tableWrite('B', 0))).rejects.toMatchObject({ kind: 'failed' });
  expect(await direct.listTables('', 5)).toMatchObject([{ code: 'A' }]);
});

import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { withConnection } from '../../apps/server/src/db/postgres-pool.ts';
import { openPostgres } from '../../apps/server/src/db/postgres.ts';
import { openSqlite } from '../../apps/server/src/db/sqlite.ts';
import { Store, tableWrite } from '../../apps/server/src/tables/test/store-suite.ts';
import { afterwards, scratchFolder } from '../../apps/server/src/test/stage.ts';
import { useStrictDisk } from '../../apps/server/src/test/strict-disk.ts';
import { createTable } from '../../packages/protocol/src/client/api.ts';
import { foolsgold, newServer, postgres } from './cluster.ts';

useStrictDisk();
const { backUp, restore } = await import('../../apps/server/src/db/backup/backup.ts');
const { copyIn } = await import('../../apps/server/src/db/backup/postgres-copy.ts');

const REFUSED = { status: 2, text: expect.stringContaining('Stop them all') };

async function open(url: string, isServer = false) {
  const store = new Store(await openPostgres(url, { isServer }));
  afterwards(() => store.close());
  return store;
}

test('after PostgreSQL restarts nothing overwrites it under an idle server, and a killed one is no obstacle', async () => {
  const server = newServer();
  const storage = { DATA_DIR: server.folder, DATABASE_URL: await postgres.newDatabase() };
  const file = join(server.folder, 'backup.sqlite');
  await (await openSqlite(server.folder)).close();
  await server.start(storage);
  await foolsgold(['backup', file], storage);
  const { code } = await createTable(server.url, { name: 'Ann', game: 'dark-cave' });

  for (const words of [['restore', file], ['move-to-postgres']]) {
    await postgres.crash();
    await postgres.start();
    expect(await foolsgold(words, storage)).toMatchObject(REFUSED);
  }
  expect((await foolsgold(['tables'], storage)).text).toContain(code);
  await server.stop('SIGKILL');
  expect((await foolsgold(['restore', file], storage)).text).toContain('Restored 0 tables');
});

test('a server that starts while a restore is being prepared stops it, and one that has closed leaves no trace', async () => {
  const storage = { DATA_DIR: scratchFolder(), DATABASE_URL: await postgres.newDatabase() };
  const file = join(storage.DATA_DIR, 'backup.sqlite');
  // Under another name, only its beats give it away.
  const store = await open(`${storage.DATABASE_URL}?application_name=other`, true);
  await backUp(storage, file);
  await store.write(tableWrite('A', 0));
  await expect(copyIn(file, storage.DATABASE_URL, [])).rejects.toThrow('Stop them all');
  expect(await store.countTables()).toBe(1);
  await store.close();
  expect((await withConnection(storage.DATABASE_URL, (client) => client.query('TABLE probe'))).rows).toEqual([]);
});

test('more rows than one slice go out and in whole, with no file left open; a restore that fails changes nothing', async () => {
  const DATA_DIR = scratchFolder();
  const [from, to] = [await postgres.newDatabase(), await postgres.newDatabase()];
  const [source, target] = [await open(from), await open(to)];
  const log = Array.from({ length: 2000 }, (_, number) => ({ number, text: `move ${number}` }));
  for (const id of ['a', 'B', 'c']) {
    const match = {
      id,
      status: 'over',
      expiresAt: Date.UTC(2040, 0),
      head: id,
      log,
      claims: log.slice(0, 700),
    } as const;
    await source.write(tableWrite(id, 0, { match, expiresAt: match.expiresAt }));
  }
  const file = join(DATA_DIR, 'backup.sqlite');
  await backUp({ DATA_DIR, DATABASE_URL: from }, file);

  await target.write(tableWrite('OLD', 0));
  const alter = (change: string) => withConnection(to, (client) => client.query(`ALTER TABLE claims ${change}`));
  await alter('ADD CONSTRAINT few CHECK (number < 9)');
  await expect(restore({ DATA_DIR, DATABASE_URL: to }, file)).rejects.toThrow('few');
  expect(await target.listTables('', 9)).toMatchObject([{ code: 'OLD' }]);

  await alter('DROP CONSTRAINT few');
  await restore({ DATA_DIR, DATABASE_URL: to }, file);
  expect(await target.listTables('', 9)).toEqual(await source.listTables('', 9));
  for (const id of ['a', 'B', 'c']) expect(await target.readMatch(id)).toEqual(await source.readMatch(id));
});

import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { afterwards, scratchFolder } from '../test/stage.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { DATABASE_FILE, openSqlite, type SqliteOptions } from './sqlite.ts';
import { migrationOf, Store, tableWrite, testStore } from '../tables/test/store-suite.ts';

async function open(folder: string, options?: SqliteOptions) {
  const store = new Store(await openSqlite(folder, options));
  afterwards(() => store.close());
  return store;
}

testStore(() => {
  const folder = scratchFolder();
  return () => open(folder);
});

test('a full database refuses writes, can still be read, and takes writes again when there is room', async () => {
  const store = await open(scratchFolder(), { maxBytes: 1_000_000 });
  const body = 'x'.repeat(70_000);
  const results = await Promise.allSettled([store.write(tableWrite('A', 0, { body }))]);
  for (const code of 'BCDEFGHIKLMNOJ')
    results.push(...(await Promise.allSettled([store.write(tableWrite(code, 0, { body }))])));
  expect(results.at(-1)).toMatchObject({ reason: { kind: 'failed', message: expect.stringContaining('full') } });
  expect(await store.countTables()).toBe(results.filter(({ status }) => status === 'fulfilled').length);
  expect(await store.readTable('A')).toMatchObject({ body });
  await store.expire(100);
  await store.write(tableWrite('J', 0, { body }));
});

test('a migration runs once, keeps the data, and is undone whole if it fails', async () => {
  const folder = scratchFolder();
  await (await open(folder)).write(tableWrite('A', 0));
  const mark = "UPDATE tables SET record = record || '!'";
  await expect(open(folder, { migrations: [...MIGRATIONS, migrationOf(mark, 'NOT SQL')] })).rejects.toThrow(
    'syntax error',
  );
  await open(folder, { migrations: [...MIGRATIONS, migrationOf(mark)] });
  const store = await open(folder, { migrations: [...MIGRATIONS, migrationOf(mark)] });
  expect(await store.readTable('A')).toMatchObject({ body: 'body 0!' });
  await expect(open(folder)).rejects.toThrow('a newer build wrote it');
});

test('writes are flushed through the cache of the drive, also on macOS', async () => {
  const folder = scratchFolder();
  await (await open(folder)).write(tableWrite('A', 0));
  const tell =
    "UPDATE tables SET record = (SELECT fullfsync || ' ' || synchronous FROM pragma_fullfsync, pragma_synchronous)";
  const store = await open(folder, { migrations: [...MIGRATIONS, migrationOf(tell)] });
  expect(await store.readTable('A')).toMatchObject({ body: '1 2' });
});

test('a file that is no database is refused and left alone', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, DATABASE_FILE), 'a diary '.repeat(100));
  await expect(open(folder)).rejects.toThrow('not a database');
  expect(statSync(join(folder, DATABASE_FILE)).size).toBe(800);
});

test('only their owner can read the files', async () => {
  const folder = join(scratchFolder(), 'new', 'data');
  await (await open(folder)).write(tableWrite('A', 0));
  const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o600]);
});

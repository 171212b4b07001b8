// What a release stored must open whole. If a test here fails, add a migration, and leave the samples as they are.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, test } from '@jest/globals';
import { restore } from '../../apps/server/src/admin/index.ts';
import { scratchFolder } from '../../apps/server/src/test/stage.ts';
import { frozen, RELEASES } from '../release/releases.ts';
import { expectTables, serverFor } from '../release/stored.ts';
import { postgresProgram, PostgresServer } from './daemons.ts';

const postgres = new PostgresServer();
beforeAll(() => postgres.start());
afterAll(() => postgres.discard());

describe.each(RELEASES)('of %s', (release) => {
  test('a PostgreSQL database opens with every table, mod and match, and plays on', async () => {
    const DATABASE_URL = await postgres.newDatabase();
    const dump = frozen(release, 'stored/postgres/dump.sql');
    execFileSync(postgresProgram('psql'), ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--file', dump, DATABASE_URL]);
    await expectTables(await serverFor(release, { DATABASE_URL }).start(), release, 'postgres');
  });

  test.each(['sqlite', 'postgres'] as const)('a backup of %s is restored whole into PostgreSQL', async (source) => {
    const storage = { DATA_DIR: scratchFolder(), DATABASE_URL: await postgres.newDatabase() };
    const backup = join(scratchFolder(), 'backup.sqlite');
    cpSync(frozen(release, 'stored', source, 'backup.sqlite'), backup);
    await restore(storage, backup);
    await expectTables(await serverFor(release, { DATABASE_URL: storage.DATABASE_URL }).start(), release, source);
  });
});

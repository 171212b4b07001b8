import { afterEach, expect, jest, test } from '@jest/globals';
import { openSqlite } from '../db/sqlite.ts';
import { scratchFolder } from '../test/stage.ts';
import { serverOf } from './running-server.ts';

afterEach(() => void jest.restoreAllMocks());

test('a command waits for another that has the database open, and does not take it for a server', async () => {
  const DATA_DIR = scratchFolder();
  const other = await openSqlite(DATA_DIR);
  jest.spyOn(performance, 'now').mockReturnValue(0);
  // The first look is made before this returns, and finds the database in use.
  const found = serverOf({ DATA_DIR });
  await other.close();
  expect(await found).toBeUndefined();
});

test('it gives up on a database that stays in use, and says so', async () => {
  const DATA_DIR = scratchFolder();
  const other = await openSqlite(DATA_DIR);
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += 3000));
  await expect(serverOf({ DATA_DIR }).finally(() => other.close())).rejects.toThrow(
    /^No server has said that it serves ".+"\. Its database is in use, perhaps by another command\.$/,
  );
});

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { shows } from '../../apps/server/src/test/site.ts';
import { dealt, foolsgold, newServer, open, playTurn, postgres } from './cluster.ts';

test('a game goes from SQLite to PostgreSQL, through a backup and a restore, and back, and resumes each time', async () => {
  const server = newServer();
  const DATA_DIR = server.folder;
  const storage = { DATA_DIR, DATABASE_URL: await postgres.newDatabase() };
  const file = join(DATA_DIR, 'backup.sqlite');
  await server.start();
  const { tickets, tabs } = await dealt(server.url);
  await tabs[0].send({ type: 'chat', text: "'; -- ⛏ 李" });
  expect(await playTurn(tabs)).toBe('ok');

  /** Expects the game at this turn, with its chat, and plays on. */
  async function resume(settings: Record<string, string>, turn: number) {
    for (const tab of tabs) tab.close();
    await server.start(settings);
    tabs.splice(0, 2, ...tickets.map((ticket) => open(server.url, ticket)));
    const [{ match, chat }] = await Promise.all(tabs.map((tab) => shows(tab)));
    expect([match!.shared.turn.number, chat[0].text, await playTurn(tabs)]).toEqual([turn, "'; -- ⛏ 李", 'ok']);
  }

  expect(await foolsgold(['move-to-postgres'], storage)).toMatchObject({
    status: 2,
    text: expect.stringContaining('Stop it'),
  });
  await server.stop('SIGTERM');
  expect(await foolsgold(['move-to-postgres'], { DATA_DIR })).toMatchObject({
    status: 2,
    text: expect.stringContaining('Set DATABASE_URL'),
  });
  expect(await foolsgold(['move-to-postgres'], storage)).toEqual({ status: 0, text: 'Moved 1 table and 1 match.\n' });
  expect(existsSync(join(DATA_DIR, 'foolsgold.sqlite'))).toBe(true);
  await resume(storage, 2);

  expect(await foolsgold(['backup', file], storage)).toEqual({ status: 0, text: 'Backed up 1 table and 1 match.\n' });
  expect(await playTurn(tabs)).toBe('ok');
  expect(await foolsgold(['restore', file], storage)).toMatchObject({
    status: 2,
    text: expect.stringContaining('Stop them all'),
  });
  await server.stop('SIGTERM');
  expect((await foolsgold(['tables'], storage)).text).toContain('playing  0/2');
  expect((await foolsgold(['restore', file], storage)).text).toContain('The database that was there is now in');
  await resume(storage, 3);

  await server.stop('SIGTERM');
  const aside = readdirSync(DATA_DIR).find((name) => name.startsWith('replaced-'))!;
  expect((await foolsgold(['restore', join(DATA_DIR, aside, 'foolsgold.sqlite')], { DATA_DIR })).status).toBe(0);
  await resume({}, 4);
});

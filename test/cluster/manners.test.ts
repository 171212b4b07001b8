import { expect, test } from '@jest/globals';
import { openDatabase } from '../../apps/server/src/db/open.ts';
import { tablesAvoidedBy } from '../../apps/server/src/players/blocks.ts';
import { closeReport, openReports } from '../../apps/server/src/players/reports.ts';
import { codeOf } from '../../apps/server/src/test/party.ts';
import { becomes, shows } from '../../apps/server/src/test/site.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import type { Command } from '../../packages/protocol/src/index.ts';
import { Agent } from '../people/agent.ts';
import { newServer, open, postgres, redis } from './cluster.ts';

test('blocks, reports, removal and a hand-over on PostgreSQL, asked of the process that does not hold the table', async () => {
  const settings = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
  const [home, other] = [newServer(), newServer()];
  await Promise.all([home, other].map((server) => server.start({ ...settings, AWAY_SECONDS: '3600' })));
  const db = await openDatabase({ ...settings, DATA_DIR: home.folder }, 'command');
  afterwards(() => db.close());
  const [ann, bob, wes] = [Agent.page(other.url), Agent.page(other.url), Agent.page(other.url)];
  const ticket = await ann.open('Ann', { game: 'dark-cave' });
  const { code } = ticket;
  const host = open(home.url, ticket);
  await shows(host);
  const pest = open(other.url, await bob.join(code, 'Bob'));
  const { id } = (await shows(pest)).you;
  const ask = async (command: Command): Promise<string> => codeOf(await host.send(command));
  await ask({ type: 'start' });
  await pest.send({ type: 'chat', text: 'rude' });

  expect(await ask({ type: 'block', id, blocked: true })).toBe('ok');
  expect(host.snapshot!.chat).toEqual([]);
  expect(await tablesAvoidedBy(db, (await bob.me()).id)).toEqual(new Set([code]));
  for (const line of [1, undefined]) expect(await ask({ type: 'report', id, line })).toBe('ok');
  expect(await ask({ type: 'remove', id })).toBe('ok');
  await becomes(pest, 'gone');

  const merged = await Agent.program(other.url, 'Rob');
  await bob.ok('POST', 'devices', { secret: await merged.link(), own: 'merge' });
  expect(await merged.codeOf('POST', `tables/${code}/places`, { name: 'Rob' })).toBe('kept-out');
  expect((await merged.ok('GET', 'me/export')).reports.lines).toEqual([{ name: 'Bob', text: 'rude' }]);
  const first = await openReports(db, null, 1);
  const reports = [...first.reports, ...(await openReports(db, first.next)).reports];
  expect(reports.map(({ kind, player }) => `${kind} ${player?.name}`).sort()).toEqual(['line Rob', 'name Rob']);
  expect(await closeReport(db, reports[0].id, 1)).toBe(true);
  await ann.ok('DELETE', `me/blocks/${(await ann.ok('GET', 'me/blocks')).blocks[0].id}`);

  const taker = open(other.url, await wes.join(code, 'Wes'));
  expect(await ask({ type: 'hand-over', seat: 1, to: (await shows(taker)).you.id })).toBe('ok');
  expect(host.snapshot!.chat).toMatchObject([{ text: 'rude' }]);
  for (const tab of [host, taker]) await tab.send({ type: 'vote-stop', stop: true });
  await shows(host, ({ match }) => match?.result);
  expect((await ann.ok('GET', 'me/export')).matches[0].seats[1]).toMatchObject({ name: 'Bob', handedOver: true });
});

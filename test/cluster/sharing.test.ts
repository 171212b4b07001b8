import { expect, test } from '@jest/globals';
import { codeOf } from '../../apps/server/src/test/party.ts';
import { becomes, shows } from '../../apps/server/src/test/site.ts';
import { enterTable, fetchMatch, lookUpTable } from '../../packages/protocol/src/client/api.ts';
import {
  dealt,
  foolsgold,
  legalMoves,
  metric,
  mover,
  newServer,
  open,
  playTurn,
  postgres,
  readiness,
  redis,
  startCluster,
  until,
} from './cluster.ts';

test('any process answers for any code, and one of them holds the table', async () => {
  const { servers, settings } = await startCluster();
  const [holder, other] = servers;
  const { code, tabs, tickets } = await dealt(holder.url, [holder.url, other.url]);
  expect(await lookUpTable(other.url, code)).toMatchObject({ phase: 'playing', names: ['Ann', 'Bob'] });
  await expect(lookUpTable(other.url, 'BBBBBB')).rejects.toMatchObject({ code: 'no-such-table' });
  await expect(enterTable(other.url, code, { name: 'x'.repeat(99) })).rejects.toMatchObject({ code: 'name-too-long' });
  const watcher = open(other.url, await enterTable(other.url, code, { name: 'Cy' }));
  expect([await playTurn(tabs), await playTurn(tabs)]).toEqual(['ok', 'ok']);
  await shows(watcher, ({ match }) => match!.shared.turn.number === 3);
  expect(await Promise.all(servers.map((server) => metric(server, 'tables_open')))).toEqual([1, 0]);

  // A close code crosses the relay too.
  const second = open(holder.url, tickets[1]);
  await becomes(tabs[1], 'replaced');
  const operator = { ...settings, DATA_DIR: other.folder };
  expect((await foolsgold(['tables'], operator)).text).toContain(`${code}  dark-cave  playing  2/2`);
  expect(await foolsgold(['close', code], operator)).toEqual({ status: 0, text: `Closed ${code}.\n` });
  await Promise.all([tabs[0], second, watcher].map((tab) => becomes(tab, 'gone')));
});

test('a process that was frozen and wakes with a move in hand cannot fork the match', async () => {
  const { servers } = await startCluster();
  const [frozen, other] = servers;
  const { tabs, tickets } = await dealt(frozen.url);
  const stranded = mover(tabs);
  const { seat } = stranded.snapshot!.you;
  const [unheard, made] = legalMoves(stranded);
  frozen.signal('SIGSTOP');
  const answer = stranded.move([unheard]);
  const moved = tickets.map((ticket) => open(other.url, ticket));
  await Promise.all(moved.map((tab) => shows(tab)));
  expect(codeOf(await moved[seat!].move([made]))).toBe('ok');

  frozen.signal('SIGCONT');
  expect(codeOf(await answer)).not.toBe('ok');
  await until(async () => (await readiness(frozen)) === 'ready');
  expect(await metric(frozen, 'tables_open')).toBe(0);
  for (const tab of moved) await tab.send({ type: 'vote-stop', stop: true });
  const { match } = await shows(moved[0], ({ table }) => table.phase === 'over');
  expect((await fetchMatch(frozen.url, match!.id)).log).toEqual([`${seat} ${made}`, 'stop']);
});

test('while Redis or PostgreSQL is down, /readyz says which, no move is lost, and play resumes after', async () => {
  const { servers, settings } = await startCluster();
  const urls = servers.map(({ url }) => url);
  const { code, tabs } = await dealt(urls[0], urls);
  const allSay = (word: string) =>
    Promise.all(servers.map((server) => until(async () => (await readiness(server)) === word)));
  const status = () => foolsgold(['status'], { ...settings, DATA_DIR: servers[0].folder });

  await redis.crash();
  await allSay('cluster-down');
  await Promise.all(tabs.map((tab) => becomes(tab, 'offline')));
  expect(await status()).toMatchObject({ status: 1, text: expect.stringContaining('cannot reach Redis') });
  await expect(lookUpTable(urls[1], code)).rejects.toMatchObject({ code: 'cluster-down' });
  const waiting = playTurn(tabs);
  await redis.start();
  expect(await waiting).toBe('ok');
  await allSay('ready');

  await postgres.crash();
  await allSay('storage-failed');
  expect(await playTurn(tabs)).toBe('storage-failed');
  await postgres.start();
  await allSay('ready');
  expect(await playTurn(tabs)).toBe('ok');
  expect(tabs.map(({ snapshot }) => snapshot!.match!.played)).toEqual([2, 2]);
});

test('a server that cannot reach either says so in one line, with no password', async () => {
  const DATABASE_URL = await postgres.newDatabase();
  const wrong = [
    [
      { DATABASE_URL: `${DATABASE_URL.replace('@', ':hunter2@')}x` },
      /^Cannot keep tables in the PostgreSQL .*does not exist\.$/,
    ],
    [
      { DATABASE_URL, REDIS_URL: DATABASE_URL.replace(/.*@(.*)\/.*/, 'redis://:hunter2@$1') },
      /^Cannot use the Redis of REDIS_URL: /,
    ],
  ] as const;
  for (const [settings, line] of wrong) {
    const server = newServer();
    await expect(server.start(settings)).rejects.toThrow('did not start');
    expect(server.lines).toEqual([expect.stringMatching(line)]);
    expect(server.lines[0]).not.toContain('hunter2');
  }
});

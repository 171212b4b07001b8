import { expect, test } from '@jest/globals';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import { createTable, lookUpTable } from '../../packages/protocol/src/client/api.ts';
import type { Served } from '../soak/served.ts';
import { Cable } from './cable.ts';
import { dealt, metric, newServer, playTurn, postgres, readiness, redis, until } from './cluster.ts';
import { RedisServer } from '../../bench/src/daemons.ts';

/** Whether `away` tells of a new table that stays with `home`. */
async function answersFor(home: Served, away: Served): Promise<boolean> {
  const { code } = await createTable(home.url, { name: 'Ann', game: 'dark-cave' });
  await lookUpTable(home.url, code);
  const held = await metric(away, 'tables_open');
  const { names } = await lookUpTable(away.url, code);
  return names[0] === 'Ann' && (await metric(away, 'tables_open')) === held;
}

/** Two servers with a game between them. Its holder reaches Redis through a cable. */
async function wired() {
  const cable = await Cable.to(redis.url);
  const settings = { DATABASE_URL: await postgres.newDatabase(), AWAY_SECONDS: '3600' };
  const [holder, other] = [newServer(), newServer()];
  await Promise.all([
    holder.start({ ...settings, REDIS_URL: cable.url }),
    other.start({ ...settings, REDIS_URL: redis.url }),
  ]);
  const says = (word: string) => until(async () => (await readiness(holder)) === word);
  const { code, tabs } = await dealt(holder.url, [holder.url, other.url]);

  /** Each process answers for a table that the other holds, and the game goes on. */
  async function expectWhole() {
    await says('ready');
    expect(await playTurn(tabs)).toBe('ok');
    for (const [home, away] of [
      [holder, other],
      [other, holder],
    ]) {
      // A lease that the fault has all but used up may still run out, so this can take a second try.
      await until(() => answersFor(home, away).catch(() => false));
    }
    expect(holder.lines.filter((line) => !/^\{"level":30,|lost touch/.test(line))).toEqual([]);
  }
  return { cable, holder, other, code, says, expectWhole };
}

test('a process outlives a proxy that accepts its connections to Redis and then closes them, or hangs', async () => {
  const { cable, says, expectWhole } = await wired();
  for (const [manner, tries] of [
    ['close', 20],
    ['hang', 4],
  ] as const) {
    const before = cable.accepted;
    cable.manner = manner;
    cable.cut();
    await says('cluster-down');
    await until(async () => (await says('cluster-down'), cable.accepted >= before + tries));
    cable.manner = 'carry';
    await expectWhole();
  }
});

test('a connection to Redis that dies in silence is replaced', async () => {
  const { cable, expectWhole } = await wired();
  for (const which of ['subscriber', 'others', 'all'] as const) {
    const before = cable.accepted;
    cable.silence(which);
    await until(async () => cable.accepted >= before + (which === 'all' ? 2 : 1));
    await expectWhole();
  }
});

test('a process that cannot hear the others is not ready, and leaves its tables to them', async () => {
  const { cable, holder, other, code, says, expectWhole } = await wired();
  cable.manner = 'hang';
  cable.silence('subscriber');
  await says('cluster-down');
  await until(() => lookUpTable(other.url, code).catch(() => undefined));
  await until(async () => (await metric(holder, 'tables_open')) === 0);
  expect([await readiness(holder), await metric(other, 'tables_open')]).toEqual(['cluster-down', 1]);
  cable.manner = 'carry';
  await expectWhole();
});

test('after a failover the subscriber follows, though the old Redis still answers it', async () => {
  const next = new RedisServer();
  afterwards(() => next.discard());
  await next.start();
  const [cable, server] = [await Cable.to(redis.url), newServer()];
  await server.start({ DATABASE_URL: await postgres.newDatabase(), REDIS_URL: cable.url });
  cable.port = Number(new URL(next.url).port);
  cable.silence('others');
  await until(async () => (await readiness(server)) === 'ready' && cable.accepted >= 4);
  expect(await playTurn((await dealt(server.url)).tabs)).toBe('ok');
});

test.each(['close', 'hang'] as const)('a start behind a proxy that will only %s fails in one line', async (manner) => {
  const cable = await Cable.to(redis.url);
  cable.manner = manner;
  const server = newServer();
  const settings = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: cable.url };
  await expect(server.start(settings)).rejects.toThrow('did not start');
  expect(server.lines).toEqual([expect.stringMatching(/^Cannot use the Redis of REDIS_URL: /)]);
  expect(await server.stop('SIGKILL')).toBe(2);
});

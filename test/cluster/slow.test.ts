import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { openDatabase } from '../../apps/server/src/db/open.ts';
import { LEASE_MS, Outbox } from '../../apps/server/src/jobs/outbox.ts';
import { Scheduler, WAKE_LEASE_MS } from '../../apps/server/src/jobs/scheduler.ts';
import { afterwards, Stage } from '../../apps/server/src/test/stage.ts';
import { postgres, redis, until } from './cluster.ts';
import { expectWeeksOfPlay } from './weeks.ts';

const JOBS = Array.from({ length: 200 }, (_, number) => number);

test('five people finish every slow game over weeks, while either process is killed', async () => {
  const settings = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
  await expectWeeksOfPlay(settings, settings);
}, 600_000);

/** Three processes' worth of connections to one database, on one clock. The first is to die with work in hand. */
async function peers() {
  const stage = new Stage();
  const basics = await stage.services({ DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url });
  const dbs = [];
  for (const _ of [1, 2, 3]) dbs.push(await openDatabase(basics.settings, 'server'));
  for (const db of dbs) afterwards(() => db.close());
  return { stage, basics, dbs };
}

test('each event is handled once by one of two processes, also those that a third had taken as it died', async () => {
  const { stage, basics, dbs } = await peers();
  const [lost, handled]: number[][] = [[], []];
  const [doomed, ...living] = dbs.map((db, index) => {
    const outbox = new Outbox(basics, db);
    outbox.subscribe({
      name: 'counter',
      types: ['match-dealt'],
      handle: ({ person }) =>
        index === 0 ? new Promise(() => lost.push(person)) : sleep(1).then(() => void handled.push(person)),
    });
    afterwards(() => outbox.stop());
    return outbox;
  });
  await doomed.store(
    [],
    JOBS.map((person) => ({ type: 'match-dealt', code: '', person, match: '', game: '', at: 0 })),
  );
  doomed.start();
  await until(async () => lost.length > 0);
  await dbs[0].close();
  await doomed.stop();
  for (const outbox of living) outbox.start();
  const left = async () => (await dbs[1].selectFrom('outbox').select('id').execute()).length;
  await until(async () => (await left()) === lost.length);
  await stage.jump(LEASE_MS);
  await until(() => stage.jump(1000).then(async () => (await left()) === 0));
  expect(handled.toSorted((a, b) => a - b)).toEqual(JOBS);
});

test('each table is woken once by one of two processes, also those that a third was waking as it died', async () => {
  const { stage, basics, dbs } = await peers();
  const rows = JOBS.map((code) => ({ code: String(code), revision: 1, expires_at: 0, record: '', due_at: 0 }));
  await dbs[0].insertInto('tables').values(rows).execute();
  const [lost, woken]: number[][] = [[], []];
  new Scheduler(basics, dbs[0]).start((code) => new Promise(() => lost.push(Number(code))));
  await until(async () => lost.length > 0);
  for (const db of dbs.slice(1)) {
    const scheduler = new Scheduler(basics, db);
    scheduler.start(async (code) => woken.push(Number(code)) < 0);
    afterwards(() => scheduler.stop());
  }
  const left = async () =>
    (await dbs[1].selectFrom('tables').select('code').where('due_at', 'is not', null).execute()).length;
  await until(async () => (await left()) === lost.length);
  await stage.jump(WAKE_LEASE_MS);
  await until(() => stage.jump(1000).then(async () => (await left()) === 0));
  expect(woken.toSorted((a, b) => a - b)).toEqual(JOBS);
});

import { ApiError, failure } from '../../../packages/protocol/src/index.ts';
import { expect, test } from '@jest/globals';
import { inParts } from '../../../apps/server/src/db/database.ts';
import { type Wake, WAKE_LEASE_MS, WAKES_AT_ONCE } from '../../../apps/server/src/jobs/scheduler.ts';
import { HOUR, MINUTE } from '../../../apps/server/src/settings/clock.ts';
import { HOME } from '../../../apps/server/src/test/party.ts';
import { slowMatch, storedLog, TURN_MS } from '../../../apps/server/src/test/slow-party.ts';
import { afterwards, Stage } from '../../../apps/server/src/test/stage.ts';

/** Rows that are due after these times, with no table behind them. */
async function sleeping(times: readonly number[]) {
  const stage = new Stage();
  const { db, scheduler } = await stage.services();
  const rows = times.map((ms, code) => ({
    code: `T${code}`,
    revision: 1,
    expires_at: 0,
    record: '',
    due_at: stage.date() + ms,
  }));
  await db.batch(inParts(rows).map((part) => db.insertInto('tables').values(part)));
  const start = (wake: Wake, check?: () => Promise<void>): void => {
    scheduler.start(wake, check);
    afterwards(() => scheduler.stop());
  };
  return { stage, db, start, uptime: scheduler.uptime };
}

test('each table is woken once, on its date', async () => {
  const { stage, start } = await sleeping([HOUR, -MINUTE, MINUTE]);
  const began = stage.date();
  const woken: string[] = [];
  start(async (code) => woken.push(`${code} ${stage.date() - began}`) < 0);
  await stage.pass(2 * HOUR);
  expect(woken).toEqual(['T1 0', `T2 ${MINUTE}`, `T0 ${HOUR}`]);
});

test('two thousand that fall due together are woken a few at a time, the longest overdue first', async () => {
  const { stage, db, start } = await sleeping(Array.from({ length: 2000 }, (_, index) => -index));
  const woken: string[] = [];
  let [awake, most] = [0, 0];
  start(async (code) => {
    woken.push(code);
    most = Math.max(most, (awake += 1));
    await db.check();
    awake -= 1;
    return false;
  });
  await stage.pass(0);
  expect([woken.length, new Set(woken).size, most]).toEqual([2000, 2000, WAKES_AT_ONCE]);
  expect(woken.slice(0, WAKES_AT_ONCE)).toContain('T1999');
});

test.each([
  ['a fault', new Error('broken'), WAKE_LEASE_MS],
  ['a holder that does not answer', new ApiError(failure('offline')), WAKE_LEASE_MS],
  ['a missing mod', new ApiError(failure('mod-missing')), HOUR],
])('after %s a table is woken again later, and the others meanwhile', async (_, error, later) => {
  const { stage, start } = await sleeping([0, 1]);
  const woken: string[] = [];
  start((code) => (woken.push(code) === 1 ? Promise.reject(error) : Promise.resolve(false)));
  await stage.pass(later - 1);
  expect(woken).toEqual(['T0', 'T1']);
  await stage.pass(1);
  expect(woken).toEqual(['T0', 'T1', 'T0']);
});

test('time in which the cluster cannot be reached is an outage, though the database is there', async () => {
  const { stage, start, uptime } = await sleeping([HOUR]);
  const from = stage.date();
  const to = from + 15 * MINUTE;
  const isDown = (): boolean => stage.date() > from && stage.date() < to;
  start(
    () => Promise.resolve(false),
    () => (isDown() ? Promise.reject(new ApiError(failure('cluster-down'))) : Promise.resolve()),
  );
  await stage.pass(16 * MINUTE);
  expect(await uptime.outages()).toEqual([{ from, to }]);
});

test('a table whose record is damaged is reported once, and left to expire', async () => {
  const party = await slowMatch();
  await party.boot();
  await party.services.db.updateTable('tables').set({ record: '{' }).execute();
  await party.stage.pass(2 * TURN_MS);
  expect(party.stage.logged.filter((line) => line.includes('record failed'))).toHaveLength(1);
  expect(await party.services.db.selectFrom('tables').select('due_at').execute()).toEqual([{ due_at: null }]);
});

test('waking counts against no limit, and nothing that it stores against an address', async () => {
  const party = await slowMatch();
  const tickets = [];
  for (let made = 0; made < 3; made++) {
    const ticket = await party.registry.create({ name: 'Ann', game: 'vault', bots: 1, turnHours: 4 }, HOME);
    const { table, id } = await party.registry.redeem(ticket, HOME);
    await table.ask(id, { type: 'start' }, HOME);
    tickets.push(ticket);
  }
  await party.boot({ environment: { OPEN_TABLES_PER_ADDRESS: 1, MAX_OPEN_TABLES: 1 } });
  await party.stage.pass(TURN_MS);
  expect(party.services.limits.storage.of(HOME).isFull).toBe(true);
  for (const ticket of tickets) {
    party.tickets[0] = ticket;
    expect(await storedLog(party)).toEqual(['0 pass', '1 pass']);
  }
});

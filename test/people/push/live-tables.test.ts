import { expect, jest, test } from '@jest/globals';
import { Outbox } from '../../../apps/server/src/jobs/outbox.ts';
import { MINUTE, SECOND } from '../../../apps/server/src/settings/clock.ts';
import { DEAD_LINE_MS, REJOIN_MS } from '../../../apps/server/src/tables/absentees.ts';
import { TableStore } from '../../../apps/server/src/tables/store.ts';
import { shows } from '../../../apps/server/src/test/site.ts';
import { afterwards } from '../../../apps/server/src/test/stage.ts';
import type { Connection } from '../../../packages/protocol/src/client/index.ts';
import { Club } from './club.ts';

async function liveTable(plan: object = {}) {
  const club = await Club.open();
  const table = await club.seat(plan);
  const [ann, bob] = table.tabs;
  const inbox = await club.subscribe(table.agents[1]);
  async function hide(tab: Connection, hidden = true): Promise<void> {
    expect(await tab.send({ type: 'attention', hidden })).toEqual({ ok: true });
    await club.pass();
  }
  async function drop(): Promise<void> {
    bob.close();
    await shows(ann, ({ table }) => !table.seats[1].present);
  }
  /** The server would end a socket that it does not hear from, so each sends something that is refused. */
  async function wait(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= 10 * SECOND) {
      await club.pass(10 * SECOND);
      await Promise.all(table.tabs.map((tab) => tab.send({ type: 'chat', text: '' })));
    }
  }
  return { club, table, ann, bob, inbox, hide, drop, wait };
}

test('a player is told of a deal, a turn and an ending while their page is hidden, and of nothing while it shows', async () => {
  const { club, table, ann, bob, inbox, hide } = await liveTable({ options: { rounds: 7 } });
  await hide(bob);
  await club.deal(table);
  await club.move(ann);
  expect(inbox.messages.at(-1)).toMatchObject({ body: `Table ${table.code}, with Ann.`, waiting: 1 });
  expect(inbox.take()).toEqual(['deal', 'turn']);

  await hide(bob, false);
  await club.move(bob);
  await club.move(ann);
  // He saw this turn begin.
  await hide(bob);
  expect(inbox.take()).toEqual([]);

  for (const tab of [bob, ann, bob, ann]) await club.move(tab);
  expect(inbox.take()).toEqual(['ending', 'turn']);
});

test('moves stay plain appends unless a player is both out of sight and subscribed, and nobody else can tell', async () => {
  const { club, table, ann, bob, inbox, hide } = await liveTable();
  await club.deal(table);
  const spies = [jest.spyOn(TableStore.prototype, 'write'), jest.spyOn(Outbox.prototype, 'store')];
  afterwards(() => spies.forEach((spy) => spy.mockRestore()));
  const seen = bob.snapshot;
  await hide(ann);
  await bob.send({ type: 'attention', hidden: false });
  expect(bob.snapshot).toBe(seen);
  for (const tab of [ann, bob, ann, bob]) await club.move(tab);
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);

  await hide(bob);
  for (const move of ['toss', 'tuck', 'pass']) await club.move(ann, move);
  expect([spies[0].mock.calls.length, inbox.take()]).toEqual([1, ['turn']]);
});

test('a socket that drops counts as hidden, also for a turn that began just before; a reload does not', async () => {
  const { club, table, ann, inbox, drop } = await liveTable();
  await club.deal(table);
  await club.move(ann);
  await drop();
  await club.pass(REJOIN_MS - 1);
  await club.connect(table.tickets[1]);
  await club.pass(REJOIN_MS);
  expect(inbox.take()).toEqual([]);

  for (const expected of [['turn'], []]) {
    const tab = await club.connect(table.tickets[1]);
    await ann.send({ type: 'chat', text: '' });
    tab.close();
    await shows(ann, ({ table }) => !table.seats[1].present);
    await club.pass(REJOIN_MS);
    expect(inbox.take()).toEqual(expected);
  }
});

test('a turn that a player had long had before their eyes is not pushed when they go', async () => {
  const { club, table, ann, inbox, drop, wait } = await liveTable();
  await club.deal(table);
  await club.move(ann);
  await wait(DEAD_LINE_MS + 10 * SECOND);
  await drop();
  await club.pass(REJOIN_MS);
  expect(inbox.take()).toEqual([]);
});

test('a turn that a table is loaded with is not pushed', async () => {
  const { club, table, ann, inbox } = await liveTable();
  await club.deal(table);
  await club.move(ann);
  for (const tab of table.tabs) tab.close();
  await club.restart();
  await club.connect(table.tickets[0]);
  await club.pass(REJOIN_MS);
  expect(inbox.take()).toEqual([]);
});

test('someone who has walked away is told of one turn that a stand-in plays, and then only of the ending', async () => {
  const { club, table, ann, inbox, drop, wait } = await liveTable({ options: { rounds: 7 } });
  await club.deal(table);
  await drop();
  await wait(MINUTE);
  for (let turn = 0; turn < 4; turn++) {
    await club.move(ann);
    await wait(10 * SECOND);
  }
  expect(inbox.take()).toEqual(['ending', 'turn']);
});

test('a turn that has been played is not pushed late', async () => {
  const { club, table, ann, bob, inbox, hide, wait } = await liveTable();
  await club.deal(table);
  await hide(bob);
  inbox.plan.push(503);
  await club.move(ann);
  await club.move(bob);
  await wait(MINUTE);
  expect([inbox.tries.length, await club.queued()]).toEqual([1, []]);
});

test('a window of a few seconds is no turn to be called to', async () => {
  const { club, table, bob, inbox, hide, wait } = await liveTable({ options: { windowMs: 4000, rounds: 6 } });
  await hide(bob);
  await club.deal(table);
  await wait(MINUTE);
  expect(inbox.take()).toEqual(['deal', 'ending']);
});

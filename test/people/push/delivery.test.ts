import { expect, test } from '@jest/globals';
import { ANSWER_MS } from '../../../apps/server/src/notify/sender.ts';
import { HOUR, MINUTE, SECOND } from '../../../apps/server/src/settings/clock.ts';
import { Agent } from '../agent.ts';
import { Club, ROUTE } from './club.ts';
import type { Behaviour } from './stand-in.ts';

/** Ann's first turn, with her push service planning to answer thus. */
async function firstTurn(plan: (club: Club) => Behaviour[]) {
  const club = await Club.open();
  const table = await club.seat({ turnHours: 24 });
  const inbox = await club.subscribe(table.agents[0], { kinds: ['turn'] });
  inbox.plan.push(...plan(club));
  await club.deal(table);
  const subscription = async () => (await table.agents[0].ok('GET', ROUTE)).subscription;
  return { club, table, inbox, subscription };
}

test('a service that fails, cuts the line or hangs is tried again after ever longer waits', async () => {
  const { club, inbox } = await firstTurn(() => [500, 'cut', 'hang', 429]);
  for (const wait of [5 * SECOND, 10 * SECOND, ANSWER_MS + 20 * SECOND, 40 * SECOND]) {
    const before = inbox.tries.length;
    await club.pass(wait - 1);
    expect(inbox.tries).toHaveLength(before);
    await club.pass(1);
    expect(inbox.tries).toHaveLength(before + 1);
  }
  expect([inbox.take(), await club.queued()]).toEqual([['turn'], []]);
  expect(new Set(inbox.tries.map(({ message }) => message.id)).size).toBe(1);
  const metrics = await (await fetch(`${club.url}metrics`)).text();
  expect(metrics).toContain('foolsgold_pushes_total{outcome="failed"} 4');
  expect(club.stage.logged.join()).toContain('"cause":"timeout"');
  expect(club.stage.logged.join()).not.toContain(new URL(inbox.subscription.endpoint).pathname);
});

test.each([
  ['seconds', () => '600'],
  ['a date', (now: number) => new Date(now + 10 * MINUTE).toUTCString()],
])('Retry-After is kept to, in %s', async (_, header) => {
  const { club, inbox } = await firstTurn(({ stage }) => [[429, { 'retry-after': header(stage.date()) }]]);
  await club.pass(10 * MINUTE - 1);
  expect(inbox.take()).toEqual([]);
  await club.pass(1);
  expect(inbox.take()).toEqual(['turn']);
});

test.each([404, 410])('%i ends the subscription', async (status) => {
  const { club, inbox, subscription } = await firstTurn(() => [status]);
  await club.pass(MINUTE);
  expect([inbox.tries.length, await subscription(), await club.queued()]).toEqual([1, null, []]);
});

test.each([403, 413, 302, 307])(
  '%i is neither tried again nor followed, and the subscription stays',
  async (status) => {
    const club = await Club.open();
    const table = await club.seat({ turnHours: 24 });
    const inbox = await club.subscribe(table.agents[0], { kinds: ['turn'] });
    const elsewhere = await club.subscribe(await Agent.program(club.url, 'Cy'));
    inbox.plan.push([status, { location: elsewhere.subscription.endpoint }]);
    await club.deal(table);
    await club.pass(MINUTE);
    expect([inbox.tries.length, elsewhere.tries, await club.queued()]).toEqual([1, [], []]);
    for (const tab of table.tabs) await club.move(tab);
    expect(inbox.take()).toEqual(['turn']);
  },
);

test('a service that hangs delays no move, no other service and no stop, and its push is not lost', async () => {
  // The clock stands still, so anything that waited for the time limit would wait for ever.
  const { club, table, inbox } = await firstTurn(() => ['hang']);
  const other = await club.seat({ turnHours: 24 });
  const elsewhere = await club.subscribe(other.agents[1], {}, club.services[1]);
  await club.move(table.tabs[0], 'toss');
  await club.deal(other);
  await club.move(other.tabs[0]);
  expect([inbox.take(), elsewhere.take()]).toEqual([[], ['deal', 'turn']]);
  await club.restart();
  await club.pass(MINUTE);
  expect(inbox.take()).toEqual(['turn']);
});

test('nothing goes to a service that the operator has since taken off the list', async () => {
  const { club, table, inbox } = await firstTurn(() => [503]);
  await club.restart({ PUSH_SERVICES: club.services[1].host });
  for (const ticket of table.tickets) await club.move(await club.connect(ticket));
  await club.pass(HOUR);
  expect([inbox.tries.length, await club.queued()]).toEqual([1, []]);
});

test('nothing goes to a service whose certificate is not trusted', async () => {
  const { club, inbox } = await firstTurn(() => [503]);
  await club.restart({}, { isTrusting: false });
  await club.pass(MINUTE);
  expect(inbox.tries).toHaveLength(1);
  expect(club.stage.logged.join()).toContain('DEPTH_ZERO_SELF_SIGNED_CERT');
});

import { expect, test } from '@jest/globals';
import { mustChange } from '../../../apps/server/src/db/database.ts';
import type { TableEvent } from '../../../apps/server/src/jobs/events.ts';
import {
  AT_ONCE,
  type Consumer,
  HANDLE_MS,
  LEASE_MS,
  MOST_ATTEMPTS,
  TryLater,
} from '../../../apps/server/src/jobs/outbox.ts';
import { DAY, HOUR, SECOND } from '../../../apps/server/src/settings/clock.ts';
import { afterwards, Stage } from '../../../apps/server/src/test/stage.ts';

const NEVER = new Promise<void>(() => {});

function dealt(person: number): TableEvent {
  return { type: 'match-dealt', code: 'ABCDEF', person, match: 'm', game: 'vault', at: 0 };
}

/** One run of a server on the stage's database, with a consumer for each handler. */
async function run(stage: Stage, ...handlers: Consumer<'match-dealt'>['handle'][]) {
  const { outbox, db } = await stage.services();
  for (const [index, handle] of handlers.entries())
    outbox.subscribe({ name: `c${index}`, types: ['match-dealt'], handle });
  outbox.start();
  afterwards(() => outbox.stop());
  return { outbox, db, left: async () => (await db.selectFrom('outbox').select('id').execute()).length };
}

test('each consumer gets the events of its types, and none whose cause was not stored', async () => {
  const stage = new Stage();
  const heard: string[] = [];
  const hear = (name: string) => async (event: TableEvent) => void heard.push(`${name} ${event.person}`);
  const { outbox, db, left } = await run(stage, hear('a'), hear('b'));
  await outbox.store([], [dealt(1), { ...dealt(2), type: 'match-ended' }]);
  await expect(outbox.store([mustChange(db.deleteFrom('tables'))], [dealt(3)])).rejects.toMatchObject({
    kind: 'conflict',
  });
  await stage.pass(HOUR);
  expect([heard.sort(), await left()]).toEqual([['a 1', 'b 1'], 0]);
});

test('an event that fails is tried after ever longer waits, and given up in the end', async () => {
  const stage = new Stage();
  const tries: number[] = [];
  const { outbox, left } = await run(stage, async () => {
    tries.push(stage.date());
    throw new Error('down');
  });
  await outbox.store([], [dealt(1)]);
  await stage.pass(2 * DAY);
  const waits = tries.slice(1).map((at, index) => (at - tries[index]) / SECOND);
  expect([waits.slice(0, 3), waits.at(-1), tries.length, await left()]).toEqual([[5, 10, 20], 3600, MOST_ATTEMPTS, 0]);
  expect(stage.logged.at(-1)).toContain('gave up on an event');
});

test.each([
  [90_000.5, 90_001],
  [Number.NaN, 5 * SECOND],
  [Infinity, DAY],
])('a consumer that asks for %d ms gets %d, and that is no fault', async (asked, given) => {
  const stage = new Stage();
  const tries: number[] = [];
  const { outbox } = await run(stage, async () => {
    if (tries.push(stage.date()) === 1) throw new TryLater(asked);
  });
  await outbox.store([], [dealt(1)]);
  await stage.pass(DAY);
  expect([tries[1] - tries[0], stage.logged]).toEqual([given, []]);
});

test('an event that hangs holds up no other, and is called off and tried again', async () => {
  const stage = new Stage();
  const signals: AbortSignal[] = [];
  const { outbox, left } = await run(stage, async ({ person }, signal) => {
    if (person === 0 && signals.push(signal) === 1) await NEVER;
  });
  await outbox.store(
    [],
    Array.from({ length: 3 * AT_ONCE }, (_, person) => dealt(person)),
  );
  await stage.pass(HANDLE_MS - 1);
  expect([await left(), signals[0].aborted]).toEqual([1, false]);
  await stage.pass(LEASE_MS);
  expect([await left(), signals[0].aborted]).toEqual([0, true]);
});

test('no more than a few are handled at once, and stopping waits for none of them and loses none', async () => {
  const stage = new Stage();
  let begun = 0;
  const { outbox, left } = await run(stage, () => ((begun += 1), NEVER));
  await outbox.store(
    [],
    Array.from({ length: 3 * AT_ONCE }, (_, person) => dealt(person)),
  );
  await stage.pass(SECOND);
  await outbox.stop();
  expect([begun, await left()]).toEqual([AT_ONCE, 3 * AT_ONCE]);
});

test('what a killed server had taken goes to the next one, and what it had finished does not', async () => {
  const stage = new Stage();
  const first = await run(stage, async ({ person }) => (person === 1 ? NEVER : undefined));
  await first.outbox.store([], [dealt(1), dealt(2)]);
  await stage.pass(0);
  await first.db.close();
  await first.outbox.stop();
  const heard: number[] = [];
  await run(stage, async ({ person }) => void heard.push(person));
  await stage.pass(LEASE_MS);
  expect(heard).toEqual([1]);
});

test('an event that has killed every server that took it is given up unhandled', async () => {
  const stage = new Stage();
  const heard: TableEvent[] = [];
  const { outbox, db, left } = await run(stage, async (event) => void heard.push(event));
  await outbox.store([], [dealt(1)], stage.date() + SECOND);
  await db.updateTable('outbox').set({ attempts: MOST_ATTEMPTS }).execute();
  await stage.pass(SECOND);
  expect([heard, await left()]).toEqual([[], 0]);
});

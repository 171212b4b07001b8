import { expect, test } from '@jest/globals';
import { makeEvent, parseEvent } from '../../../apps/server/src/jobs/events.ts';
import { HOUR, MINUTE, SECOND } from '../../../apps/server/src/settings/clock.ts';
import { Club, ROUTE } from './club.ts';

const SLOW = { turnHours: 24 };

test('each device is told of the deal, of each turn once, and of the ending, in its language and beside an open tab', async () => {
  const club = await Club.open({ PUBLIC_URL: 'https://example.org/cave/' });
  const table = await club.seat({ ...SLOW, options: { rounds: 4 } });
  const [ann, bob] = table.tabs;
  const laptop = await club.subscribe(table.agents[1]);
  const phone = await club.subscribe(await club.otherDevice(table.agents[1]), { language: 'de', kinds: ['turn'] });
  await club.deal(table);
  expect([laptop.take(), phone.take()]).toEqual([['deal'], []]);

  await club.move(ann);
  const { code } = table;
  const turn = { format: 1, id: expect.any(String), kind: 'turn', code, game: 'vault', waiting: 1 };
  expect([...laptop.messages, ...phone.messages]).toEqual([
    { ...turn, language: 'en', title: 'Your turn', body: `Table ${code}, with Ann. A bot plays for you in 24 hours.` },
    {
      ...turn,
      language: 'de',
      title: 'Du bist dran',
      body: `Tisch ${code}, mit Ann. Ein Bot zieht in 24 Stunden für dich.`,
    },
  ]);
  const { headers, token } = phone.tries[0];
  expect([headers.ttl, headers.urgency, token.sub]).toEqual(['86400', 'high', 'https://example.org/cave/']);
  expect(headers.topic).toMatch(/^[\w-]{32}$/);
  expect(headers.topic).not.toBe(laptop.tries[1].headers.topic);
  expect(JSON.stringify(headers)).not.toContain(code);

  // Neither a second tab nor the actions of one turn ring again.
  await club.move(bob, 'toss');
  const second = await club.connect(table.tickets[1]);
  await club.move(second, 'tuck');
  await club.move(second);
  expect([laptop.take(), phone.take()]).toEqual([['turn'], ['turn']]);
  await club.move(ann);
  await club.move(second);
  expect([laptop.take(), phone.take()]).toEqual([['ending', 'turn'], ['turn']]);
  expect(laptop.tries.at(-1)!.message).toMatchObject({ title: 'The game is over', waiting: 0 });
  expect(await club.queued()).toEqual([]);
});

test('a reminder comes once, with nobody connected, and the next player is told when the turn has run out', async () => {
  const club = await Club.open();
  const table = await club.seat(SLOW);
  const [ann, bob] = await Promise.all(table.agents.map((agent) => club.subscribe(agent)));
  await club.deal(table);
  expect([ann.take(), bob.take()]).toEqual([['deal', 'turn'], ['deal']]);
  for (const tab of table.tabs) tab.close();
  await club.restart();
  await club.pass(23 * HOUR);
  expect(ann.messages).toMatchObject([{ kind: 'reminder', body: expect.stringContaining('in 6 hours') }]);
  expect([ann.take(), bob.take()]).toEqual([['reminder'], []]);
  await club.pass(HOUR + MINUTE);
  expect([ann.take(), bob.take()]).toEqual([[], ['turn']]);
});

test('a turn that is given more hours has a second reminder', async () => {
  const club = await Club.open();
  const table = await club.seat({ turnHours: 1 });
  const inbox = await club.subscribe(table.agents[0], { kinds: ['reminder'] });
  await club.deal(table);
  for (const tab of table.tabs) tab.close();
  await club.restart();
  await club.pass(50 * MINUTE);
  const ann = await club.connect(table.tickets[0]);
  await ann.send({ type: 'choose', choices: { turnHours: 2 } });
  ann.close();
  await club.restart();
  await club.pass(100 * MINUTE);
  expect(inbox.take()).toEqual(['reminder', 'reminder']);
});

test('a turn that could not be pushed before an outage is pushed after it, with the time that it has now', async () => {
  const club = await Club.open();
  const table = await club.seat(SLOW);
  const inbox = await club.subscribe(table.agents[0], { kinds: ['turn'] });
  inbox.plan.push(503);
  await club.deal(table);
  for (const tab of table.tabs) tab.close();
  await club.server.close();
  await club.pass(48 * HOUR);
  await club.restart();
  await club.pass(MINUTE);
  expect(inbox.messages).toMatchObject([{ kind: 'turn', body: expect.stringMatching(/in 2[34] hours/) }]);
  expect(Number(inbox.tries.at(-1)!.headers.ttl)).toBeGreaterThan((23 * HOUR) / SECOND);
});

test('at a table that everyone has abandoned, a push says that the game will be stopped', async () => {
  const club = await Club.open();
  const table = await club.seat({ turnHours: 1 });
  const inbox = await club.subscribe(table.agents[0], { kinds: ['turn'] });
  await club.deal(table);
  for (const tab of table.tabs) tab.close();
  await club.restart();
  await club.pass(4 * HOUR + MINUTE);
  expect(inbox.messages.map(({ body }) => body.includes('the game is stopped'))).toEqual([false, false, true]);
});

test('the badge counts every table that waits', async () => {
  const club = await Club.open();
  const first = await club.seat(SLOW);
  const inbox = await club.subscribe(first.agents[0], { kinds: ['turn'] });
  await club.deal(first);
  await club.deal(await club.seat(SLOW, first.agents));
  expect(inbox.messages.map(({ waiting }) => waiting)).toEqual([1, 2]);
});

test('an event or a push that the outbox hands over again is not sent again', async () => {
  const club = await Club.open();
  const table = await club.seat(SLOW);
  const inbox = await club.subscribe(table.agents[0], { kinds: ['turn'] });
  inbox.plan.push(503);
  await club.deal(table);
  const [push] = await club.db.selectFrom('outbox').selectAll().execute();
  const { cause } = parseEvent(push.event) as { cause: Parameters<typeof makeEvent>[0] };
  await club.pass(MINUTE);
  expect(inbox.take()).toEqual(['turn']);

  // As if the server had been killed before it could delete them.
  const event = { ...push, id: 'again', consumer: 'notify', event: makeEvent(cause) };
  await club.db.insertInto('outbox').values([push, event]).execute();
  await club.restart();
  await club.pass(MINUTE);
  expect([inbox.take(), await club.queued()]).toEqual([[], []]);
});

test.each([
  ['has moved', (club: Club, { tabs }) => club.move(tabs[0])],
  ['has paused the table', (_: Club, { tabs }) => tabs[0].send({ type: 'pause', paused: true })],
  ['has left', (_: Club, { tabs }) => tabs[0].send({ type: 'leave' })],
  ['has switched them off', (_: Club, { agents }) => agents[0].ok('DELETE', ROUTE)],
])('a push that is still waiting is dropped once the player %s', async (_, act) => {
  const club = await Club.open();
  const table = await club.seat(SLOW);
  const inbox = await club.subscribe(table.agents[0], { kinds: ['turn'] });
  inbox.plan.push(503);
  await club.deal(table);
  await act(club, table);
  await club.pass(10 * SECOND);
  expect([inbox.tries.length, await club.queued()]).toEqual([1, []]);
});

test.each([
  ['slow', SLOW],
  ['live', {}],
])('at a %s table, hidden moves change neither what is pushed nor when', async (_, plan) => {
  const club = await Club.open();
  async function heard(tucks: number): Promise<unknown[]> {
    const table = await club.seat(plan, 3);
    const inboxes = await Promise.all(table.agents.slice(1).map((agent) => club.subscribe(agent)));
    for (const tab of table.tabs.slice(1)) await tab.send({ type: 'attention', hidden: true });
    await club.pass();
    await club.deal(table);
    const steps: unknown[] = [];
    for (let step = 0; step <= 3; step++) {
      if (step < tucks || step === 3) await club.move(table.tabs[0], step < 3 ? 'tuck' : 'pass');
      await club.pass(SECOND);
      const tries = inboxes.flatMap((inbox) => inbox.tries.splice(0));
      steps.push(tries.map(({ message, headers }) => [{ ...message, id: '' }, headers.ttl, headers['content-length']]));
      expect(tries.map(({ text }) => text).join()).not.toContain('word-');
    }
    return JSON.parse(JSON.stringify(steps).replaceAll(table.code, 'CODE'));
  }
  const plain = await heard(0);
  expect(plain).toMatchObject([{ length: 2 }, [], [], { length: 1 }]);
  expect(await heard(3)).toEqual(plain);
});

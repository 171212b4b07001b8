import { expect, test } from '@jest/globals';
import { play, shows, site } from '../../../apps/server/src/test/site.ts';
import { Agent } from '../agent.ts';

async function botPlayer(url: string): Promise<Agent> {
  const { token } = await new Agent(url).ok('POST', 'players', { name: 'Hal', bot: true });
  return new Agent(url, { authorization: `Bearer ${token}` });
}

test('a declared bot is marked at the table and in the result, as a player or for one place', async () => {
  const here = await site();
  const [hal, ann] = [await botPlayer(here.url), await Agent.program(here.url, 'Ann')];
  const first = await hal.open('Hal', { bot: false });
  const { code } = first;
  const tickets = [first, await ann.join(code, 'Ann'), await new Agent(here.url).join(code, 'Eve', { bot: true })];
  const onlooker = await new Agent(here.url).join(code, 'Owl', { bot: true, watch: true });
  await here.server.close();
  await here.start();

  const tabs = tickets.map((ticket) => here.open(ticket));
  await here.deal(tabs, { options: { rounds: 1 } });
  const { table } = await shows(here.open(onlooker));
  expect(table.seats.map(({ program }) => program)).toEqual([true, undefined, true]);
  expect(table.watchers).toMatchObject([{ name: 'Owl', program: true }]);
  await tabs[2].send({ type: 'leave' });
  await play(tabs[0], 'pass');
  await shows(tabs[0], ({ match }) => match?.result);
  const { matches } = await hal.ok('GET', 'me/export');
  expect(matches[0].seats).toMatchObject([{ takenBy: 'program' }, { takenBy: 'person' }, { takenBy: 'program' }]);
  expect([(await hal.me()).bot, (await ann.me()).bot]).toEqual([true, undefined]);
});

test('a bot never becomes a person, or has the place of one', async () => {
  const here = await site();
  const [hal, ann] = [await botPlayer(here.url), await Agent.program(here.url, 'Ann')];
  expect(await hal.codeOf('PATCH', 'me', { name: 'Hal', bot: false })).toBe('bad-message');
  expect(await hal.codeOf('POST', 'devices', { secret: await ann.link(), own: 'merge' })).toBe('bot-or-person');
  expect(await ann.codeOf('POST', 'devices', { secret: await hal.link(), own: 'merge' })).toBe('bot-or-person');
  expect((await (await hal.anotherDevice()).me()).bot).toBe(true);

  const { code } = await ann.open('Ann');
  expect(await ann.codeOf('POST', `tables/${code}/places`, { name: 'Ann', bot: true })).toBe('bot-or-person');
  const unmarked = await new Agent(here.url).join(code, 'Bob');
  expect((await hal.ok('POST', 'me/places', { tickets: [unmarked] })).places).toEqual([{ code, outcome: 'other' }]);
  await hal.join(code, 'Hal');
  expect(await hal.join(code, 'Hal')).toEqual(await hal.ticket(code));
});

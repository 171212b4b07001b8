import { expect, test } from '@jest/globals';
import { MINUTE } from '../../apps/server/src/settings/clock.ts';
import { play, shows, type Site, site } from '../../apps/server/src/test/site.ts';
import { Agent } from './agent.ts';
import { played, seated } from './seated.ts';

async function twoInPlay() {
  const here = await site({ environment: { AWAY_SECONDS: 86_400 } });
  const people = { Ann: await Agent.program(here.url, 'Ann'), Bob: await Agent.program(here.url, 'Bob') };
  const table = await seated(here, people);
  const turns = (): Promise<boolean[]> =>
    Promise.all(Object.values(people).map(async (agent) => (await agent.tables())[0].yourTurn));
  return { here, people, turns, ...table };
}

async function tablesInMemory(here: Site): Promise<number> {
  return Number(/^foolsgold_tables_open (\d+)/m.exec(await here.metrics())![1]);
}

test('follows a table in memory, and a pause, and shows nothing of a hidden move', async () => {
  const { here, people, tabs, turns } = await twoInPlay();
  expect(await turns()).toEqual([true, false]);
  const before = await people.Bob.tables();
  await here.stage.pass(MINUTE);
  await play(tabs[0], 'tuck');
  expect(await people.Bob.tables()).toEqual(before);
  await play(tabs[0], 'pass');
  expect(await turns()).toEqual([false, true]);
  await tabs[0].send({ type: 'pause', paused: true });
  expect(await turns()).toEqual([false, false]);
});

test('is known of a table that has left memory, without bringing it back, and asking keeps none there', async () => {
  const { here, tabs, turns } = await twoInPlay();
  await play(tabs[0], 'pass');
  tabs[0].close();
  await shows(tabs[1], ({ table }) => !table.seats[0].present);
  tabs[1].close();
  while (await tablesInMemory(here)) {
    expect(await turns()).toEqual([false, true]);
    await here.stage.pass(MINUTE / 3);
  }
  expect([await turns(), await tablesInMemory(here)]).toEqual([[false, true], 0]);
});

test('is right after a server has died with no last write', async () => {
  const { here, people, tabs, turns } = await twoInPlay();
  await play(tabs[0], 'pass');
  here.stage.breakDisk();
  for (const tab of tabs) tab.close();
  await here.server.close();
  here.stage.disk = undefined;
  await here.start();
  // A connection that was kept alive to the old server fails once.
  await Promise.allSettled(Object.values(people).map((agent) => agent.me()));
  expect(await turns()).toEqual([false, true]);
});

test('puts the tables that wait for the player first, however old', async () => {
  const { here, people, code } = await twoInPlay();
  const later = async <Value>(make: () => Promise<Value>): Promise<Value> => {
    here.stage.skew += MINUTE;
    return make();
  };
  const theirs = await later(() => seated(here, { Bob: people.Bob, Ann: people.Ann }));
  const lobby = await later(() => people.Ann.open('Ann'));
  const over = await later(() => played(here, people));
  expect((await people.Ann.tables()).map((table) => [table.code, table.phase, table.yourTurn])).toEqual([
    [code, 'playing', true],
    [theirs.code, 'playing', false],
    [lobby.code, 'lobby', false],
    [over.code, 'over', false],
  ]);
});

import { describe, expect, test } from '@jest/globals';
import { deletePlayer, findPlayers } from '../../apps/server/src/admin/index.ts';
import { rowsOf } from '../../apps/server/src/db/engine.ts';
import { beginDeletionSteps } from '../../apps/server/src/players/deletion.ts';
import { DAY, HOUR, MINUTE } from '../../apps/server/src/settings/clock.ts';
import { becomes, play, shows, type Site, site } from '../../apps/server/src/test/site.ts';
import { fetchMatch } from '../../packages/protocol/src/client/api.ts';
import { logHashOf } from '../../packages/rules/src/index.ts';
import { Agent } from './agent.ts';
import { played, seated } from './seated.ts';

/** Every row of every table, as text. */
async function allStored({ stage }: Site): Promise<string> {
  const { db } = await stage.services();
  const [tables] = await db.batch([{ sql: "select name from sqlite_schema where type = 'table'" }]);
  const rows = await db.batch(rowsOf(tables).map(({ name }) => ({ sql: `select * from ${String(name)}` })));
  await db.close();
  return JSON.stringify(rows);
}

/** Zelda has a finished match that no table shows, one on show, one in play, one that she left, and a place to watch. */
async function busyPlayer() {
  const here = await site({ environment: { AWAY_SECONDS: 86_400 } });
  const [zelda, bob] = [Agent.page(here.url), Agent.page(here.url)];
  const old = await played(here, { Bob: bob, Zelda: zelda });
  await old.tabs[0].send({ type: 'lobby' });
  const over = await played(here, { Zelda: zelda, Bob: bob });
  const live = await seated(here, { Bob: bob, Zelda: zelda }, { rounds: 3 });
  await live.tabs[0].move(['tuck']);
  const left = await seated(here, { Bob: bob, Zelda: zelda });
  const watched = await bob.open('Bob');
  const watching = here.open(await zelda.join(watched.code, 'Zelda the watcher', { watch: true }));
  await shows(watching);
  for (const tab of [live.tabs[1], left.tabs[1], watching]) await tab.send({ type: 'chat', text: 'I live in Hyrule' });
  await live.tabs[0].send({ type: 'chat', text: 'Good for you' });
  await left.tabs[1].send({ type: 'leave' });
  await zelda.link('recovery');
  return { here, zelda, bob, old, over, live, left, id: (await zelda.me()).id };
}

test('the download has all that is theirs, and nothing secret of a match in play or of a way in', async () => {
  const { zelda, old, over, live, left, id } = await busyPlayer();
  await live.tabs[0].send({ type: 'mark', seat: 1, mark: 'foe' });
  await live.tabs[1].send({ type: 'mark', seat: 0, mark: 'friend' });
  const { body, headers } = await zelda.call('GET', 'me/export');
  expect(headers.get('content-disposition')).toMatch(/^attachment; .*foolsgold-player.json/);
  expect(body).toMatchObject({ format: 1, player: { id, name: 'Zelda', devices: [{ current: true }] } });
  const chat = [{ name: 'Zelda', text: 'I live in Hyrule' }];
  expect(body.tables).toHaveLength(5);
  expect(body.tables).toContainEqual(expect.objectContaining({ code: over.code, wins: 1 }));
  expect(body.tables).toContainEqual(
    expect.objectContaining({ code: live.code, name: 'Zelda', seat: 1, marks: ['friend', null], chat }),
  );
  expect(body.tables).toContainEqual(expect.objectContaining({ code: left.code, name: null, chat }));
  expect(new Set(body.matches.map((match: { id: string }) => match.id))).toEqual(new Set([old.match, over.match]));
  expect(body.seatsWithoutResult).toContainEqual({ match: live.match, seat: 1, name: 'Zelda' });

  const text = JSON.stringify(body);
  for (const secret of [...zelda.secrets, 'word-', 'tuck"', 'tucked', 'foe', 'seed', '"key"', 'Good for you'])
    expect(text).not.toContain(secret);
});

describe('deleting a player', () => {
  test('leaves no trace of them, while replays still verify and a match in play goes on', async () => {
    const { here, zelda, old, over, live, left, id } = await busyPlayer();
    const before = await Promise.all([old, over].map(({ match }) => fetchMatch(here.url, match)));
    const { logHash } = over.tabs[1].snapshot!.match!.result!;
    await zelda.ok('DELETE', 'me');

    expect(zelda.cookies.size).toBe(0);
    expect(await allStored(here)).not.toMatch(new RegExp(`Zelda|Hyrule|${id}`));
    const after = await Promise.all([old, over].map(({ match }) => fetchMatch(here.url, match)));
    expect(after).toEqual([
      { ...before[0], names: ['Bob', 'Anonymous'] },
      { ...before[1], names: ['Anonymous', 'Bob'] },
    ]);
    expect(logHashOf(after[1])).toBe(logHash);

    await becomes(live.tabs[1], 'gone');
    for (const tab of [over.tabs[1], live.tabs[0], left.tabs[0]]) {
      const snapshot = await shows(tab, ({ match }) => match!.names.includes('Anonymous'));
      expect(JSON.stringify(snapshot)).not.toMatch(/Zelda|Hyrule/);
    }
    const [tab] = live.tabs;
    await tab.send({ type: 'chat', text: 'Hello?' });
    expect(tab.snapshot!.chat.map(({ text }) => text)).toEqual(['…', 'Good for you', 'Hello?']);
    expect(tab.snapshot!.match!.own).toMatchObject({ tucked: 1 });
    await play(tab, 'pass');
    await here.stage.pass(MINUTE);
    await play(tab, 'pass');
    expect((await fetchMatch(here.url, live.match)).names).toEqual(['Bob', 'Anonymous']);
    expect(here.stage.logged.join()).not.toContain('failed');
  });

  test('finds what they said on an earlier visit, though their other visits are forgotten', async () => {
    const here = await site();
    const zelda = Agent.page(here.url);
    const { code } = await Agent.page(here.url).open('Bob');
    for (let visit = 0; visit < 5; visit++) {
      const tab = here.open(await zelda.join(code, 'Zelda'));
      await shows(tab);
      if (visit === 1) await tab.send({ type: 'chat', text: 'I live in Hyrule' });
      await tab.send({ type: 'leave' });
    }
    const { tables } = await zelda.ok('GET', 'me/export');
    expect(tables.map(({ chat }: { chat: object[] }) => chat.length).sort()).toEqual([0, 1]);
    await zelda.ok('DELETE', 'me');
    expect(await allStored(here)).not.toMatch(/Zelda|Hyrule/);
  });

  test('reaches the matches of a second place that a merge has left them at a table', async () => {
    const here = await site();
    const [phone, laptop] = [Agent.page(here.url), Agent.page(here.url)];
    const bobs = await Agent.page(here.url).open('Bob');
    const tabs = [bobs, await phone.join(bobs.code, 'Zelda')].map((ticket) => here.open(ticket));
    await laptop.join(bobs.code, 'Zelda the watcher', { watch: true });
    await phone.ok('POST', 'devices', { secret: await laptop.link(), own: 'merge' });
    await here.deal(tabs, { options: {} });
    expect((await laptop.ok('GET', 'me/export')).seatsWithoutResult).toMatchObject([{ seat: 1, name: 'Zelda' }]);
    await laptop.ok('DELETE', 'me');
    expect(await allStored(here)).not.toContain('Zelda');
  });

  test('is finished by the next server if it was cut short', async () => {
    const { here, id } = await busyPlayer();
    await here.server.close();
    const { db } = await here.stage.services();
    await db.batch(beginDeletionSteps(db, id, here.stage.date()));
    await here.start();
    expect(await allStored(here)).toMatch(/Zelda/);
    await here.stage.pass(MINUTE);
    expect(await allStored(here)).not.toMatch(new RegExp(`Zelda|Hyrule|${id}`));
  });

  test('needs no running server, and they leave their tables when one next loads them', async () => {
    const { here, zelda, live, id } = await busyPlayer();
    const storage = { DATA_DIR: here.stage.folder };
    await here.server.close();
    expect((await findPlayers(storage, 'THE WATCH')).map((player) => player.id)).toEqual([id]);
    expect((await findPlayers(storage, live.code)).map(({ name }) => name).sort()).toEqual(['Bob', 'Zelda']);
    expect([await deletePlayer(storage, id), await deletePlayer(storage, id)]).toEqual([true, false]);
    expect(await allStored(here)).not.toMatch(new RegExp(`Zelda|Hyrule|${id}`));

    await here.start();
    await becomes(live.tabs[1], 'gone');
    const { table } = await shows(live.tabs[0], (now) => now.table.seats[1].bot);
    expect([table.seats[1].name, table.phase]).toEqual(['Anonymous', 'playing']);
    expect(await zelda.me()).toBeNull();
  });

  test('does not hold up a slow table at which it was their turn, though nobody is there', async () => {
    const here = await site();
    const [zelda, bob] = [Agent.page(here.url), Agent.page(here.url)];
    const { tabs } = await seated(here, { Zelda: zelda, Bob: bob });
    await tabs[0].send({ type: 'choose', choices: { turnHours: 24 } });
    for (const tab of tabs) tab.close();
    expect(await zelda.tables()).toMatchObject([{ yourTurn: true, dueAt: '2030-01-02T00:00:00.000Z' }]);
    await zelda.ok('DELETE', 'me');
    await here.stage.pass(MINUTE);
    expect(await bob.tables()).toMatchObject([{ yourTurn: true, names: ['Bob'], bots: 1 }]);
  });

  test('can be the operator’s doing, through a running server', async () => {
    const here = await site();
    const zelda = Agent.page(here.url);
    const tab = here.open(await zelda.open('Zelda'));
    await shows(tab);
    const { id } = await zelda.me();
    expect((await fetch(`${here.url}operator/players/${id}`, { method: 'DELETE' })).status).toBe(403);
    expect(await deletePlayer({ DATA_DIR: here.stage.folder }, id)).toBe(true);
    await becomes(tab, 'gone');
    expect(await allStored(here)).not.toContain('Zelda');
  });
});

test('players expire: soon if they never played, late if they did or can come back, and never at a table', async () => {
  const environment = { NEW_PLAYER_DAYS: 2, PLAYER_DAYS: 10, TABLE_DAYS: 20, LOBBY_DAYS: 1 };
  const here = await site({ environment });
  const names = ['Idle', 'Regular', 'Careful', 'Past', 'Seated'];
  const [, regular, careful, past, atTable] = await Promise.all(names.map((name) => Agent.program(here.url, name)));
  await careful.link('recovery');
  const { tabs } = await played(here, { Past: past, Seated: atTable });
  await tabs[0].send({ type: 'leave' });
  for (const tab of tabs) tab.close();
  const leftAfter = async (days: number): Promise<string[]> => {
    here.stage.skew += days * DAY;
    await here.stage.pass(HOUR);
    return (await findPlayers({ DATA_DIR: here.stage.folder })).map(({ name }) => name).sort();
  };

  expect(await leftAfter(1)).toHaveLength(5);
  await regular.me();
  expect(await leftAfter(1)).toEqual(['Careful', 'Past', 'Regular', 'Seated']);
  expect(await leftAfter(7)).toEqual(['Careful', 'Past', 'Seated']);
  expect(await leftAfter(1)).toEqual(['Seated']);
  expect(await leftAfter(9)).toEqual(['Seated']);
  await leftAfter(2);
  expect(await leftAfter(1)).toEqual([]);
  expect(await regular.codeOf('GET', 'me')).toBe('no-player');
});

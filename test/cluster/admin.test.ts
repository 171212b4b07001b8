import { expect, test } from '@jest/globals';
import { becomes, shows } from '../../apps/server/src/test/site.ts';
import { command, newMember, newModerator, newOperator } from '../people/staff.ts';
import { newServer, open, postgres, redis } from './cluster.ts';

test('the admin page on PostgreSQL, asked of the process that does not hold the table', async () => {
  const settings = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url, MEMBERS_ONLY: 'on' };
  const [home, other] = [newServer(), newServer()];
  await Promise.all([home, other].map((server) => server.start(settings)));
  const [olga, mo] = [await newOperator(other.url, home.folder), await newModerator(other.url, home.folder)];
  const [ann, bob] = [await newMember(home.url, other.folder, 'Ann'), await newMember(home.url, other.folder, 'Bob')];
  const act = (wanted: object) => mo.ok('POST', 'admin/acts', wanted);
  const first = await ann.open('Ann', { game: 'dark-cave', bots: 2 });
  const tabs = [open(home.url, first), open(home.url, await bob.join(first.code, 'Bob'))];
  await Promise.all(tabs.map((tab) => shows(tab)));

  await act({ type: 'stop-deals' });
  await act({ type: 'announce', text: 'Soon', minutes: 5 });
  expect(await tabs[0].send({ type: 'start' })).toMatchObject({ code: 'deals-stopped' });
  expect(await ann.ok('GET', 'club')).toMatchObject({ announcement: { text: 'Soon' } });
  await act({ type: 'allow-deals' });
  expect(await tabs[0].send({ type: 'start' })).toEqual({ ok: true });
  const overview = await mo.ok('GET', 'admin/overview');
  expect(overview).toMatchObject({
    counts: { online: 2, playing: 1, members: 4, outside: 0, reports: 0 },
    busy: [{ code: null, people: ['Ann', 'Bob'].map((name) => ({ name, isOnline: true })) }],
    health: { database: 'postgres', processes: [{ sockets: 0 }, { sockets: 2 }] },
  });
  for (const tab of tabs) await tab.send({ type: 'vote-stop', stop: true });
  await shows(tabs[0], ({ match }) => match?.result);
  expect((await mo.ok('GET', 'admin/overview')).days.filter(({ count }) => count === 1)).toHaveLength(1);

  const [found] = (await mo.ok('GET', 'admin/players?search=BO')).items;
  expect(found).toMatchObject({ name: 'Bob', invitation: { isOpen: false } });
  await act({ type: 'rename', player: found.id, name: 'Robert' });
  await shows(tabs[0], ({ match }) => match!.names.includes('Robert'));
  expect(await tabs[1].send({ type: 'rename', name: 'Bob' })).toMatchObject({ code: 'name-forced' });
  await act({ type: 'ban', player: found.id });
  await becomes(tabs[1], 'gone');
  expect(await bob.codeOf('GET', 'me/tables')).toBe('banned');
  expect(await command(home.folder, { type: 'admit-all' })).toEqual({ count: 1 });
  await olga.ok('POST', 'devices', { secret: await ann.link(), own: 'merge' });
  expect((await ann.ok('GET', 'club')).staff).toBeNull();

  for (const list of ['tables?search=ann', 'matches', 'invitations', 'log'])
    expect((await mo.ok('GET', `admin/${list}`)).items).not.toEqual([]);
  await act({ type: 'close-table', table: overview.busy[0].handle });
  await becomes(tabs[0], 'gone');
  const headers = { cookie: [...(await newOperator(other.url, other.folder)).cookies][0].join('=') };
  const backup = await (await fetch(`${other.url}api/admin/backup`, { method: 'POST', headers })).text();
  expect([backup.startsWith('SQLite format 3'), backup.includes('Robert')]).toEqual([true, true]);
  expect([...home.lines, ...other.lines].join()).not.toContain('failed');
});

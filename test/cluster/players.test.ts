import { expect, test } from '@jest/globals';
import { withConnection } from '../../apps/server/src/db/postgres-pool.ts';
import { becomes, shows } from '../../apps/server/src/test/site.ts';
import { fetchMatch } from '../../packages/protocol/src/client/api.ts';
import { Agent } from '../people/agent.ts';
import { Authenticator } from '../people/authenticator.ts';
import { foolsgold, mover, newServer, open, playTurn, postgres, redis, until } from './cluster.ts';

const PAGE = 'https://example.org/cave/';

test('a player on PostgreSQL, with every request made to the process that does not hold their table', async () => {
  const settings = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url, PUBLIC_URL: PAGE };
  const [home, other] = [newServer(), newServer()];
  await Promise.all([home, other].map((server) => server.start({ ...settings, AWAY_SECONDS: '3600' })));
  const browser = (): Agent => Agent.page(other.url, PAGE);
  const [ann, bob] = [browser(), browser()];
  const first = await ann.open('Zelda', { game: 'dark-cave' });
  const { code } = first;
  const tabs = [open(home.url, first)];
  await shows(tabs[0]);
  const released = await new Agent(other.url).join(code, 'Bob');
  await bob.ok('POST', 'me/places', { tickets: [released] });
  expect(await bob.join(code, 'Bob')).toEqual(await bob.ticket(code));
  tabs.push(open(other.url, released));
  await shows(tabs[1]);
  await tabs[0].send({ type: 'start' });
  await Promise.all(tabs.map((tab) => shows(tab, ({ match }) => match)));
  await tabs[0].send({ type: 'chat', text: 'I live in Hyrule' });
  await playTurn(tabs);
  const turns = await Promise.all([ann, bob].map(async (agent) => (await agent.tables())[0].yourTurn));
  expect(turns).toEqual(tabs.map((tab) => tab === mover(tabs)));

  // Each challenge is given by one process and checked by the other.
  const key = new Authenticator(PAGE);
  const atHome = Object.assign(Agent.page(home.url, PAGE), { cookies: ann.cookies });
  await ann.ok('POST', 'me/passkeys', { response: key.create(await atHome.ok('POST', 'me/passkeys/options', {})) });
  const phone = browser();
  await phone.open('Stray', { game: 'dark-cave' });
  await phone.ok('POST', 'devices', {
    passkey: key.get(await atHome.ok('POST', 'passkeys/options', {})),
    own: 'merge',
  });
  expect(await ann.tables()).toHaveLength(2);
  const secret = await phone.link();
  const rivals = [browser(), Agent.page(home.url, PAGE)].map((page) => page.codeOf('POST', 'devices', { secret }));
  expect((await Promise.all(rivals)).sort()).toEqual(['bad-link', 'ok']);
  expect(await browser().codeOf('POST', 'devices', { secret: await phone.link('recovery') })).toBe('ok');

  await phone.ok('DELETE', `me/devices/${await ann.deviceId()}`);
  await becomes(tabs[0], 'gone');
  tabs[0] = open(other.url, await phone.ticket(code));
  const { match } = await shows(tabs[0]);
  for (const tab of tabs) await tab.send({ type: 'vote-stop', stop: true });
  await shows(tabs[1], (now) => now.match!.result);
  const download = await phone.ok('GET', 'me/export');
  expect(download.matches).toMatchObject([{ id: match!.id }]);

  const command = (...words: string[]) => foolsgold(words, { ...settings, DATA_DIR: other.folder });
  expect((await command('players', 'zel')).text).toMatch(new RegExp(`${download.player.id} .* Zelda .*${code}`));
  expect(await command('delete-player', download.player.id)).toMatchObject({ status: 0 });
  await becomes(tabs[0], 'gone');
  const after = await shows(tabs[1], (now) => now.match!.names[0] === 'Anonymous');
  expect(JSON.stringify(after)).not.toMatch(/Zelda|Hyrule/);
  expect((await fetchMatch(other.url, match!.id)).names).toEqual(['Anonymous', 'Bob']);
  expect(await command('delete-player', download.player.id)).toMatchObject({ status: 1 });
  expect(JSON.parse((await command('players', '--json')).text).players).toMatchObject([{ name: 'Bob' }]);

  const logged = [...home.lines, ...other.lines].join();
  expect(logged).toContain('player deleted');
  expect(logged).not.toContain('failed');
  for (const token of [ann, bob, phone].flatMap(({ secrets }) => secrets)) expect(logged).not.toContain(token);
});

test('on PostgreSQL, players expire by what they have, and are deleted with no server running', async () => {
  const DATABASE_URL = await postgres.newDatabase();
  const server = newServer();
  await server.start({ DATABASE_URL });
  const [, careful, seated] = await Promise.all(
    ['Idle', 'Careful', 'Seated'].map((name) => Agent.program(server.url, name)),
  );
  await careful.link('recovery');
  await seated.open('Seated', { game: 'dark-cave' });
  const { id } = await seated.me();
  await server.stop('SIGTERM');
  const column = async (sql: string): Promise<unknown[]> =>
    (await withConnection(DATABASE_URL, (client) => client.query({ text: sql, rowMode: 'array' }))).rows.flat();
  await column('update players set expires_at = 0, seen_at = seen_at - 30::bigint * 86400000');

  await server.start({ DATABASE_URL });
  await until(async () => (await column('select id from players where expires_at = 0')).length === 0);
  await server.stop('SIGTERM');
  expect(await column('select name from players order by name')).toEqual(['Careful', 'Seated']);
  expect(await foolsgold(['delete-player', id], { DATABASE_URL, DATA_DIR: server.folder })).toMatchObject({
    status: 0,
  });
  expect(await column('select name from players')).toEqual(['Careful']);
  expect((await column('select record from tables')).join()).toMatch(/^(?!.*Seated).*Anonymous/);
});

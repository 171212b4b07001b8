import { once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import type { Database } from '../../../apps/server/src/db/database.ts';
import { openSqlite } from '../../../apps/server/src/db/sqlite.ts';
import { parseEvent } from '../../../apps/server/src/jobs/events.ts';
import { CONNECTING_MS } from '../../../apps/server/src/lobby/seat-finder.ts';
import { UNATTENDED_MS } from '../../../apps/server/src/lobby/table-list.ts';
import { QUIET_MS, ROUND_MS } from '../../../apps/server/src/lobby/watchers.ts';
import { startServer } from '../../../apps/server/src/server.ts';
import { HOUR, MINUTE } from '../../../apps/server/src/settings/clock.ts';
import { TableRegistry } from '../../../apps/server/src/tables/registry.ts';
import { ENTROPY_WAIT_MS } from '../../../apps/server/src/tables/table.ts';
import { codeOf } from '../../../apps/server/src/test/party.ts';
import { play, shows, site, type Site } from '../../../apps/server/src/test/site.ts';
import { afterwards, scratchFolder, Stage } from '../../../apps/server/src/test/stage.ts';
import type { Connection, Ticket } from '../../../packages/protocol/src/client/index.ts';
import type { Choices, Command, ListedTable, TableListPage } from '../../../packages/protocol/src/index.ts';
import { Agent } from '../agent.ts';
import { ListWatcher } from './list-watcher.ts';

const LISTED = { listed: true };
const codesOf = (tables: readonly { code: string }[]): string[] => tables.map(({ code }) => code);
const listAt = async (home: Site): Promise<ListedTable[]> => (await new Agent(home.url).ok('GET', 'tables')).tables;
const choose = async (tab: Connection, choices: Partial<Choices>) =>
  codeOf(await tab.send({ type: 'choose', choices }));
const seek = (agent: Agent, name: string, more = {}): Promise<Ticket> =>
  agent.ok('POST', 'seats', { name, game: 'vault', ...more });

/** A table whose host is connected. */
async function hosted(home: Site, table: object = LISTED, host = new Agent(home.url)) {
  const ticket = await host.open('Ann', table);
  const tab = home.open(ticket);
  await shows(tab);
  return { code: ticket.code, tab };
}

async function databaseOf(home: Site): Promise<Database> {
  const db = await openSqlite(home.stage.folder);
  afterwards(() => db.close());
  return db;
}

describe('the list', () => {
  test('has a table only while its host lists it, unlocked, and tells nothing but its public facts', async () => {
    const home = await site();
    const { code, tab } = await hosted(home, { bots: 1 });
    const guest = home.open(await new Agent(home.url).join(code, 'Bob'));
    await shows(guest);
    expect(await choose(guest, LISTED)).toBe('host-only');
    expect(await new Agent(home.url).ok('GET', 'tables')).toEqual({ tables: [], next: null });

    await choose(tab, LISTED);
    await shows(guest, ({ table }) => table.listed);
    const facts = { code, game: 'vault', bots: 1, host: 'Ann' };
    expect(await listAt(home)).toEqual([{ ...facts, phase: 'lobby', seats: 4, free: 1 }]);
    await home.deal([tab, guest]);
    expect(await listAt(home)).toEqual([{ ...facts, phase: 'playing', seats: 3, free: 0 }]);

    const counts = [];
    for (const choices of [{ locked: true }, { locked: false }, { listed: false }]) {
      await choose(tab, choices);
      counts.push((await listAt(home)).length);
    }
    expect(counts).toEqual([0, 1, 0]);
  });

  test('drops a live table that nobody is at and any that all have left, and keeps a slow one through a restart', async () => {
    const home = await site();
    const attended = await hosted(home);
    const deserted = await new Agent(home.url).open('Bob', LISTED);
    const slow = await new Agent(home.url).open('Cy', { ...LISTED, turnHours: 24 });
    await (await hosted(home, { ...LISTED, turnHours: 24 })).tab.send({ type: 'leave' });
    expect(codesOf(await listAt(home)).sort()).toEqual(codesOf([attended, deserted, slow]).sort());
    home.stage.skew += UNATTENDED_MS;
    expect(codesOf(await listAt(home))).toEqual([attended.code, slow.code]);
    attended.tab.close();
    await home.server.close();
    home.stage.skew += 24 * HOUR;
    await home.start();
    expect(await listAt(home)).toMatchObject([{ code: slow.code, turnHours: 24, free: 3 }]);
  });

  test('takes only so many slow tables a day from one address, however they come to be listed', async () => {
    const home = await site({ environment: { SLOW_LISTINGS_PER_DAY: 2 } });
    const SLOW = { turnHours: 24 };
    const first = await hosted(home, { ...LISTED, ...SLOW });
    const [live, unlisted] = [await hosted(home), await hosted(home, SLOW)];
    expect([await choose(live.tab, SLOW), await choose(live.tab, { turnHours: 48 })]).toEqual(['ok', 'ok']);
    await choose(first.tab, { listed: false });
    const refused = [
      await new Agent(home.url).codeOf('POST', 'tables', { name: 'Ann', game: 'vault', ...LISTED, ...SLOW }),
      await choose(unlisted.tab, LISTED),
      await choose(first.tab, LISTED),
      await choose((await hosted(home)).tab, SLOW),
    ];
    expect(refused).toEqual(Array(4).fill('too-many-listings'));
    expect(codesOf((await listAt(home)).filter(({ turnHours }) => turnHours))).toEqual([live.code]);
  });

  test('comes in pages that skip and repeat nothing, with free live seats first, and refuses a bad query', async () => {
    const home = await site();
    const agent = new Agent(home.url);
    const opened = [];
    for (const table of [{ bots: 3 }, { turnHours: 1 }, {}, {}, { game: 'dark-cave' }]) {
      opened.push((await agent.open('Ann', { ...LISTED, ...table })).code);
      home.stage.skew += 1;
    }
    const [full, slow, ...live] = opened;
    const seen = [];
    for (let after: string | null = ''; after !== null;) {
      const page: TableListPage = await agent.ok('GET', `tables?limit=2${after && `&after=${after}`}`);
      seen.push(codesOf(page.tables));
      after = page.next;
    }
    expect(seen).toEqual([live.slice(0, 2), [live[2], slow], [full]]);
    expect(codesOf((await agent.ok('GET', 'tables?game=dark-cave')).tables)).toEqual([live[2]]);
    for (const query of ['limit=0', 'limit=101', 'after=x', 'game=a&game=b'])
      expect(await agent.codeOf('GET', `tables?${query}`)).toBe('bad-message');
  });

  test('is read once a round for all its watchers, sent only when it changes, and not read once they have gone', async () => {
    const home = await site();
    await home.server.close();
    const services = await home.stage.services({ PORT: 0, SOCKETS_PER_ADDRESS: 3 });
    const server = await startServer(services);
    afterwards(() => server.close());
    const batch = jest.spyOn(services.db.engine, 'batch');
    const readings = () => batch.mock.calls.filter(([[{ sql }]]) => sql.includes('"listed_until" >')).length;
    const watchers = await Promise.all([1, 2, 3].map(() => ListWatcher.open(server.url)));
    expect((await ListWatcher.open(server.url)).response.statusCode).toBe(429);

    await new Agent(server.url).open('Private');
    const { code } = await new Agent(server.url).open('Ann', LISTED);
    const before = readings();
    await home.stage.pass(QUIET_MS + ROUND_MS);
    expect(readings() - before).toBe(QUIET_MS / ROUND_MS + 1);
    for (const watcher of watchers) {
      await watcher.until(() => watcher.beats > 0);
      expect(watcher.pages.map(({ tables }) => codesOf(tables))).toEqual([[], [code]]);
      watcher.response.destroy();
    }

    while (!(await (await fetch(`${server.url}metrics`)).text()).includes('foolsgold_list_watchers 0'));
    const last = readings();
    await home.stage.pass(MINUTE);
    expect(readings()).toBe(last);
    const { response } = await ListWatcher.open(server.url);
    await Promise.all([once(response, 'end'), server.close()]);
  });

  test('switched off, it makes every table and every history private', async () => {
    const environment = { TABLE_LIST: 'on' };
    const home = await site({ environment });
    const ann = await Agent.program(home.url, 'Ann');
    const ticket = await ann.open('Ann', { ...LISTED, bots: 1 });
    const first = home.open(ticket);
    await home.deal([first], { options: { rounds: 1 } });
    await play(first, 'pass');
    const history = `players/${(await ann.me()).id}/matches`;
    const stranger = new Agent(home.url);
    expect((await stranger.ok('GET', history)).matches).toHaveLength(1);
    first.close();
    await home.server.close();
    environment.TABLE_LIST = 'off';
    await home.start();

    const tab = home.open(ticket);
    expect((await shows(tab)).table.listed).toBeUndefined();
    expect(await stranger.ok('GET', 'site')).toMatchObject({ tableList: false });
    expect([await listAt(home), (await stranger.ok('GET', history)).matches]).toEqual([[], []]);
    expect((await ListWatcher.open(home.url)).response.statusCode).toBe(204);
    expect([
      await choose(tab, LISTED),
      await stranger.codeOf('POST', 'tables', { name: 'Bob', game: 'vault', ...LISTED }),
      await stranger.codeOf('POST', 'seats', { name: 'Bob', game: 'vault' }),
    ]).toEqual(['list-off', 'list-off', 'list-off']);
  });
});

test('a stranger sees a player’s finished matches that were listed when they were dealt, and no others', async () => {
  const home = await site({ environment: { MESSAGES_PER_SECOND: 1000 } });
  const ann = await Agent.program(home.url, 'Ann');
  const { tab } = await hosted(home, { bots: 1 }, ann);
  const history = `players/${(await ann.me()).id}/matches`;
  const idsFor = async (agent: Agent) => (await agent.ok('GET', history)).matches.map(({ id }) => id);
  const stranger = await Agent.program(home.url, 'Bob');
  const ids = [];
  for (const listed of [false, true]) {
    home.stage.skew += MINUTE;
    await choose(tab, { listed });
    await home.deal([tab], { options: { rounds: 1 } });
    await choose(tab, { listed: !listed });
    expect(await idsFor(stranger)).toEqual([]);
    await play(tab, 'pass');
    ids.unshift((await shows(tab, ({ match }) => match?.result)).match!.id);
  }
  expect([await idsFor(ann), await idsFor(stranger), await idsFor(new Agent(home.url))]).toEqual([
    ids,
    [ids[0]],
    [ids[0]],
  ]);
  expect(await stranger.ok('GET', 'players/%00/matches')).toEqual({ matches: [], next: null });
});

test('a table’s listing is an event at most once an hour, and the result of a match that was dealt listed is one', async () => {
  const stage = new Stage();
  const services = await stage.services();
  services.outbox.subscribe({ name: 'test', types: ['table-listed', 'listed-match-ended'], handle: async () => {} });
  const registry = new TableRegistry(services);
  afterwards(() => registry.close());
  await registry.create({ name: 'Bob', game: 'vault' }, 'here');
  const { code } = await registry.create({ name: 'Ann', game: 'vault', bots: 1, listed: true }, 'here');
  const table = (await registry.find(code, 'here'))!;
  const ask = async (...commands: Command[]) => {
    for (const command of commands) expect(codeOf(await table.ask(1, command, 'here'))).toBe('ok');
  };
  const [hide, list] = [false, true].map((listed): Command => ({ type: 'choose', choices: { listed } }));
  const [start, stop]: Command[] = [{ type: 'start' }, { type: 'vote-stop', stop: true }];
  const began = stage.date();
  table.arrive(1);
  const deal = () => Promise.all([ask(start), stage.pass(ENTROPY_WAIT_MS)]);
  const end = () => ask(stop).then(() => stage.pass(0));
  await ask(hide, list);
  await deal();
  const match = table.state.live!.id;
  await ask(hide);
  await end();
  await deal();
  stage.skew += HOUR;
  await ask(list);
  await end();
  expect(table.state.live!.result).toBeTruthy();
  const rows = await services.db.selectFrom('outbox').select('event').orderBy('due_at').execute();
  expect(rows.map(({ event }) => parseEvent(event))).toEqual([
    { type: 'table-listed', code, game: 'vault', at: began },
    { type: 'listed-match-ended', match, game: 'vault', at: began + ENTROPY_WAIT_MS },
    { type: 'table-listed', code, game: 'vault', at: stage.date() },
  ]);
});

describe('Play with others', () => {
  test('seats those who ask at once together, and opens a table only when the last is full', async () => {
    const home = await site();
    const tickets = await Promise.all(['A', 'B', 'C', 'D', 'E', 'F'].map((name) => seek(Agent.page(home.url), name)));
    const listed = await listAt(home);
    expect(listed.map(({ free }) => free)).toEqual([2, 0]);
    expect(new Set(codesOf(tickets))).toEqual(new Set(codesOf(listed)));
    for (const ticket of tickets) expect((await shows(home.open(ticket))).you.seat).not.toBeNull();
  });

  test('takes the live lobby with the most people, and no private, slow, rated, locked, deserted or other game’s table', async () => {
    const home = await site();
    const deserted = await new Agent(home.url).open('Gone', LISTED);
    home.stage.skew += CONNECTING_MS;
    const [begun, locked] = [await hosted(home, { ...LISTED, bots: 1 }), await hosted(home)];
    await home.deal([begun.tab]);
    await choose(locked.tab, { locked: true });
    const unfit = [deserted, begun, locked];
    for (const table of [
      {},
      { ...LISTED, turnHours: 24 },
      { ...LISTED, rated: true },
      { ...LISTED, game: 'dark-cave' },
      { ...LISTED, bots: 3 },
    ])
      unfit.push(await hosted(home, table));
    const opened = await seek(new Agent(home.url), 'Bob');
    expect(codesOf(unfit)).not.toContain(opened.code);

    home.stage.skew += 1;
    const fuller = await hosted(home);
    await new Agent(home.url).join(fuller.code, 'Cy');
    expect((await seek(new Agent(home.url), 'Di')).code).toBe(fuller.code);
  });

  test('gives a player who asks again the seat that they have', async () => {
    const home = await site();
    const { code } = await hosted(home, { ...LISTED, bots: 2 });
    const bob = await Agent.program(home.url, 'Bob');
    expect(codesOf(await Promise.all([seek(bob, 'Bob'), seek(bob, 'Bob')]))).toEqual([code, code]);
    expect(await listAt(home)).toMatchObject([{ code, free: 0 }]);
  });

  test('passes over a table that has gone private or filled since its row was read, and leaves no spectator there', async () => {
    const home = await site();
    const db = await databaseOf(home);
    const [open, hidden, full] = [
      await hosted(home),
      await hosted(home, {}),
      await hosted(home, { ...LISTED, bots: 3 }),
    ];
    const columns = db.selectFrom('tables').select(['listing', 'listed_until']).where('code', '=', open.code);
    await db
      .updateTable('tables')
      .set(await columns.executeTakeFirstOrThrow())
      .execute();
    await choose(open.tab, { listed: false });
    const { code } = await seek(new Agent(home.url), 'Bob');
    expect(codesOf([open, hidden, full])).not.toContain(code);
    expect(await db.selectFrom('places').select('code').where('name', '=', 'Bob').execute()).toEqual([{ code }]);
  });

  test('passes over a table that has removed the player, and one where someone has blocked them', async () => {
    const home = await site();
    const bob = await Agent.program(home.url, 'Bob');
    const removing = await hosted(home);
    const blocking = await hosted(home, LISTED, await Agent.program(home.url, 'Ann'));
    await bob.join(removing.code, 'Bob');
    expect(codeOf(await removing.tab.send({ type: 'remove', id: 2 }))).toBe('ok');
    const leaving = home.open(await bob.join(blocking.code, 'Bob'));
    await shows(leaving);
    expect(codeOf(await blocking.tab.send({ type: 'block', id: 2, blocked: true }))).toBe('ok');
    await leaving.send({ type: 'leave' });
    expect([removing.code, blocking.code]).not.toContain((await seek(bob, 'Bob')).code);
    expect((await listAt(home)).map(({ free }) => free)).toEqual([3, 3, 3]);
  });

  test('keeps two apart, of whom one has blocked the other, also when they ask at once', async () => {
    const home = await site({ environment: { TRUST_PROXY: 'loopback' } });
    const [ann, bob] = [await Agent.program(home.url, 'Ann'), await Agent.program(home.url, 'Bob')];
    const { code, tab } = await hosted(home, {}, ann);
    await bob.join(code, 'Bob');
    expect(codeOf(await tab.send({ type: 'block', id: 2, blocked: true }))).toBe('ok');
    // One address's searches take turns anyway.
    bob.headers['x-forwarded-for'] = '203.0.113.7';
    const [hers, his] = await Promise.all([seek(ann, 'Ann'), seek(bob, 'Bob')]);
    expect(hers.code).not.toBe(his.code);
  });

  test('needs the password for hosting only to open a table, and names what is wrong with a request', async () => {
    const home = await site({ environment: { HOST_PASSWORD: 'open sesame' } });
    const page = Agent.page(home.url);
    const wrong = [{}, { password: 'no' }, { game: 'chess' }, { name: ' ' }, { watch: true }];
    const answers = [];
    for (const more of wrong) answers.push(await page.codeOf('POST', 'seats', { name: 'Ann', game: 'vault', ...more }));
    expect(answers).toEqual(['password-needed', 'wrong-password', 'no-such-game', 'name-missing', 'bad-message']);
    const { code } = await seek(page, 'Ann', { password: 'open sesame' });
    expect([(await seek(Agent.page(home.url), 'Bob')).code, codesOf(await page.tables())]).toEqual([code, [code]]);
  });
});

describe('a link’s preview', () => {
  const TITLE = `<b>"Vault" & $' co</b>`;

  function builtPage(): string {
    const folder = scratchFolder();
    const words = (tag: string) => ({
      titles: { vault: TITLE },
      free: [0, 1, 2, 3].map((count) => `${count} free ${tag}.`),
      ...Object.fromEntries(['playing', 'over', 'locked', 'slow'].map((key) => [key, key])),
    });
    mkdirSync(join(folder, 'previews'));
    copyFileSync(new URL('../../../apps/web/index.html', import.meta.url), join(folder, 'index.html'));
    writeFileSync(join(folder, 'previews/words.json'), JSON.stringify({ en: words('en'), de: words('de') }));
    return folder;
  }

  async function preview(home: Site, query: string) {
    const html = await (await fetch(home.url + query)).text();
    const tag = (name: string): string =>
      new RegExp(`"og:${name}" content="([^"<>]*)" />`)
        .exec(html)![1]
        .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
    return { html, title: tag('title'), description: tag('description'), image: tag('image') };
  }

  test('has the game and its free seats as text, and no code or name, and loads no table', async () => {
    const environment = { PUBLIC_URL: 'https://example.org/cave/' };
    const home = await site({ environment, server: { pageDir: builtPage() } });
    const ticket = await new Agent(home.url).open('Zelda', { bots: 1 });
    const { code } = ticket;
    const shown = await preview(home, `?t=${code.toLowerCase()}`);
    expect(shown).toMatchObject({ title: TITLE, description: '2 free en.' });
    expect(shown.image).toBe('https://example.org/cave/previews/vault.jpg');
    expect(shown.html).not.toMatch(new RegExp(`${code}|Zelda`, 'i'));
    expect(await home.metrics()).toContain('foolsgold_tables_open 0');
    expect((await preview(home, '')).image).toBe('https://example.org/cave/previews/site.jpg');

    const says = async (more = '') => (await preview(home, `?t=${code}${more}`)).description;
    const said = [await says('&l=de'), await says('&l=constructor')];
    const tab = home.open(ticket);
    await home.deal([tab], { options: { rounds: 1 } });
    said.push(await says());
    await play(tab, 'pass');
    for (const choices of [{ turnHours: 24 }, { locked: true }]) {
      await choose(tab, choices);
      said.push(await says());
    }
    expect(said).toEqual(['2 free de.', '2 free en.', 'playing', 'over slow', 'locked']);
  });

  test('tells nothing of a table on a server for members only', async () => {
    const environment = { MEMBERS_ONLY: 'off' };
    const home = await site({ environment, server: { pageDir: builtPage() } });
    const { code } = await new Agent(home.url).open('Ann', LISTED);
    await home.server.close();
    environment.MEMBERS_ONLY = 'on';
    await home.start();
    expect(await preview(home, `?t=${code}`)).toEqual(await preview(home, ''));
  });

  test('spends the same guesses as a look-up, and past them a right code looks like a wrong one', async () => {
    const home = await site({ environment: { GUESSES_PER_HOUR: 2 }, server: { pageDir: builtPage() } });
    const agent = new Agent(home.url);
    const { code } = await agent.open('Ann');
    const { html: plain } = await preview(home, '');
    for (const query of ['?t=', '?t=<script>', `?t=${code}&t=${code}`, '?t=BBBBBB'])
      expect((await preview(home, query)).html).toBe(plain);
    expect((await preview(home, `?t=${code}`)).title).toBe(TITLE);
    expect(await agent.codeOf('GET', 'tables/BBBBBC')).toBe('no-such-table');
    expect(await agent.codeOf('GET', `tables/${code}`)).toBe('too-many-guesses');
    expect((await preview(home, `?t=${code}`)).html).toBe(plain);
  });
});

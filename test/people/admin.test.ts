import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { withDraftFile } from '../../apps/server/src/db/backup/database-file.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../apps/server/src/settings/clock.ts';
import { codeOf } from '../../apps/server/src/test/party.ts';
import { becomes, play, shows, type Site, site } from '../../apps/server/src/test/site.ts';
import { scratchFolder } from '../../apps/server/src/test/stage.ts';
import type { Act } from '../../packages/protocol/src/admin.ts';
import { PROTOCOL } from '../../packages/protocol/src/wire.ts';
import { Agent } from './agent.ts';
import { played, seated } from './seated.ts';
import { command, newMember, newModerator, newOperator } from './staff.ts';

const LISTS = ['overview', 'tables', 'players', 'reports', 'matches', 'invitations', 'log'];
const MEMBERS_ONLY = { MEMBERS_ONLY: 'on' };

async function club(environment: Record<string, string | number> = {}) {
  const here = await site({ environment });
  const { folder } = here.stage;
  return {
    here,
    shell: (act: Act) => command(folder, act),
    operator: () => newOperator(here.url, folder),
    moderator: (name?: string) => newModerator(here.url, folder, name),
    member: (name: string) => newMember(here.url, folder, name),
  };
}

const act = (agent: Agent, wanted: object): Promise<string> => agent.codeOf('POST', 'admin/acts', wanted);
const idOf = async (agent: Agent): Promise<string> => (await agent.me()).id;
const itemsOf = async (agent: Agent, list: string) => (await agent.ok('GET', `admin/${list}`)).items;

function session(agent: Agent, { code, token }: { code: string; token: string }): Promise<string> {
  return agent.codeOf('POST', `tables/${code}/sessions`, { protocol: PROTOCOL, token, holder: 'tab', takeOver: false });
}

async function restart(here: Site): Promise<void> {
  await here.server.close();
  await here.start();
}

describe('the staff', () => {
  test("the operator's link works once, for ten minutes, and is stored and logged nowhere", async () => {
    const { here, shell } = await club();
    const link = async (): Promise<string> => (await shell({ type: 'admin-link' })).link!.secret;
    const enter = (secret: string) => Agent.page(here.url).codeOf('POST', 'admin/sessions', { secret, name: 'Olga' });
    const [replaced, late] = [await link(), await link()];
    expect(await enter(replaced)).toBe('bad-link');
    await here.stage.jump(10 * MINUTE);
    expect(await enter(late)).toBe('bad-link');

    const secret = await link();
    const files = ['', '-wal'].map((end) => readFileSync(join(here.stage.folder, `foolsgold.sqlite${end}`), 'latin1'));
    expect((await Promise.all([enter(secret), enter(secret), enter(secret)])).sort()).toEqual([
      'bad-link',
      'bad-link',
      'ok',
    ]);
    expect([...files, ...here.stage.logged].join()).not.toContain(secret);
    const { db } = await here.stage.services();
    expect(await db.selectFrom('players').select('name').execute()).toEqual([{ name: 'Olga' }]);
  });

  test("the operator's rights stay on the one device, for a week or until they are given up", async () => {
    const { here, operator } = await club();
    const [olga, otto] = [await operator(), await operator()];
    const roleOf = async (agent: Agent) => (await agent.ok('GET', 'club')).staff;
    expect([await roleOf(olga), await roleOf(await olga.anotherDevice())]).toEqual(['operator', 'moderator']);
    await otto.ok('DELETE', 'admin/sessions');
    expect([await roleOf(olga), await roleOf(otto)]).toEqual(['operator', 'moderator']);
    await here.stage.jump(8 * DAY);
    expect([await roleOf(olga), await olga.codeOf('POST', 'admin/backup')]).toEqual(['moderator', 'operator-only']);
  });

  test('no route is open to a stranger, a player, another site, or anyone once the page is switched off', async () => {
    const environment: Record<string, string> = {};
    const { here, shell, operator, member } = await club(environment);
    const [olga, ann] = [await operator(), await member('Ann')];
    const answersTo = async (agent: Agent, headers = {}): Promise<string[]> => {
      const replies = await Promise.all([
        ...LISTS.map((list) => agent.call('GET', `admin/${list}`, undefined, headers)),
        agent.call('POST', 'admin/acts', { type: 'stop-deals' }, headers),
        agent.call('POST', 'ADMIN/backup/', undefined, headers),
        agent.call('DELETE', 'admin/sessions', undefined, headers),
      ]);
      return [...new Set(replies.map(({ code }) => code))];
    };
    expect(await answersTo(new Agent(here.url))).toEqual(['staff-only']);
    expect(await answersTo(ann)).toEqual(['staff-only']);
    expect(await answersTo(olga, { origin: 'https://example.org' })).toEqual(['wrong-origin']);
    expect(await answersTo(olga, { 'sec-fetch-site': 'same-site' })).toEqual(['staff-only']);
    expect((await here.post('operator/acts', { type: 'admin-link' })).status).toBe(403);

    const { link } = await shell({ type: 'admin-link' });
    environment['ADMIN_PAGE'] = 'off';
    await restart(here);
    expect(await answersTo(olga)).toEqual(['admin-off']);
    expect(await ann.codeOf('POST', 'admin/sessions', { secret: link!.secret })).toBe('admin-off');
    await expect(shell({ type: 'admin-link' })).rejects.toThrow('admin-off');
    await shell({ type: 'stop-deals' });
    expect(await olga.ok('GET', 'club')).toMatchObject({ staff: null, dealsStopped: true });
  });

  test('a moderator cannot act on the staff, name anyone, or fetch a backup, and is out at once when unnamed', async () => {
    const { operator, moderator, member } = await club();
    const [olga, mo, max, ann] = [await operator(), await moderator(), await moderator('Max'), await member('Ann')];
    const { code } = await olga.open('Olga');
    const [{ handle }] = await itemsOf(mo, 'tables');
    const [olgas, maxes, anns] = await Promise.all([olga, max, ann].map(idOf));
    const forbidden = [
      ...[olgas, maxes].flatMap((player) => [
        { type: 'ban', player },
        { type: 'rename', player, name: 'Fool' },
        { type: 'unname-moderator', player },
      ]),
      { type: 'name-moderator', player: anns },
      { type: 'delete-player', player: anns },
      { type: 'close-table', table: handle },
      { type: 'admit-all' },
      { type: 'start-season', name: 'Mine' },
      { type: 'admin-link' },
    ];
    for (const wanted of forbidden) expect([wanted, await act(mo, wanted)]).toEqual([wanted, 'operator-only']);
    expect(await act(mo, { type: 'close-table', table: code })).toBe('no-such-table');
    expect(await mo.codeOf('POST', 'admin/backup')).toBe('operator-only');
    expect([await act(olga, { type: 'admin-link' }), await act(olga, { type: 'ban', player: maxes })]).toEqual([
      'operator-only',
      'is-staff',
    ]);
    await act(olga, { type: 'start-season', name: 'Winter' });
    expect((await itemsOf(mo, 'log'))[0]).toMatchObject({ type: 'start-season', detail: 'Winter', role: 'operator' });
    await act(olga, { type: 'unname-moderator', player: maxes });
    expect(await max.codeOf('GET', 'admin/log')).toBe('staff-only');
  });

  test('bad input is refused with its cause, and nothing is logged for it', async () => {
    const olga = await (await club()).operator();
    const before = await itemsOf(olga, 'log');
    const player = await idOf(olga);
    const cases: [object, string][] = [
      [{ type: 'explode' }, 'bad-message'],
      [{ type: 'announce', text: ' ', minutes: 5 }, 'bad-message'],
      [{ type: 'announce', text: 'x'.repeat(201), minutes: 5 }, 'bad-message'],
      [{ type: 'announce', text: 'Soon', minutes: 0 }, 'bad-message'],
      [{ type: 'invite', uses: 1001, days: 1 }, 'bad-message'],
      [{ type: 'rename', player, name: 'x'.repeat(101) }, 'name-too-long'],
      [{ type: 'ban', player: '0'.repeat(32) }, 'no-such-player'],
      [{ type: 'close-table', table: '0'.repeat(32) }, 'no-such-table'],
      [{ type: 'close-report', report: '0'.repeat(32) }, 'no-such-report'],
      [{ type: 'revoke', invitation: '0'.repeat(8) }, 'no-such-invitation'],
    ];
    for (const [wanted, code] of cases) expect([wanted, await act(olga, wanted)]).toEqual([wanted, code]);
    for (const query of ['players?search=%00', 'players?after=x', 'log?after=1', 'overview?offset=1e9'])
      expect(await olga.codeOf('GET', `admin/${query}`)).toBe('bad-message');
    expect(await itemsOf(olga, 'log')).toEqual(before);
  });
});

describe('what the page shows', () => {
  test('no move changes any list, and a moderator gets no key to a private table or to a replay', async () => {
    const { here, operator, moderator, member } = await club();
    const [olga, mo, Ann, Bob] = [await operator(), await moderator(), await member('Ann'), await member('Bob')];
    const [over, table] = [await played(here, { Ann, Bob }), await seated(here, { Ann, Bob })];
    const listed = await Ann.open('Ann', { listed: true });
    const everything = async (agent: Agent): Promise<string> => {
      const answers = await Promise.all(LISTS.map((list) => agent.ok('GET', `admin/${list}`)));
      return JSON.stringify(answers, (key, value) => (['megabytes', 'startedAt'].includes(key) ? undefined : value));
    };
    const before = [await everything(olga), await everything(mo)];
    await here.stage.jump(MINUTE);
    expect([await play(table.tabs[0], 'pass'), await play(table.tabs[1], 'pass')]).toEqual(['ok', 'ok']);
    expect([await everything(olga), await everything(mo)]).toEqual(before);

    const keys = [listed.code, table.code, over.code, over.match, table.match];
    expect(before.map((text) => keys.map((key) => text.includes(key)))).toEqual([
      [true, true, true, true, false],
      [true, false, false, false, false],
    ]);
    expect(await itemsOf(mo, `tables?search=${table.code}`)).toEqual([]);
    expect(await itemsOf(olga, `tables?search=${table.code}`)).toMatchObject([{ code: table.code }]);
    const overview = await mo.ok('GET', 'admin/overview?offset=-300');
    expect(overview).toMatchObject({
      counts: { online: 4, tables: 3, playing: 1, players: 4 },
      games: [{ game: 'vault', count: 1 }],
      health: { isReady: true, processes: [{ sockets: 4, faults: 0 }] },
    });
    expect(overview.days.at(-1)).toEqual({ at: '2029-12-31T05:00:00.000Z', count: 1 });
    expect(overview.crowd.slice(-2).map(({ count }) => count)).toEqual([0, 4]);

    const { handle } = overview.busy.find(({ phase }) => phase === 'playing');
    expect(await act(mo, { type: 'close-table', table: handle })).toBe('ok');
    await becomes(table.tabs[0], 'gone');
    expect((await itemsOf(olga, 'log'))[0]).toMatchObject({
      type: 'close-table',
      role: 'moderator',
      actor: { name: 'Mo' },
    });
  });

  test("reports come without their table's code, and one about the staff is the operator's alone", async () => {
    const { here, operator, moderator, member } = await club();
    const [olga, Mo, Ann, Bob] = [await operator(), await moderator(), await member('Ann'), await member('Bob')];
    const { code, tabs } = await seated(here, { Ann, Bob, Mo });
    await tabs[1].send({ type: 'chat', text: 'Fools' });
    const { chat, table } = await shows(tabs[0], (now) => now.chat.length > 0);
    await tabs[0].send({ type: 'report', id: table.seats[1].id, line: chat[0].id });
    await here.stage.pass(1);
    await tabs[0].send({ type: 'report', id: table.seats[2].id });
    const [aboutBob, aboutMo] = await itemsOf(olga, 'reports');
    expect(aboutBob).toMatchObject({ player: { name: 'Bob' }, reporter: { name: 'Ann' }, lines: [{ text: 'Fools' }] });
    expect(JSON.stringify(aboutBob)).not.toContain(code);
    expect([await itemsOf(Mo, 'reports'), (await Mo.ok('GET', 'admin/overview')).counts.reports]).toEqual([
      [aboutBob],
      1,
    ]);
    const close = ({ id }: { id: string }) => act(Mo, { type: 'close-report', report: id });
    expect([await close(aboutMo), await close(aboutBob)]).toEqual(['operator-only', 'ok']);
    expect(await itemsOf(olga, 'reports')).toEqual([aboutMo]);
  });

  test('players are found by any of their names in any case, and a wildcard is a letter', async () => {
    const { operator, member } = await club();
    const olga = await operator();
    await (await member('Ärger')).open('100% Troll');
    const found = async (text: string) =>
      (await itemsOf(olga, `players?search=${encodeURIComponent(text)}`)).map(({ name }) => name);
    expect(await Promise.all(['ärg', 'TROLL', '%', '_', 'olga'].map(found))).toEqual([
      ['Ärger'],
      ['Ärger'],
      ['Ärger'],
      [],
      ['Olga'],
    ]);
  });

  test('a backup is a whole database, and is in the log', async () => {
    const { here, operator } = await club();
    const olga = await operator();
    const { code } = await olga.open('Olga');
    const headers = { cookie: [...olga.cookies].map((pair) => pair.join('=')).join() };
    const response = await fetch(`${here.url}api/admin/backup`, { method: 'POST', headers });
    const file = join(scratchFolder(), 'copy.sqlite');
    writeFileSync(file, Buffer.from(await response.arrayBuffer()));
    expect(await withDraftFile(file, (db) => db.selectFrom('tables').select('code').execute())).toEqual([{ code }]);
    expect((await olga.ok('GET', 'admin/overview')).health.backedUpAt).toBe('2030-01-01T00:00:00.000Z');
  });
});

describe('acts', () => {
  test("a ban ends a player's seats, screens and tickets at once, and leaves them only their own data", async () => {
    const { here, moderator, member } = await club();
    const [mo, Ann, Bob] = [await moderator(), await member('Ann'), await member('Bob')];
    const { code, tickets, tabs } = await seated(here, { Ann, Bob });
    const screen = here.open(await Bob.join(code, '', { watch: true }));
    await shows(screen);
    const [phone, player] = [await Bob.anotherDevice(), await idOf(Bob)];
    expect(await act(mo, { type: 'ban', player, reason: 'Spam\u202e' })).toBe('ok');

    await Promise.all([becomes(tabs[1], 'gone'), becomes(screen, 'gone')]);
    await shows(tabs[0], ({ table }) => table.seats[1].bot !== null);
    expect(await session(new Agent(here.url), tickets[1])).toBe('bad-ticket');
    const routes = [
      'POST tables',
      `POST tables/${code}/places`,
      'GET me/tables',
      'POST devices',
      'GET mods',
      'GET new',
    ];
    for (const route of routes)
      expect([route, await phone.codeOf(...(route.split(' ') as [string, string]))]).toEqual([route, 'banned']);
    expect(await Bob.ok('GET', 'club')).toMatchObject({ access: 'banned', reason: 'Spam' });
    const { club: held } = await Bob.ok('GET', 'me/export');
    expect(held).toMatchObject({ ban: { reason: 'Spam' }, actsAboutThem: [{ type: 'ban', detail: 'Spam' }] });

    await act(mo, { type: 'unban', player });
    await Bob.open('Bob');
    await Bob.ok('DELETE', 'me');
    const log = await itemsOf(mo, 'log');
    expect(log.slice(0, 2)).toMatchObject(['unban', 'ban'].map((type) => ({ type, subject: null, detail: '' })));
  });

  test('a forced name holds at every table, at new ones, and through a merge, until it is freed', async () => {
    const { here, moderator, member } = await club();
    const [mo, Ann, Rude] = [await moderator(), await member('Ann'), await member('Rude')];
    const { tabs } = await seated(here, { Ann, Rude });
    await act(mo, { type: 'rename', player: await idOf(Rude), name: 'Rudi' });
    expect((await shows(tabs[0], ({ match }) => match!.names[1] !== 'Rude')).match!.names).toEqual(['Ann', 'Rudi']);
    expect(codeOf(await tabs[1].send({ type: 'rename', name: 'Rude' }))).toBe('name-forced');
    expect(codeOf(await tabs[0].send({ type: 'rename', name: 'Anna' }))).toBe('ok');
    const namesAt = async ({ code }: { code: string }) => (await Ann.ok('GET', `tables/${code}`)).names;
    expect(await namesAt(await Rude.open('Rude'))).toEqual(['Rudi']);
    expect(await namesAt(await Rude.join((await Ann.open('Ann')).code, 'Rude'))).toEqual(['Ann', 'Rudi']);

    await Rude.ok('POST', 'devices', { secret: await (await Agent.program(here.url, 'Ruder')).link(), own: 'merge' });
    expect([(await Rude.me()).name, await Rude.codeOf('PATCH', 'me', { name: 'Rude' })]).toEqual([
      'Rudi',
      'name-forced',
    ]);
    await act(mo, { type: 'free-name', player: await idOf(Rude) });
    expect(await Rude.codeOf('PATCH', 'me', { name: 'Rudolf' })).toBe('ok');
  });

  test('an announcement is told to anyone until it ends, or is taken down', async () => {
    const { here, shell } = await club();
    const told = async () => (await new Agent(here.url).ok('GET', 'club')).announcement?.text;
    await shell({ type: 'announce', text: 'Restart in\nfive minutes', minutes: 5 });
    expect(await told()).toBe('Restart in five minutes');
    await here.stage.jump(5 * MINUTE);
    expect(await told()).toBeUndefined();
    await shell({ type: 'announce', text: 'Again', minutes: 5 });
    await shell({ type: 'end-announcement' });
    expect(await told()).toBeUndefined();
  });

  test('while deals are stopped matches go on, and none starts: by hand, as a rematch, or by itself', async () => {
    const { here, shell, member } = await club();
    const [Ann, Bob] = [await member('Ann'), await member('Bob')];
    const [over, going] = [await played(here, { Ann, Bob }), await seated(here, { Ann, Bob })];
    const eager = await Ann.open('Ann', { bots: 1, start: true });
    const slow = await Ann.open('Ann', { game: 'dark-cave', turnHours: 24, bots: 2 });
    const host = here.open(slow);
    await shows(host);
    await host.send({ type: 'choose', choices: { dealAt: 4 } });
    host.close();
    await shell({ type: 'stop-deals' });
    const phaseOf = async ({ code }: { code: string }) => (await Ann.ok('GET', `tables/${code}`)).phase;

    expect(await play(going.tabs[0], 'pass')).toBe('ok');
    expect(codeOf(await over.tabs[0].send({ type: 'start' }))).toBe('deals-stopped');
    expect(await Ann.codeOf('POST', 'tables', { name: 'Ann', game: 'vault', bots: 1, start: true })).toBe(
      'deals-stopped',
    );
    const waiting = here.open(eager);
    await shows(waiting);
    expect(codeOf(await waiting.send({ type: 'start' }))).toBe('deals-stopped');
    await Bob.join(slow.code, 'Bob');
    for (const tab of [waiting, ...over.tabs, ...going.tabs]) tab.close();
    await restart(here);
    await here.stage.pass(12 * MINUTE);
    expect([await phaseOf(slow), await phaseOf(eager)]).toEqual(['lobby', 'lobby']);

    await shell({ type: 'allow-deals' });
    await here.stage.pass(6 * MINUTE);
    expect(await phaseOf(slow)).toBe('playing');
  });
});

describe('members only', () => {
  test('a stranger gets nothing by any route, one that does not exist yet included', async () => {
    const { here, shell, member } = await club(MEMBERS_ONLY);
    const [Ann, Bob] = [await member('Ann'), await member('Bob')];
    const { code, match, tickets } = await played(here, { Ann, Bob });
    await shell({ type: 'announce', text: 'At my place on Friday', minutes: 5 });
    const routes = [
      ...['players', 'tables', 'seats', `tables/${code}/places`, `TABLES/${code}/places/`, 'me/places'].map((path) => [
        'POST',
        path,
      ]),
      ...['tables', `tables/${code}`, `matches/${match}`, 'mods', 'standings', 'new'].map((path) => ['GET', path]),
    ];
    for (const stranger of [new Agent(here.url), Agent.page(here.url)]) {
      for (const [method, path] of routes) {
        // Even a member's ticket opens nothing but its own place.
        const body = method === 'POST' ? { name: 'Eve', token: tickets[0].token } : undefined;
        expect([path, await stranger.codeOf(method, path, body)]).toEqual([path, 'members-only']);
      }
      expect(await stranger.ok('GET', 'club')).toMatchObject({ access: 'stranger', announcement: null });
      expect(await session(stranger, { code, token: 'wrong' })).toBe('bad-ticket');
    }
    expect(await (await Ann.anotherDevice()).codeOf('GET', `matches/${match}`)).toBe('ok');
  });

  test("a chat's preview tells nothing, a member's ticket works alone, and a ban cuts the list that they watch", async () => {
    const pageDir = scratchFolder();
    mkdirSync(join(pageDir, 'previews'));
    writeFileSync(join(pageDir, 'index.html'), '<meta property="og:title" content="Home">');
    writeFileSync(join(pageDir, 'previews/words.json'), JSON.stringify({ en: { titles: {}, free: [] } }));
    const here = await site({ environment: MEMBERS_ONLY, server: { pageDir } });
    const ann = await newMember(here.url, here.stage.folder, 'Ann');
    const { code, token } = await ann.open('Ann', { listed: true });
    expect(await (await fetch(`${here.url}?t=${code}`)).text()).toContain('content="Home"');
    const program = new Agent(here.url, { authorization: `Bearer ${token}` });
    expect([await program.codeOf('GET', `tables/${code}/seat`), await program.codeOf('GET', 'listing')]).toEqual([
      'ok',
      'members-only',
    ]);

    const stream = await fetch(`${here.url}api/listing`, { headers: { cookie: [...ann.cookies][0].join('=') } });
    const cut = stream.text().catch(() => 'cut');
    await command(here.stage.folder, { type: 'ban', player: await idOf(ann) });
    expect([await cut, await program.codeOf('GET', `tables/${code}/seat`)]).toEqual(['cut', 'bad-ticket']);
  });

  test('the list that a member watches does not outlast their membership for long', async () => {
    const { here, member } = await club(MEMBERS_ONLY);
    const ann = await member('Ann');
    const headers = { cookie: [...ann.cookies][0].join('=') };
    const stream = await fetch(`${here.url}api/listing`, { headers });
    await ann.ok('DELETE', 'me');
    await here.stage.pass(MINUTE + 10 * SECOND);
    expect(await stream.text()).toContain('"tables":[]');
    expect((await fetch(`${here.url}api/listing`, { headers })).status).toBe(403);
  });

  test('an invitation admits as many as it says, until it expires or is revoked', async () => {
    const { here, moderator } = await club(MEMBERS_ONLY);
    const mo = await moderator();
    const invite = async (label: string, uses: number): Promise<string> =>
      (await mo.ok('POST', 'admin/acts', { type: 'invite', label, uses, days: 1 })).link.secret;
    const enter = (secret: string) => new Agent(here.url).call('POST', 'members', { secret, name: 'New' });
    const [pair, late, revoked] = [await invite('Pair', 2), await invite('Late', 9), await invite('Revoked', 9)];
    expect(await new Agent(here.url).codeOf('POST', 'invitations/check', { secret: pair })).toBe('ok');
    expect(await mo.codeOf('POST', 'members', { secret: pair })).toBe('ok');
    const replies = await Promise.all([1, 2, 3, 4].map(() => enter(pair)));
    expect(replies.map(({ code }) => code).sort()).toEqual(['bad-link', 'bad-link', 'ok', 'ok']);
    const { token } = replies.find(({ code }) => code === 'ok')!.body;
    const program = new Agent(here.url, { authorization: `Bearer ${token}` });

    const invitation = (await itemsOf(mo, 'invitations')).find(({ label }) => label === 'Revoked').id;
    await act(mo, { type: 'revoke', invitation });
    expect((await enter(revoked)).code).toBe('bad-link');
    // Longer than a player who has played nothing is kept.
    await here.stage.jump(9 * DAY);
    await here.stage.pass(HOUR);
    expect((await enter(late)).code).toBe('bad-link');
    const states = (await itemsOf(mo, 'invitations')).map(({ label, state }) => `${label} ${state}`);
    expect(states).toEqual(expect.arrayContaining(['Pair used', 'Late expired', 'Revoked revoked']));
    expect((await mo.ok('GET', 'admin/overview')).counts).toMatchObject({ players: 3, members: 3 });
    await shows(here.open(await program.open('New')));
  });

  test('players and tickets from before wait outside, and have their seats again once they are in', async () => {
    const environment: Record<string, string> = {};
    const { here, shell } = await club(environment);
    const [ann, bob, program] = [Agent.page(here.url), Agent.page(here.url), new Agent(here.url)];
    const anns = await ann.open('Ann');
    const [bobs, nobodys] = [await bob.join(anns.code, 'Bob'), await program.join(anns.code, 'Cy')];
    Object.assign(environment, MEMBERS_ONLY);
    await restart(here);
    const sessions = () => Promise.all([session(ann, anns), session(program, bobs), session(program, nobodys)]);
    expect(await sessions()).toEqual(['members-only', 'members-only', 'members-only']);
    expect((await ann.ok('GET', 'me/export')).club.isMember).toBe(false);

    await ann.ok('POST', 'members', { secret: (await shell({ type: 'invite', uses: 1, days: 1 })).link!.secret });
    expect(await sessions()).toEqual(['ok', 'members-only', 'members-only']);
    expect(await shell({ type: 'admit-all' })).toEqual({ count: 1 });
    expect(await sessions()).toEqual(['ok', 'ok', 'members-only']);
    expect(await ann.tables()).toMatchObject([{ code: anns.code }]);
  });
});

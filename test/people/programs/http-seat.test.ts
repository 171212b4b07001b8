import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { LINGER_MS, MOST_WAITS } from '../../../apps/server/src/seat/visit.ts';
import { HOUR, SECOND } from '../../../apps/server/src/settings/clock.ts';
import { IDLE_MS } from '../../../apps/server/src/tables/table.ts';
import { HttpTap, WAIT_MS } from '../../../apps/server/src/test/http-tap.ts';
import { codeOf } from '../../../apps/server/src/test/party.ts';
import { shows, site, type SitePlan } from '../../../apps/server/src/test/site.ts';
import { afterwards } from '../../../apps/server/src/test/stage.ts';
import { vault } from '../../../apps/server/src/test/vault.ts';
import { Wiretap } from '../../../apps/server/src/test/wiretap.ts';
import { fetchMatch } from '../../../packages/protocol/src/client/api.ts';
import { Agent } from '../agent.ts';

const AWAY_MS = 30 * SECOND;

/** A game of the vault between two programs, in which it is Ann's turn. */
async function dealt(options: object = {}, plan: SitePlan = {}) {
  const here = await site(plan);
  const tickets = await here.tickets();
  const [ann, bob] = tickets.map((ticket) => new HttpTap(here, ticket));
  await bob.look();
  await ann.send({ type: 'choose', choices: { options } });
  expect(await ann.send({ type: 'start' })).toBe('ok');
  return { here, tickets, code: tickets[0].code, ann, bob };
}

describe('playing', () => {
  test('a seat is told its view, its moves and its events once each, from the lobby to the result', async () => {
    const here = await site();
    const [ann, bob] = (await here.tickets()).map((ticket) => new HttpTap(here, ticket));
    const lobby = await ann.look();
    expect(lobby).toMatchObject({ phase: 'lobby', match: null, game: 'vault', version: 1, seat: 0, played: null });
    expect(lobby).toMatchObject({ waiting: [], moves: [], shared: null, own: null, events: [], result: null });
    await ann.send({ type: 'entropy', commitment: lobby.table.commitment, entropy: 'abc' });
    await ann.send({ type: 'choose', choices: { options: { rounds: 2 }, clock: 60 } });
    const dealing = await bob.wait();
    await ann.send({ type: 'start' });
    const first = (await dealing.reply).body;
    const dueAt = new Date(here.stage.date() + 60 * SECOND).toISOString();
    expect(first).toMatchObject({ phase: 'playing', seat: 1, played: 0, waiting: [0], moves: [], dueAt });

    await ann.move('toss', 'pass');
    await ann.send({ type: 'claim', claim: { about: 1, says: 'tucking' } });
    await ann.send({ type: 'chat', text: 'Your turn' });
    const second = (await bob.call(`seat?after=${first.cursor}`)).body;
    expect(second).toMatchObject({ moves: ['pass'], eventsFrom: 0, claims: [{ by: 0, truth: null }] });
    expect(second).toMatchObject({ events: [{ move: 'toss' }, { move: 'pass' }], chat: [{ text: 'Your turn' }] });
    await ann.send({ type: 'pause', paused: true });
    expect((await bob.look()).moves).toEqual([]);
    await ann.send({ type: 'pause', paused: false });
    await bob.move('pass');
    const last = await bob.look(second.cursor);
    expect(last).toMatchObject({ phase: 'over', moves: [], eventsFrom: 2, events: [{ seat: 1, move: 'pass' }] });
    expect(last).toMatchObject({ claims: [{ truth: false }], result: { outcome: { winners: [0] } } });
    expect((await ann.look()).events).toHaveLength(4);
    expect((await fetchMatch(here.url, last.match!)).entropy).toEqual(['abc', '']);

    await ann.send({ type: 'start' });
    await ann.move('toss', 'toss', 'toss', 'toss');
    expect(await bob.look(last.cursor)).toMatchObject({ eventsFrom: 0, events: { length: 4 }, claims: [] });
  });

  test('a refused, stale or repeated move gets 200 and the answer that a socket gets', async () => {
    const { ann, bob } = await dealt();
    const { match, stretch } = await ann.look();
    const answer = async (tap: HttpTap, body: object) => {
      const { status, body: told } = await tap.call('moves', { match, after: 0, moves: ['pass'], ...body });
      expect(status).toBe(200);
      return told;
    };
    expect(await answer(bob, {})).toEqual({ ok: false, code: 'not-now', facts: {}, message: 'Not now.' });
    expect([await answer(ann, { stretch }), await answer(ann, {})]).toEqual([{ ok: true }, { ok: true }]);
    for (const stale of [{ after: 3 }, { match: 'another' }, { stretch }])
      expect(await answer(bob, stale)).toMatchObject({ ok: false, code: 'stale-move' });
    expect(await bob.call('commands', { type: 'start' })).toMatchObject({ status: 200, code: 'host-only' });
    expect((await ann.look()).played).toBe(1);
  });

  test('bad input is refused with its cause, and only a ticket to that table opens it', async () => {
    const { here, tickets, code, ann } = await dealt();
    const before = await ann.look();
    const causes: [string, unknown, RegExp][] = [
      ['seat?after=7', undefined, /after.*cursor/],
      [`seat?after=${before.cursor}&after=${before.cursor}`, undefined, /after/],
      ['seat?wait=26', undefined, /wait/],
      ['moves', { match: before.match, moves: ['pass'] }, /after/],
      ['moves', { match: before.match, after: 0, moves: Array(17).fill('tuck') }, /moves/],
      ['commands', { type: 'win' }, /type/],
      ['commands', [], /object/],
    ];
    for (const [path, body, cause] of causes)
      expect(await ann.call(path, body)).toMatchObject({
        status: 400,
        body: { message: expect.stringMatching(cause) },
      });
    expect((await ann.call('commands', { type: 'chat', text: 'a'.repeat(5000) })).status).toBe(413);
    const asForm = { authorization: `Bearer ${tickets[0].token}`, 'content-type': 'text/plain' };
    expect(await (await here.post(`api/tables/${code}/moves`, {}, asForm)).text()).toContain('application/json');

    const player = await Agent.program(here.url, 'Eve');
    const other = await player.open('Eve');
    const strangers = [
      { code, token: other.token },
      { code, token: player.secrets[0] },
      { code, token: '' },
      { code: 'BBBBBB', token: tickets[0].token },
    ];
    const move = { match: before.match, after: 0, moves: ['pass'] };
    for (const ticket of strangers) {
      const tap = new HttpTap(here, ticket);
      const replies = [tap.call('seat'), tap.call('moves', move), tap.call('commands', { type: 'leave' })];
      for (const reply of await Promise.all(replies)) expect(reply).toMatchObject({ status: 401, code: 'bad-ticket' });
    }
    expect(await ann.look()).toEqual(before);
    expect(here.stage.logged.join()).not.toContain(tickets[0].token);
  });

  test('a game that cannot list its moves fails that request alone', async () => {
    const moves = () => Symbol() as never;
    const { ann, bob } = await dealt({}, { server: { games: [{ ...vault, moves }] } });
    const waiting = await bob.wait();
    const { match } = await bob.look();
    expect((await ann.call('moves', { match, after: 0, moves: ['pass'] })).code).toBe('ok');
    expect(await waiting.reply).toMatchObject({ status: 500, code: 'server-error' });
    expect((await ann.look()).waiting).toEqual([1]);
  });

  test('the example in Python plays a whole match, as a declared bot', async () => {
    const here = await site();
    const script = fileURLToPath(new URL('../../../examples/bots/http_bot.py', import.meta.url));
    const running = promisify(execFile)('python3', ['-I', '-S', script, here.url], { env: { PATH: process.env.PATH } });
    afterwards(() => running.child.kill());
    const { stdout, stderr } = await running;
    expect(stderr).toBe('');
    const [, id] = /^Match (\w+): I had seat 0, and the winners are \[.*\]\.$/m.exec(stdout)!;
    const { log, names } = await fetchMatch(here.url, id);
    expect([names[0], log.some((entry) => entry.startsWith('0 ')), log.includes('stop')]).toEqual([
      'Python',
      true,
      false,
    ]);
    const { db } = await here.stage.services();
    const seat = db.selectFrom('match_seats').select(['taken_by', 'stand_in_moves']).where('seat', '=', 0);
    expect(await seat.execute()).toEqual([{ taken_by: 'program', stand_in_moves: 0 }]);
  });
});

describe('waiting', () => {
  test('moves that a seat cannot notice end no wait, and leave every byte of its answer as it was', async () => {
    const { here, ann, bob } = await dealt();
    const before = await bob.call('seat');
    const waiting = await bob.wait();
    await here.stage.pass(WAIT_MS - 1);
    await ann.move('tuck', 'tuck');
    await ann.send({ type: 'mark', seat: 1, mark: 'foe' });
    expect([(await bob.call('seat')).raw, waiting.isAnswered]).toEqual([before.raw, false]);
    await here.stage.pass(1);
    expect((await waiting.reply).raw).toBe(before.raw);
  });

  test("a spectator's line ends no player's wait, and one who is handed a seat is told its events from the start", async () => {
    const { here, code, ann, bob } = await dealt();
    const eve = new HttpTap(here, await new Agent(here.url).join(code, 'Eve'));
    await eve.look();
    const before = await bob.call('seat');
    const waiting = await bob.wait();
    await eve.send({ type: 'chat', text: 'Ann is lying' });
    expect([(await bob.call('seat')).raw, waiting.isAnswered]).toEqual([before.raw, false]);

    await ann.move('pass');
    await bob.move('tuck');
    await bob.send({ type: 'leave' });
    const watching = await eve.look();
    expect(watching).toMatchObject({ seat: null, own: null, played: null, chat: { length: 1 }, events: { length: 1 } });
    expect(await ann.send({ type: 'hand-over', seat: 1, to: watching.you.id })).toBe('ok');
    const events = [{ move: 'pass' }, { move: 'tuck' }];
    expect(await eve.look(watching.cursor)).toMatchObject({ seat: 1, played: 1, eventsFrom: 0, events });
  });

  test('a hidden move makes nobody present, and an open one does', async () => {
    const { here, tickets, ann } = await dealt();
    const { match } = await ann.look();
    const tap = await Wiretap.join(here, tickets[1]);
    await here.stage.pass(LINGER_MS);
    await tap.drain();
    const heard = tap.heard;
    await ann.call('moves', { match, after: 0, moves: ['tuck'] });
    await tap.drain();
    expect([tap.heard, tap.shown.table.seats[0].present]).toEqual([heard, false]);
    await ann.call('moves', { match, after: 1, moves: ['toss'] });
    await tap.drain();
    expect(tap.shown.table.seats[0].present).toBe(true);
  });

  test('a seat that asks is present; once it stops a bot stands in, and the table leaves memory', async () => {
    const { here, tickets, ann } = await dealt();
    const tab = here.open(tickets[1]);
    await shows(tab);
    for (let round = 0; round < 4; round++) {
      const waiting = await ann.wait();
      await here.stage.pass(WAIT_MS);
      await waiting.reply;
      await here.stage.pass(round < 3 ? LINGER_MS - 1 : 0);
    }
    await tab.send({ type: 'back' });
    expect(tab.snapshot!.table.seats[0]).toMatchObject({ present: true, standIn: false });
    await here.stage.pass(LINGER_MS);
    await shows(tab, ({ table }) => !table.seats[0].present);
    await here.stage.pass(AWAY_MS + 2 * SECOND);
    await shows(tab, ({ table, match }) => table.seats[0].standIn && match!.waiting[0] === 1);
    expect(await ann.look()).toMatchObject({ played: 1, you: { standInMoves: [{ moves: ['pass'] }] } });
    await shows(tab, ({ table }) => table.seats[0].present && !table.seats[0].standIn);

    await tab.send({ type: 'leave' });
    await here.stage.pass(LINGER_MS + IDLE_MS);
    expect(await here.metrics()).toContain('foolsgold_tables_open 0');
  });

  test('someone with a socket and requests is present until both have gone', async () => {
    const { here, tickets, ann, bob } = await dealt();
    const isAnnPresent = async () => (await bob.look()).table.seats[0].present;
    const tap = await Wiretap.join(here, tickets[0]);
    await here.stage.pass(LINGER_MS);
    expect(await isAnnPresent()).toBe(true);
    await ann.look();
    tap.socket.close();
    while (!(await here.metrics()).includes('foolsgold_sockets_open 0'));
    expect(await isAnnPresent()).toBe(true);
    await here.stage.pass(LINGER_MS);
    expect(await isAnnPresent()).toBe(false);
  });

  test('at a slow table, a look with no cursor takes the seat back from a stand-in', async () => {
    const { here, ann, bob } = await dealt();
    await ann.send({ type: 'choose', choices: { turnHours: 1 } });
    await ann.send({ type: 'pace', pace: 'instant' });
    const { cursor } = await ann.look();
    await here.stage.pass(HOUR + SECOND);
    expect(await bob.move('pass')).toBe('ok');
    await here.stage.pass(HOUR + SECOND);
    expect((await ann.look(cursor)).table.seats[0].standIn).toBe(true);
    await ann.look();
    await here.stage.pass(0);
    expect((await bob.look()).table.seats[0].standIn).toBe(false);
  });

  test('a wait ends with its ticket: by removal, by signing out, and with the player', async () => {
    const { here, code, ann, bob } = await dealt();
    const eve = await Agent.program(here.url, 'Eve');
    const phone = await eve.anotherDevice();
    const [first, second] = [await phone.join(code, 'Eve'), await eve.ticket(code)].map((it) => new HttpTap(here, it));
    const endings: [HttpTap, () => Promise<unknown>][] = [
      [bob, () => ann.send({ type: 'remove', id: 2 })],
      [first, async () => eve.ok('DELETE', `me/devices/${await phone.deviceId()}`)],
      [second, () => eve.ok('DELETE', 'me')],
    ];
    for (const [tap, end] of endings) {
      const waiting = await tap.wait();
      await end();
      expect(await waiting.reply).toMatchObject({ status: 401, code: 'bad-ticket' });
      expect(await tap.send({ type: 'chat', text: 'Still here' })).toBe('bad-ticket');
    }
    expect((await ann.look()).table.watchers).toEqual([]);
  });

  test('a server that stops answers its waiters, and the next goes on from their cursors', async () => {
    const { here, ann, bob } = await dealt();
    await ann.move('toss');
    const { cursor } = await bob.look();
    const waiting = await bob.wait(cursor);
    await here.server.close();
    expect(await waiting.reply).toMatchObject({ status: 503, code: 'offline' });
    await here.start();
    // The first request may meet a connection to the old server.
    await bob.look().catch(() => {});
    expect(await bob.look(cursor)).toMatchObject({ cursor, events: [] });
    await ann.move('tuck', 'pass');
    expect(await bob.look(cursor)).toMatchObject({ eventsFrom: 1, events: [{ move: 'pass' }] });
    expect(await bob.look(cursor.replace('.1.', '.9.'))).toMatchObject({ eventsFrom: 0, events: { length: 2 } });
    expect(here.stage.logged.join()).not.toContain('failed');
  });
});

describe('limits', () => {
  test("a place's socket and its requests have one allowance, and moves that are played use none of it", async () => {
    const { here, tickets, ann, bob } = await dealt({}, { environment: { MESSAGES_PER_SECOND: 1 } });
    const tap = await Wiretap.join(here, tickets[0]);
    await here.stage.pass(5 * SECOND);
    for (let made = 0; made < 10; made++) expect(await ann.move('tuck')).toBe('ok');
    const back = { type: 'back' } as const;
    const codes = [await tap.ask(back), await tap.ask(back), await ann.send(back), await ann.send(back)];
    expect([...codes, await ann.move('heads')]).toEqual(['ok', 'ok', 'ok', 'ok', 'not-held']);
    expect(await tap.ask(back)).toBe('too-fast');
    expect(await ann.call('commands', back)).toMatchObject({
      status: 429,
      raw: expect.stringContaining('retry-after,1'),
    });
    expect(await bob.send(back)).toBe('ok');
    await here.stage.pass(SECOND);
    expect(await ann.send(back)).toBe('ok');
  });

  test("a move and the news that it brings cost none of an address's requests, and idle asking does", async () => {
    const { here, ann, bob } = await dealt({}, { environment: { REQUESTS_PER_MINUTE: 10 } });
    let view = await bob.look();
    for (let after = 0; after < 12; after++) {
      const waiting = await bob.wait(view.cursor);
      expect((await ann.call('moves', { match: view.match, after, moves: ['toss'] })).code).toBe('ok');
      view = (await waiting.reply).body;
    }
    const codes = [];
    for (let asked = 0; asked < 5; asked++) codes.push((await bob.call('seat')).code);
    expect(codes).toEqual(['ok', 'ok', 'ok', 'ok', 'too-fast']);
    expect(await here.metrics()).toContain('foolsgold_limited_total{limit="too-fast"} 1');
  });

  test('waiting requests are few for a ticket, and count as sockets of the address until they end', async () => {
    const { here, tickets, code, ann, bob } = await dealt({}, { environment: { SOCKETS_PER_ADDRESS: MOST_WAITS + 1 } });
    const held = [];
    while (held.length < MOST_WAITS) held.push(await bob.wait());
    expect(await (await bob.wait()).reply).toMatchObject({ status: 429, code: 'too-many-waits' });
    const tab = here.open(tickets[0]);
    await shows(tab);
    expect(await (await ann.wait()).reply).toMatchObject({ status: 429, code: 'too-many-connections' });
    const session = { protocol: 1, token: tickets[1].token, holder: 'tab', takeOver: true };
    expect((await here.post(`api/tables/${code}/sessions`, session)).status).toBe(429);

    held.pop()!.abort();
    let again = await bob.wait();
    while (again.isAnswered) again = await bob.wait();
    expect(codeOf(await tab.move(['pass']))).toBe('ok');
    for (const { reply } of [...held, again]) expect((await reply).body.moves).toEqual(['pass']);
    expect((await shows(here.open(tickets[1]))).you.seat).toBe(1);
  });
});

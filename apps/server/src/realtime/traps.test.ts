import { once } from 'node:events';
import { matchMaker } from '@colyseus/core';
import { enterTable } from '@foolsgold/protocol/api';
import { CLOSED } from '@foolsgold/protocol/server';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { SECOND } from '../settings/clock.ts';
import { IDLE_MS } from '../tables/table.ts';
import { play, shows, type Site, site, type SitePlan } from '../test/site.ts';
import { afterwards } from '../test/stage.ts';
import { dealTo, socketUrl, tapAll, Wiretap } from '../test/wiretap.ts';
import { BEHIND_MS } from './client-session.ts';
import { SLICE_MS } from './heartbeat.ts';

afterEach(() => void jest.restoreAllMocks());

async function tapped(options: object, plan: SitePlan = { environment: { MESSAGES_PER_SECOND: 100_000 } }) {
  const home = await site(plan);
  const tickets = await home.tickets({ people: 3 });
  const taps = await tapAll(home, tickets);
  await dealTo(taps, options);
  const watcher = await enterTable(home.url, tickets[0].code, { name: 'Watcher' });
  return { home, tickets, taps, watcher, words: taps.map((tap) => tap.mine.own.word as string) };
}

/** The status with which the server answers a request to open a socket. */
async function upgrade(url: string, origin?: string): Promise<number> {
  const socket = new WebSocket(url, { origin }).on('error', () => {});
  afterwards(() => socket.terminate());
  const refused = once(socket, 'unexpected-response').then(([, response]) => response.statusCode);
  return Promise.race([once(socket, 'open').then(() => 101), refused]);
}

/** Joins as a spectator whose socket is never read. Returns what reads it at last. */
async function stall(home: Site, ticket): Promise<() => Promise<string>> {
  const socket = new WebSocket(await socketUrl(home, ticket)).on('error', () => {});
  afterwards(() => socket.terminate());
  const frames: Buffer[] = [];
  await once(socket, 'message');
  socket.on('message', (frame: Buffer) => frames.push(frame)).send(Buffer.of(10));
  await once(socket, 'message');
  socket.pause();
  // Unasked pongs keep the server from giving it up, however slowly the test runs.
  const heart = setInterval(() => socket.pong(), SECOND);
  afterwards(() => clearInterval(heart));
  return async () => {
    socket.resume();
    socket.close();
    await once(socket, 'close');
    return Buffer.concat(frames).toString('latin1');
  };
}

describe('secrets', () => {
  test('a move that others may not notice sends them nothing at all, nor does a mark', async () => {
    const { home, taps, watcher } = await tapped({ together: true, windowMs: 60_000 });
    const others = [taps[1], taps[2], await Wiretap.join(home, watcher)];
    const count = () => Promise.all(others.map((tap) => tap.drain().then(() => tap.frames.length)));
    const [before, metrics] = [await count(), await home.metrics()];
    await home.stage.pass(SECOND);
    expect([await taps[0].move('tuck'), await taps[0].ask({ type: 'mark', seat: 1, mark: 'foe' })]).toEqual([
      'ok',
      'ok',
    ]);
    expect(await count()).toEqual(before);
    expect((await home.metrics()).match(/^foolsgold.*/gm)).toEqual(metrics.match(/^foolsgold.*/gm));
  });

  test('nothing that they are sent later tells how many such moves there were', async () => {
    const heard = [];
    for (const tucks of [0, 7]) {
      const { home, taps, tickets } = await tapped({});
      await taps[0].move(...Array(tucks).fill('tuck'), 'pass');
      await taps[1].drain();
      heard.push(taps[1].heard + (await Wiretap.join(home, tickets[1])).heard);
    }
    expect(heard[0]).toBe(heard[1]);
  });

  test('a player who gets up hears nothing of the seat that another then has', async () => {
    const { taps } = await tapped({ rounds: 1 });
    await taps[0].move('pass');
    await taps[0].ask({ type: 'lobby' });
    await taps[1].ask({ type: 'watch' });
    await taps[2].drain();
    await dealTo([taps[0], taps[2]]);
    await taps[1].drain();
    expect([taps[2].mine.you.seat, taps[1].mine.own]).toEqual([1, null]);
    expect(taps[1].heard).not.toContain(taps[2].mine.own.word);
  });

  test("a spectator on a stalled socket gets nobody's secret when it reads again, and is cut if it never does", async () => {
    const { home, taps, watcher, words } = await tapped(
      { ballast: 1000, noise: 1_000_000 },
      { environment: { MESSAGES_PER_SECOND: 100_000, MAX_BACKLOG_BYTES: 2 ** 30 } },
    );
    const read = await stall(home, watcher);
    await stall(home, await enterTable(home.url, watcher.code, { name: 'Sleeper' }));
    // 16 MB, which is more than the kernel holds, so that frames wait in the server's own memory.
    for (let move = 0; move < 16; move++) await taps[0].move('toss');
    // A patch with nothing public, so that a secret lies at the very start of the encoder's buffer.
    await taps[0].move('tuck');
    const heard = await read();
    expect(heard.includes('all16.0')).toBe(true);
    for (const word of words) expect(heard.includes(word)).toBe(false);

    expect(await home.metrics()).not.toContain('limit="backlog"');
    await Promise.all(taps.map((tap) => tap.drain()));
    await home.stage.pass(BEHIND_MS);
    await taps[0].move('toss');
    await taps[0].until(() => taps[0].shown.table.watchers.length === 0);
    expect(await home.metrics()).toContain('foolsgold_limited_total{limit="backlog"} 1');
  });
});

test('a socket that falls too far behind is cut, and the table plays on', async () => {
  const { home, taps, watcher } = await tapped({ noise: 300_000 });
  await stall(home, watcher);
  while (taps[0].shown.table.watchers.length === 0) await taps[0].drain();
  while (taps[0].shown.table.watchers.length > 0) expect(await taps[0].move('toss')).toBe('ok');
  expect(await home.metrics()).toContain('foolsgold_limited_total{limit="backlog"} 1');
});

test('the history that a socket is sent as it joins is not kept for it, and later news still arrives', async () => {
  const { home, taps, watcher } = await tapped({ noise: 1000 });
  await taps[0].move('toss');
  for (let line = 0; line < 5; line++) await taps[0].ask({ type: 'chat', text: '李'.repeat(300) });
  const tab = home.open(watcher);
  await shows(tab, ({ chat }) => chat.length === 5);
  const { pockets } = matchMaker.getLocalRoomById(/rooms\/\w+\/([^?]+)/.exec(taps[0].socket.url)![1]).state;
  expect([...pockets.values()].at(-1).toJSON()).toMatchObject({ events: '0', talk: '0' });
  await taps[0].ask({ type: 'chat', text: 'more' });
  await taps[0].move('pass');
  const { chat, match } = await shows(tab, ({ match }) => match!.waiting.includes(1));
  expect([chat.length, match!.events.map(({ move }) => move)]).toEqual([6, ['toss', 'pass']]);
});

test("a state far above the encoder's buffer arrives whole, as a patch and on joining", async () => {
  const warn = jest.spyOn(console, 'warn');
  const home = await site();
  const { tickets, tabs } = await home.playing({ people: 4, options: { ballast: 60_000 } });
  await play(tabs[0], 'toss');
  for (const tab of [tabs[0], tabs[3], home.open(tickets[1])]) {
    const { shared, own } = (await shows(tab, ({ match }) => match!.events.length > 0)).match!;
    const filler = (label: string) => Array.from({ length: 60 }, (_, index) => `${label}1.${index}`.padEnd(1000, 'é'));
    expect([shared.ballast, own.ballast]).toEqual([filler('all'), filler(own.word)]);
  }
  expect(warn).not.toHaveBeenCalled();
});

test('a move sends what it changed, at once, and no room runs a timer of its own', async () => {
  const running = new Map<unknown, number | undefined>();
  const { setInterval: set, clearInterval: clear } = globalThis;
  jest.spyOn(globalThis, 'setInterval').mockImplementation((run, ms) => {
    const timer = set(run, ms);
    running.set(timer, ms);
    return timer;
  });
  jest.spyOn(globalThis, 'clearInterval').mockImplementation((timer) => {
    running.delete(timer);
    clear(timer);
  });
  const { taps } = await tapped({ ballast: 20_000 });
  const before = taps[0].heard.length;
  await taps[0].move('tuck');
  expect(taps[0].mine.own.tucked).toBe(1);
  expect(taps[0].heard.length - before).toBeLessThan(200);
  // The server's one heartbeat.
  expect([...running.values()]).toEqual([SLICE_MS]);
});

test('a room goes when its table leaves memory', async () => {
  const { home, taps } = await tapped({});
  const [, roomId] = /rooms\/\w+\/([^?]+)/.exec(taps[0].socket.url)!;
  expect(matchMaker.getLocalRoomById(roomId)).toBeDefined();
  for (const tap of taps) tap.socket.close();
  while (!(await home.metrics()).includes('foolsgold_sockets_open 0'));
  await home.stage.pass(IDLE_MS);
  await home.metrics();
  expect(matchMaker.getLocalRoomById(roomId)).toBeUndefined();
});

describe('a socket', () => {
  test('opens only from our own page, at a reserved address, once', async () => {
    const home = await site();
    const [ticket] = await home.tickets();
    const url = await socketUrl(home, ticket);
    expect(await upgrade(url, 'https://elsewhere.example')).toBe(403);
    expect(await upgrade(url, 'null')).toBe(403);
    for (const wrong of [
      `${url}x`,
      `${url}&reconnectionToken=x`,
      url.replace(/api.*/, ''),
      url.replace(/rooms\/[^?]*/, 'rooms/BBBBBB/constructor'),
    ]) {
      expect(await upgrade(wrong)).toBe(404);
    }
    expect(await upgrade(url, new URL(home.url).origin)).toBe(101);
    expect(await upgrade(url)).toBe(404);
  });

  test('that never finishes joining is closed', async () => {
    const home = await site();
    const socket = new WebSocket(await socketUrl(home, (await home.tickets())[0]));
    await once(socket, 'message');
    const closed = once(socket, 'close');
    await home.stage.pass(20 * SECOND);
    expect((await closed)[0]).toBe(1006);
  });

  test('that sends too much at once is closed; our own client is told instead', async () => {
    const { home, tickets, taps } = await tapped({}, { environment: { MAX_MESSAGE_BYTES: 600 } });
    taps[0].send('x'.repeat(601));
    await taps[0].until(() => taps[0].closeCode !== undefined);
    expect(taps[0].closeCode).toBe(1009);
    const tab = home.open(tickets[0]);
    await shows(tab);
    const answer = await tab.send({ type: 'chat', text: '李'.repeat(200) });
    expect(answer).toMatchObject({ code: 'too-large', facts: { limit: 600 } });
  });

  test('that sends too fast is refused, heard again after a pause, and closed if it floods', async () => {
    const { home, taps } = await tapped({}, { environment: { MESSAGES_PER_SECOND: 4 } });
    const chat = (times: number) =>
      Promise.all(Array.from({ length: times }, () => taps[1].ask({ type: 'chat', text: 'hi' })));
    await home.stage.pass(5 * SECOND);
    expect((await chat(22)).slice(19)).toEqual(['ok', 'too-fast', 'too-fast']);
    await home.stage.pass(SECOND);
    expect((await chat(5)).slice(3)).toEqual(['ok', 'too-fast']);
    for (let times = 0; times < 100; times++) taps[1].send('{}');
    await taps[1].until(() => taps[1].closeCode !== undefined);
    expect(taps[1].closeCode).toBe(CLOSED.flood);
  });

  test('is never slowed down by moves that the rules accept', async () => {
    const home = await site({ environment: { MESSAGES_PER_SECOND: 4 } });
    const { tabs } = await home.playing();
    for (let move = 0; move < 50; move++) expect(await play(tabs[0], 'tuck')).toBe('ok');
  });
});

test('a game that throws gets a coded answer over the socket, and the next table plays on', async () => {
  const home = await site();
  const [broken, sound] = [await home.playing({ people: 1, bots: 1, options: { breaksAt: 1 } }), await home.playing()];
  expect(await play(broken.tabs[0], 'boom')).toBe('game-failed');
  await play(broken.tabs[0], 'pass');
  await shows(broken.tabs[0], ({ table, match }) => table.notice === 'match-set-aside' && match === null);
  expect(await play(sound.tabs[0], 'pass')).toBe('ok');
});

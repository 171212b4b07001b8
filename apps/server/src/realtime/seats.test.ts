import { createTable, enterTable, fetchMatch } from '@foolsgold/protocol/api';
import { type Connection, keptReceipt } from '@foolsgold/protocol/client';
import { faultAgainst } from '@foolsgold/rules';
import { describe, expect, test } from '@jest/globals';
import { MINUTE, SECOND } from '../settings/clock.ts';
import { codeOf } from '../test/party.ts';
import { Relay } from '../test/relay.ts';
import { becomes, memoryKeeper, play, shows, site, type TablePlan } from '../test/site.ts';

const eventsOf = (tab: Connection) => tab.snapshot!.match!.events;

/** Ann plays over a network that can fail; Bob's is sound. */
async function flakyTable(plan: TablePlan = {}) {
  const home = await site();
  const relay = await Relay.to(home.server.port);
  const tickets = await home.tickets(plan);
  const [ann, bob] = [home.open(tickets[0], undefined, relay.url), home.open(tickets[1])];
  await home.deal([ann, bob], plan);
  const cutOff = async () => {
    relay.cut();
    await Promise.all([becomes(ann, 'offline'), shows(bob, ({ table }) => !table.seats[0].present)]);
  };
  return { home, relay, tickets, ann, bob, cutOff };
}

describe('a seat is kept', () => {
  test.each([0, SECOND, 10 * MINUTE])('over %i ms without a connection, and comes back with no tap', async (ms) => {
    const { home, relay, ann, bob, cutOff } = await flakyTable();
    await play(ann, 'toss');
    const { own } = ann.snapshot!.match!;
    await cutOff();
    await home.stage.pass(ms);
    const isLong = ms > MINUTE;
    await shows(bob, ({ table }) => table.seats[0].standIn === isLong);
    relay.mend();
    const { you, table, match } = await shows(ann);
    expect([you.seat, table.seats[0].standIn, match!.played]).toEqual([0, false, isLong ? 2 : 1]);
    expect(match!.own).toBe(own);
    expect(match!.events.slice(0, 2)).toEqual([{ seat: 0, move: 'toss' }, { coin: expect.any(String) }]);
  });

  test('through a reload while the old socket still looks alive', async () => {
    const { home, relay, tickets, ann, bob } = await flakyTable();
    relay.freeze();
    ann.close();
    const reloaded = home.open(tickets[0]);
    expect(await play(reloaded, 'pass')).toBe('ok');
    relay.cut();
    while (!(await home.metrics()).includes('foolsgold_sockets_open 2'));
    expect(await play(bob, 'pass')).toBe('ok');
    expect(bob.snapshot!.table.seats[0].present).toBe(true);
  });

  test('when every phone locks at once, long enough for the table to leave memory', async () => {
    const home = await site();
    const relay = await Relay.to(home.server.port);
    const plan = { people: 3, bots: 1, clock: 30 };
    const tabs = (await home.tickets(plan)).map((ticket) => home.open(ticket, undefined, relay.url));
    await home.deal(tabs, plan);
    await play(tabs[0], 'pass');
    await shows(tabs[1], ({ match }) => match!.waiting[0] === 2);
    const before = eventsOf(tabs[1]);
    relay.cut();
    while (!(await home.metrics()).includes('foolsgold_sockets_open 0'));
    await home.stage.pass(10 * MINUTE);
    expect(await home.metrics()).toContain('foolsgold_tables_open 0');
    relay.mend();
    for (const tab of tabs)
      await shows(tab, ({ table }) => table.seats.every(({ present, standIn }) => present && !standIn));
    expect(eventsOf(tabs[1])).toBe(before);
    expect(await play(tabs[1], 'pass')).toBe('ok');
  });

  test('over a restart of the server, with the chat', async () => {
    const home = await site();
    const { tabs } = await home.playing({ clock: 60 });
    await tabs[1].send({ type: 'chat', text: 'brb' });
    await home.stage.pass(20 * SECOND);
    await home.server.close();
    await Promise.all(tabs.map((tab) => becomes(tab, 'offline')));
    const moved = tabs[0].move(['tuck']);
    await home.stage.pass(10 * MINUTE);
    await home.start();
    expect(await moved).toEqual({ ok: true });
    const { chat, match } = await shows(tabs[1]);
    expect(chat).toMatchObject([{ name: 'Bob', text: 'brb' }]);
    expect(match!.deadline!.ms).toBe(60 * SECOND);
    expect(match!.deadline!.at).toBeLessThanOrEqual(Date.now() + 40 * SECOND);
  });

  test('when a socket dies without a word, because waking the page checks it', async () => {
    const { relay, ann } = await flakyTable();
    relay.freeze();
    const moved = ann.move(['pass']);
    ann.resume();
    expect(await moved).toEqual({ ok: true });
  });
});

describe('a second tab or device', () => {
  test('takes the seat with its marks, and closing the first changes nothing', async () => {
    const home = await site();
    const { tickets, tabs } = await home.playing();
    await tabs[0].send({ type: 'mark', seat: 1, mark: 'foe' });
    const second = home.open(tickets[0], memoryKeeper());
    await becomes(tabs[0], 'replaced');
    expect(codeOf(await tabs[0].move(['pass']))).toBe('offline');
    tabs[0].close();
    expect(await play(second, 'pass')).toBe('ok');
    expect(second.snapshot!.you).toMatchObject({ seat: 0, marks: [null, 'foe'] });
    expect(second.snapshot!.table.seats[0].present).toBe(true);
  });

  test('gives it back when the first resumes', async () => {
    const home = await site();
    const { tickets, tabs } = await home.playing();
    const second = home.open(tickets[0]);
    await becomes(tabs[0], 'replaced');
    tabs[0].resume();
    await becomes(second, 'replaced');
    expect(await play(tabs[0], 'pass')).toBe('ok');
  });

  test('keeps it when the first, which was offline meanwhile, reconnects', async () => {
    const { home, relay, tickets, ann, cutOff } = await flakyTable();
    await cutOff();
    const laptop = home.open(tickets[0]);
    await shows(laptop);
    relay.mend();
    await becomes(ann, 'replaced');
    expect(await play(laptop, 'pass')).toBe('ok');
  });
});

describe('a move whose answer is lost', () => {
  test.each(['a rejoin', 'a restart'])('counts once across %s', async (what) => {
    const { home, relay, ann, bob } = await flakyTable();
    relay.loseAnswers();
    const moved = ann.move(['toss']);
    await shows(bob, ({ match }) => match!.events.length > 0);
    relay.cut();
    if (what === 'a restart') await home.server.close().then(() => home.start());
    relay.mend();
    expect(await moved).toEqual({ ok: true });
    expect(ann.snapshot!.match!.played).toBe(1);
  });

  test('is refused if a stand-in has played the turn meanwhile', async () => {
    const { home, relay, ann, bob, cutOff } = await flakyTable({ options: { together: true } });
    await cutOff();
    const moved = ann.move(['toss']);
    await home.stage.pass(MINUTE);
    await shows(bob, ({ match }) => match!.events.length > 0);
    relay.mend();
    expect(codeOf(await moved)).toBe('stale-move');
  });
});

test('moves sent without waiting are played in order, and each update has a view with its events', async () => {
  const home = await site();
  const { tabs } = await home.playing();
  const seen: unknown[] = [];
  tabs[0].subscribe(() => seen.push([tabs[0].snapshot!.match!.own.tucked, eventsOf(tabs[0]).length]));
  const { table } = tabs[0].snapshot!;
  expect((await Promise.all([1, 2, 3].map(() => tabs[0].move(['tuck'])))).map(codeOf)).toEqual(['ok', 'ok', 'ok']);
  expect(seen).toEqual([
    [1, 1],
    [2, 2],
    [3, 3],
  ]);
  expect(tabs[0].snapshot!.table).toBe(table);
});

test('whoever leaves, is removed or holds a false ticket is told so, and stops trying', async () => {
  const home = await site();
  const { tickets, tabs } = await home.playing({ people: 3 });
  await tabs[0].send({ type: 'remove', id: tabs[1].snapshot!.you.id });
  expect(await tabs[2].send({ type: 'leave' })).toEqual({ ok: true });
  const others = [
    home.open(tickets[1]),
    home.open({ ...tickets[0], token: 'x' }),
    home.open({ ...tickets[0], code: 'BBBBBB' }),
  ];
  await Promise.all([tabs[1], tabs[2], ...others].map((tab) => becomes(tab, 'gone')));
  expect(codeOf(await tabs[1].send({ type: 'back' }))).toBe('bad-ticket');
});

describe('receipts', () => {
  test('one browser plays two tables, reloads, and can check both matches and a rematch', async () => {
    const home = await site();
    const keeper = memoryKeeper();
    const plan = { people: 1, bots: 1, options: { rounds: 1 } };
    const tickets = [...(await home.tickets(plan)), ...(await home.tickets(plan))];
    const tabs = tickets.map((ticket) => home.open(ticket, keeper));
    for (const tab of tabs) await home.deal([tab], plan);
    expect(tabs[0].receipt()).toBeUndefined();
    tabs[1].close();
    tabs[1] = home.open(tickets[1], keeper);

    const receipts = new Map();
    for (const tab of [...tabs, tabs[0]]) {
      if (tab.snapshot?.table.phase === 'over') await tab.send({ type: 'start' });
      await play(tab, 'pass');
      receipts.set(tab.snapshot!.match!.id, tab.receipt());
    }
    expect(new Set([...receipts.values()].map(({ entropy }) => entropy)).size).toBe(3);
    for (const [id, receipt] of receipts) {
      const record = await fetchMatch(home.url, id);
      expect(keptReceipt(keeper, id)).toEqual(receipt);
      expect(faultAgainst(record, receipt)).toBeUndefined();
      expect(faultAgainst({ ...record, log: ['0 yield'] }, receipt)).toBe('log-changed');
    }
  });

  test('a seat that is moved before the deal has one on both devices, each for its own input', async () => {
    const home = await site();
    const plan = { people: 1, bots: 1, options: { rounds: 1 } };
    const [ticket] = await home.tickets(plan);
    const keepers = [memoryKeeper(), memoryKeeper()];
    let tab;
    for (const keeper of keepers) {
      await shows((tab = home.open(ticket, keeper)));
      await tab.send({ type: 'back' });
    }
    await home.deal([tab], plan);
    await play(tab, 'pass');
    const first = home.open(ticket, keepers[0]);
    const record = await fetchMatch(home.url, (await shows(first)).match!.id);
    const receipts = [first.receipt()!, tab.receipt()!];
    expect(record.entropy).toEqual([receipts[0].entropy, '', receipts[1].entropy]);
    expect(receipts.map((receipt) => faultAgainst(record, receipt))).toEqual([undefined, undefined]);
    expect(faultAgainst({ ...record, entropy: record.entropy.slice(0, 2) }, receipts[1])).toBe('entropy-missing');
  });

  test('a device that gave no input, and a spectator, have none', async () => {
    const home = await site();
    const ticket = await createTable(home.url, { name: 'Ann', game: 'vault', bots: 1, start: true });
    await shows(home.open(ticket), ({ match }) => match);
    const tabs = [home.open(ticket), home.open(await enterTable(home.url, ticket.code, { name: 'Bob' }))];
    await shows(tabs[0]);
    await tabs[0].send({ type: 'vote-stop', stop: true });
    for (const tab of tabs) await shows(tab, ({ match }) => match!.result);
    expect(tabs.map((tab) => tab.receipt())).toEqual([undefined, undefined]);
  });
});

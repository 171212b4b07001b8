import { describe, expect, test } from '@jest/globals';
import { keyOf } from '../../apps/server/src/players/secrets.ts';
import { claimSteps } from '../../apps/server/src/tables/player-places.ts';
import { shows, site } from '../../apps/server/src/test/site.ts';
import { createTable, enterTable } from '../../packages/protocol/src/client/api.ts';
import { Agent } from './agent.ts';

describe('a player is made silently', () => {
  test('by the request that opens or joins a table, and the page never sees a token of theirs', async () => {
    const { url } = await site();
    const [ann, bob] = [Agent.page(url), Agent.page(url)];
    expect(await ann.ok('GET', 'me/tables')).toEqual({ player: null, tables: [], next: null });
    expect(await ann.me()).toBeNull();

    const ticket = await ann.open('Ann', { bots: 1 });
    expect(Object.keys(ticket)).toEqual(['code', 'token']);
    expect(Object.keys(await bob.join(ticket.code, 'Bob'))).toEqual(['code', 'token']);
    expect(await bob.tables()).toEqual([
      {
        code: ticket.code,
        game: 'vault',
        phase: 'lobby',
        yourTurn: false,
        dueAt: null,
        name: 'Bob',
        seat: 2,
        names: ['Ann', 'Bob'],
        bots: 1,
        joinedAt: '2030-01-01T00:00:00.000Z',
      },
    ]);
    const me = await ann.me();
    expect(me).toMatchObject({ name: 'Ann', devices: [{ label: 'Firefox, Android', current: true }] });
    expect(await ann.ok('POST', 'players', { name: 'Again' })).toEqual({ id: me.id, name: 'Ann' });
  });

  test('but not for a released client, a big screen, or a request that fails', async () => {
    const here = await site({ environment: { HOST_PASSWORD: 'open sesame' } });
    const opened = await here.post('api/tables', { name: 'Ann', game: 'vault', password: 'open sesame' });
    expect(opened.headers.get('set-cookie')).toBeNull();
    const ticket = await opened.json();
    const page = Agent.page(here.url);
    await page.join(ticket.code, '', { watch: true });
    expect(await page.codeOf('POST', 'tables', { name: 'Bob', game: 'vault' })).toBe('password-needed');
    const host = here.open(ticket);
    await shows(host);
    await host.send({ type: 'choose', choices: { locked: true } });
    expect(await page.codeOf('POST', `tables/${ticket.code}/places`, { name: 'Bob' })).toBe('table-locked');

    expect(page.cookies.size).toBe(0);
    const { db } = await here.stage.services();
    expect(await db.selectFrom('players').selectAll().execute()).toEqual([]);
    const program = await Agent.program(here.url, 'Cy');
    expect(await program.codeOf('POST', 'tables', { name: 'Cy', game: 'vault' })).toBe('password-needed');
  });

  test('and past the limit on players the page still gets its ticket', async () => {
    const { url } = await site({ environment: { PLAYERS_PER_HOUR: 1 } });
    const { code } = await Agent.page(url).open('Ann');
    const late = Agent.page(url);
    expect(await late.join(code, 'Bob')).toMatchObject({ code });
    expect(await late.me()).toBeNull();
    expect(await late.call('POST', 'players', { name: 'Bob' })).toMatchObject({
      status: 429,
      code: 'too-many-new-players',
    });
  });
});

describe('one player is one place', () => {
  test('however often they join, even at once or past a lock', async () => {
    const here = await site();
    const host = here.open(await createTable(here.url, { name: 'Ann', game: 'vault' }));
    const { code } = (await shows(host)).table;
    const bob = await Agent.program(here.url, 'Bob');
    const tickets = await Promise.all([1, 2, 3].map(() => bob.join(code, 'Bob')));
    await host.send({ type: 'choose', choices: { locked: true } });
    tickets.push(await bob.join(code, 'Robert', { watch: true }), await bob.ticket(code));

    expect(new Set(tickets.map(({ token }) => token)).size).toBe(2);
    for (const ticket of tickets) expect((await shows(here.open(ticket))).you).toMatchObject({ id: 2, seat: 1 });
    expect(host.snapshot!.table.seats.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
  });

  test('and can run a big screen beside it, owned through any of their tickets', async () => {
    const here = await site();
    const ann = Agent.page(here.url);
    const { code } = await ann.open('Ann');
    const again = await ann.ticket(code);
    const seat = here.open(again);
    await shows(seat);
    await seat.send({ type: 'choose', choices: { locked: true } });
    const screens = [
      await ann.join(code, '', { watch: true }),
      await enterTable(here.url, code, { name: '', watch: true, token: again.token }),
    ];
    for (const screen of screens) expect((await shows(here.open(screen))).you.seat).toBeNull();
    const { table } = await shows(seat, (now) => now.table.screens!.filter(({ present }) => present).length === 2);
    expect(table.screens!.map(({ owner }) => owner)).toEqual([1, 1]);
    expect(await ann.tables()).toMatchObject([{ code, seat: 0 }]);
  });

  test('which goes from their list when they leave, and is a new one when they come back', async () => {
    const here = await site();
    const { code } = await createTable(here.url, { name: 'Ann', game: 'vault' });
    const bob = Agent.page(here.url);
    await bob.join(code, 'Bob');
    const old = await bob.ticket(code);
    const tab = here.open(old);
    await shows(tab);
    await tab.send({ type: 'leave' });
    expect(await bob.tables()).toEqual([]);
    expect(await bob.codeOf('POST', `tables/${code}/tickets`, {})).toBe('no-place');
    await bob.join(code, 'Bob');
    expect((await bob.ticket(code)).token).not.toBe(old.token);
  });
});

describe('a ticket from before', () => {
  test('is adopted if its place is nobody’s, and never otherwise', async () => {
    const here = await site();
    const [first, second] = await here.tickets();
    const { code } = first;
    const screen = await enterTable(here.url, code, { name: '', watch: true });
    const cy = Agent.page(here.url);
    const theirs = await cy.join(code, 'Cy');
    const outcomes = async (agent: Agent, ...tickets: object[]): Promise<string[]> =>
      (await agent.ok('POST', 'me/places', { tickets })).places.map(({ outcome }: { outcome: string }) => outcome);

    const page = Agent.page(here.url);
    expect(await outcomes(page, { code, token: 'wrong' }, screen, theirs)).toEqual(['gone', 'other', 'other']);
    expect(await page.me()).toBeNull();
    expect(await outcomes(page, theirs, first, first, second)).toEqual(['other', 'yours', 'yours', 'other']);
    expect(await page.me()).toMatchObject({ name: 'Ann' });
    expect(await page.tables()).toMatchObject([{ code, name: 'Ann' }]);
    expect(await outcomes(await Agent.program(here.url, 'Di'), first)).toEqual(['other']);
    expect(await cy.tables()).toMatchObject([{ code, name: 'Cy' }]);
    for (const ticket of [first, second]) await shows(here.open(ticket));
  });

  test('goes to one of two players who ask at once', async () => {
    const here = await site();
    const [ticket] = await here.tickets();
    const rivals = await Promise.all(['Cy', 'Di'].map((name) => Agent.program(here.url, name)));
    const answers = await Promise.all(rivals.map((rival) => rival.ok('POST', 'me/places', { tickets: [ticket] })));
    expect(answers.map(({ places }): string => places[0].outcome).sort()).toEqual(['other', 'yours']);
  });

  test('that is adopted while its player joins the same table causes no conflict, which would close the table', async () => {
    const here = await site();
    const [adopted, joining] = await here.tickets();
    const cy = await Agent.program(here.url, 'Cy');
    await cy.ok('POST', 'me/places', { tickets: [adopted] });
    const services = await here.stage.services();
    const claimant = { player: (await cy.me()).id, device: await cy.deviceId() };
    await services.db.batch(claimSteps(services, joining.code, keyOf(joining.token), claimant));
    expect(await cy.tables()).toMatchObject([{ name: 'Ann' }]);
    await shows(here.open(joining));
  });
});

test('a long list of tables comes in pages, the newest first', async () => {
  const here = await site();
  const ann = await Agent.program(here.url, 'Ann');
  const codes: string[] = [];
  while (codes.length < 52) {
    codes.unshift((await ann.open('Ann')).code);
    here.stage.skew += 1;
  }
  const first = await ann.ok('GET', 'me/tables');
  const second = await ann.ok('GET', `me/tables?after=${first.next}`);
  expect([...first.tables, ...second.tables].map(({ code }) => code)).toEqual(codes);
  expect([first.tables.length, second.next]).toEqual([50, null]);
  expect(await ann.codeOf('GET', 'me/tables?after=soon')).toBe('bad-message');
});

test('a long list of tables counts as more than one request', async () => {
  const here = await site({ environment: { REQUESTS_PER_MINUTE: 67 } });
  const ann = await Agent.program(here.url, 'Ann');
  for (let count = 0; count < 60; count++) await ann.open('Ann');
  const answers: string[] = [];
  while (answers.length < 3) answers.push(await ann.codeOf('GET', 'me/tables'));
  expect(answers).toEqual(['ok', 'ok', 'too-fast']);
});

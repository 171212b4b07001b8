import { MOST_BLOCKS, tablesAvoidedBy } from '../../../apps/server/src/players/blocks.ts';
import { closeReport, countOpenReports, openReports, REPORT_MS } from '../../../apps/server/src/players/reports.ts';
import { DAY, HOUR, SECOND } from '../../../apps/server/src/settings/clock.ts';
import { MOST_OPEN_REPORTS } from '../../../apps/server/src/tables/reporting.ts';
import { codeOf } from '../../../apps/server/src/test/party.ts';
import { becomes, memoryKeeper, play, shows, Site, type SitePlan } from '../../../apps/server/src/test/site.ts';
import type { Connection, Ticket } from '../../../packages/protocol/src/client/index.ts';
import type { ChatLine, Command } from '../../../packages/protocol/src/index.ts';
import { Agent } from '../agent.ts';

interface Guest {
  readonly agent: Agent;
  readonly ticket: Ticket;
  readonly tab: Connection;
  readonly id: number;
}

/** A server whose store the test can read, with one table at a time. */
class Club {
  site!: Site;
  db!: Awaited<ReturnType<Site['stage']['services']>>['db'];
  code = '';

  static async open(environment: SitePlan['environment'] = {}): Promise<Club> {
    const club = new Club();
    club.site = await new Site({ environment }).start();
    club.db = (await club.site.stage.services()).db;
    return club;
  }

  async #guest(agent: Agent, ticket: Ticket): Promise<Guest> {
    const tab = this.site.open(ticket, memoryKeeper());
    return { agent, ticket, tab, id: (await shows(tab)).you.id };
  }

  async host(name: string, table: object = {}, agent = Agent.page(this.site.url)): Promise<Guest> {
    const ticket = await agent.open(name, table);
    this.code = ticket.code;
    return this.#guest(agent, ticket);
  }

  async join(name: string, entrance: object = {}, agent = Agent.page(this.site.url)): Promise<Guest> {
    return this.#guest(agent, await agent.join(this.code, name, entrance));
  }

  async dealt(table: object = {}, options: object = {}): Promise<Guest[]> {
    const guests = [await this.host('Ann', table), await this.join('Bob'), await this.join('Cy')];
    await this.site.deal(
      guests.map(({ tab }) => tab),
      { options },
    );
    return guests;
  }

  knock(agent: Agent, entrance: object): Promise<string> {
    return agent.codeOf('POST', `tables/${this.code}/places`, entrance);
  }

  async heardOverHttp({ ticket }: Guest): Promise<string[]> {
    const program = new Agent(this.site.url, { authorization: `Bearer ${ticket.token}` });
    return (await program.ok('GET', `tables/${ticket.code}/seat`)).chat.map(({ text }: ChatLine) => text);
  }

  async restart(...guests: Guest[]): Promise<void> {
    await this.site.server.close();
    await Promise.all(guests.map(({ tab }) => becomes(tab, 'offline')));
    await this.site.start();
    for (const { tab } of guests) tab.resume();
    await Promise.all(guests.map(({ tab }) => becomes(tab, 'online')));
  }

  /** The same place on a socket that has been told nothing yet. */
  reload(guest: Guest): Promise<Guest> {
    guest.tab.close();
    return this.#guest(guest.agent, guest.ticket);
  }
}

async function ask({ tab }: Guest, command: Command): Promise<string> {
  return codeOf(await tab.send(command));
}

function say(guest: Guest, text: string): Promise<string> {
  return ask(guest, { type: 'chat', text });
}

/** An answer comes after every update before it, so this is all that the guest has been sent. */
async function heardBy({ tab }: Guest): Promise<string[]> {
  await tab.send({ type: 'attention', hidden: false });
  return tab.snapshot!.chat.map(({ text }) => text);
}

async function end(...guests: Guest[]): Promise<void> {
  for (const guest of guests) await ask(guest, { type: 'vote-stop', stop: true });
  await Promise.all(guests.map(({ tab }) => shows(tab, ({ match }) => match?.result)));
}

async function drop(guest: Guest, witness: Guest): Promise<void> {
  guest.tab.close();
  await shows(witness.tab, ({ table }) => table.seats.some(({ id, present }) => id === guest.id && !present));
}

describe('removing someone', () => {
  test('keeps their player out on every device and in every role, through a restart, until the host lets them in', async () => {
    const club = await Club.open();
    const [ann, bob, cy] = [await club.host('Ann'), await club.join('Bob'), await club.join('Cy')];
    const laptop = await bob.agent.anotherDevice();
    const screen = await club.join('', { watch: true }, laptop);
    await ask(screen, { type: 'rename', name: 'Not Bob' });

    expect(await ask(cy, { type: 'remove', id: bob.id })).toBe('host-only');
    expect(await ask(ann, { type: 'remove', id: bob.id })).toBe('ok');
    await Promise.all([becomes(bob.tab, 'gone'), becomes(screen.tab, 'gone')]);
    await club.restart(ann, cy);
    for (const agent of [bob.agent, laptop]) {
      for (const entrance of [{ name: 'Rob' }, { name: 'Rob', watch: true }, { name: '', watch: true }])
        expect(await club.knock(agent, entrance)).toBe('kept-out');
    }
    expect(ann.tab.snapshot!.table.keptOut).toEqual([{ id: bob.id, name: 'Bob' }]);
    expect((await bob.agent.ok('GET', 'me/export')).tables).toContainEqual(expect.objectContaining({ keptOut: true }));

    expect(await ask(cy, { type: 'let-in', id: bob.id })).toBe('host-only');
    expect(await ask(ann, { type: 'let-in', id: bob.id })).toBe('ok');
    expect(ann.tab.snapshot!.table.keptOut).toBeUndefined();
    expect(await club.knock(laptop, { name: 'Bob' })).toBe('ok');
  });

  test('holds when they become one with another player, ends with their deletion, and is no cost of leaving', async () => {
    const club = await Club.open();
    const [ann, bob, cy] = [await club.host('Ann'), await club.join('Bob'), await club.join('Cy')];
    await ask(ann, { type: 'remove', id: bob.id });
    const other = await Agent.program(club.site.url, 'Other');
    await bob.agent.ok('POST', 'devices', { secret: await other.link(), own: 'merge' });
    const refusal = await other.call('POST', `tables/${club.code}/places`, { name: 'Other' });
    expect(refusal).toMatchObject({ status: 403, code: 'kept-out' });

    await ask(cy, { type: 'leave' });
    expect(await club.knock(cy.agent, { name: 'Cy' })).toBe('ok');

    await other.ok('DELETE', 'me');
    expect(JSON.stringify(await club.db.selectFrom('tables').select('record').execute())).not.toContain('Bob');
  });
});

describe("spectators' lines", () => {
  test('are marked, and reach neither players nor big screens before the end, live or on joining', async () => {
    const club = await Club.open();
    const [ann, bob] = [await club.host('Ann'), await club.join('Bob')];
    const wes = await club.join('Wes', { watch: true });
    await say(wes, 'before');
    await club.site.deal([ann.tab, bob.tab]);
    await say(wes, 'aside');
    await say(ann, 'open');
    const [vi, screen] = [await club.join('Vi'), await club.join('', { watch: true })];

    await club.restart(ann, bob, wes, vi, screen);
    const reloaded = await club.reload(bob);
    for (const guest of [ann, reloaded, screen]) expect(await heardBy(guest)).toEqual(['before', 'open']);
    for (const guest of [wes, vi]) expect(await heardBy(guest)).toEqual(['before', 'aside', 'open']);
    expect(await club.heardOverHttp(ann)).toEqual(['before', 'open']);
    expect(wes.tab.snapshot!.chat.map(({ watching }) => watching)).toEqual([true, true, undefined]);
    expect(await ask(ann, { type: 'report', id: wes.id, line: 2 })).toBe('no-such-line');

    expect(await ask(wes, { type: 'choose', choices: { hearSpectators: true } })).toBe('host-only');
    await ask(ann, { type: 'choose', choices: { hearSpectators: true } });
    await say(wes, 'aloud');
    expect(await heardBy(ann)).toEqual(['before', 'open', 'aloud']);

    await end(ann, reloaded);
    for (const guest of [ann, screen]) expect(await heardBy(guest)).toEqual(['before', 'aside', 'open', 'aloud']);
  });

  test("push nothing out of the players' chat, and stay within bounds in the store", async () => {
    const club = await Club.open({ MESSAGES_PER_SECOND: 1000 });
    const [ann] = await club.dealt();
    const wes = await club.join('Wes');
    await say(ann, 'mine');
    await Promise.all(Array.from({ length: 110 }, (_, line) => say(wes, `noise ${line}`)));
    await club.restart(ann);
    expect(await heardBy(await club.reload(ann))).toEqual(['mine']);
    expect(await club.db.selectFrom('chat').select('number').execute()).toHaveLength(101);
  });
});

describe('muting and blocking', () => {
  test('a mute hides old and new lines from one person at one table, also once the speaker has come back', async () => {
    const club = await Club.open();
    const [ann, bob, cy] = [await club.host('Ann'), await club.join('Bob'), await club.join('Cy')];
    await say(bob, 'old');
    expect(await ask(ann, { type: 'mute', id: ann.id, muted: true })).toBe('not-yourself');
    expect(await ask(ann, { type: 'mute', id: 99, muted: true })).toBe('no-such-person');
    await ask(ann, { type: 'mute', id: bob.id, muted: true });
    await ask(bob, { type: 'leave' });
    const rob = await club.join('Rob', {}, bob.agent);
    await say(rob, 'new');
    expect([await heardBy(ann), await heardBy(cy)]).toEqual([[], ['old', 'new']]);

    await ask(ann, { type: 'mute', id: rob.id, muted: false });
    expect(await heardBy(ann)).toEqual(['new']);
  });

  test('a mute holds against a big screen that the speaker opens and names', async () => {
    const club = await Club.open();
    const [ann, bob] = [await club.host('Ann'), await club.join('Bob')];
    await ask(ann, { type: 'mute', id: bob.id, muted: true });
    const screen = await club.join('', { watch: true }, bob.agent);
    await ask(screen, { type: 'rename', name: 'Not Bob' });
    expect([await say(screen, 'me again'), await heardBy(ann)]).toEqual(['ok', []]);
  });

  test('a block holds at other tables and on other devices, is not told, and is undone from the list', async () => {
    const club = await Club.open();
    const [ann, bob] = [await club.host('Ann'), await club.join('Bob')];
    const first = club.code;
    await say(bob, 'rude');
    const before = bob.tab.snapshot;
    expect(await ask(ann, { type: 'block', id: bob.id, blocked: true })).toBe('ok');
    expect(ann.tab.snapshot).toMatchObject({ chat: [], you: { blocked: [bob.id] } });
    await heardBy(bob);
    expect(bob.tab.snapshot!.chat).toBe(before!.chat);
    expect(bob.tab.snapshot!.you).toEqual(before!.you);
    expect(await bob.agent.ok('GET', 'me/export')).toMatchObject({ blocks: [] });

    const rob = await club.host('Rob', {}, bob.agent);
    const [annId, bobId] = [(await ann.agent.me()).id, (await bob.agent.me()).id];
    expect(await tablesAvoidedBy(club.db, annId)).toEqual(new Set([first, club.code]));
    expect(await tablesAvoidedBy(club.db, bobId)).toEqual(new Set([first]));
    await say(rob, 'earlier');
    const laptop = await club.join('Ann', {}, await ann.agent.anotherDevice());
    await say(rob, 'later');
    expect([await heardBy(laptop), await club.heardOverHttp(laptop)]).toEqual([[], []]);

    const { blocks } = await laptop.agent.ok('GET', 'me/blocks');
    expect(blocks).toEqual([{ id: expect.not.stringMatching(bobId), name: 'Bob', createdAt: expect.any(String) }]);
    expect(await new Agent(club.site.url).codeOf('GET', 'me/blocks')).toBe('no-player');
    await bob.agent.ok('DELETE', `me/blocks/${blocks[0].id}`);
    expect((await ann.agent.ok('GET', 'me/export')).blocks).toEqual(blocks);
    await ann.agent.ok('DELETE', `me/blocks/${blocks[0].id}`);
    await say(rob, 'sorry');
    expect(await heardBy(laptop)).toEqual(['earlier', 'later', 'sorry']);
  });

  test('a block needs two players, has a limit, follows a merge and goes with a deletion', async () => {
    const club = await Club.open();
    const [ann, bob, cy] = [await club.host('Ann'), await club.join('Bob'), await club.join('Cy')];
    const bare = await club.join('Bare', {}, new Agent(club.site.url));
    expect(await ask(ann, { type: 'block', id: bare.id, blocked: true })).toBe('cannot-block');
    expect(await ask(bare, { type: 'block', id: ann.id, blocked: true })).toBe('no-player');

    await ask(ann, { type: 'block', id: bob.id, blocked: true });
    const other = await Agent.program(club.site.url, 'Other');
    await bob.agent.ok('POST', 'devices', { secret: await other.link(), own: 'merge' });
    expect(await tablesAvoidedBy(club.db, (await other.me()).id)).toEqual(new Set([club.code]));
    await other.ok('DELETE', 'me');
    expect((await ann.agent.ok('GET', 'me/blocks')).blocks).toEqual([]);

    const ids = Array.from({ length: MOST_BLOCKS }, (_, index) => `player ${index}`);
    const player_id = (await ann.agent.me()).id;
    await club.db.batch([
      club.db.insertInto('players').values(ids.map((id) => ({ id, name: id, created_at: 0, expires_at: 2 ** 50 }))),
      club.db
        .insertInto('blocks')
        .values(ids.map((id) => ({ player_id, blocked_id: id, id, name: id, created_at: 0 }))),
    ]);
    expect(await ask(await club.reload(ann), { type: 'block', id: cy.id, blocked: true })).toBe('too-many-blocks');
  });
});

describe('reports', () => {
  test("hold the table's own copy of a line and those around it, and nothing that is kept from the players", async () => {
    const club = await Club.open();
    const [ann, bob, cy] = await club.dealt();
    const [wes, vi] = [await club.join('Wes'), await club.join('Vi')];
    await say(cy, 'hello');
    await say(wes, 'aside');
    await say(bob, '<b>rude</b>');
    await ask(ann, { type: 'mute', id: bob.id, muted: true });
    for (let time = 0; time < 2; time++) expect(await ask(ann, { type: 'report', id: bob.id, line: 3 })).toBe('ok');
    expect(await ask(ann, { type: 'report', id: cy.id, line: 3 })).toBe('no-such-line');
    await club.site.stage.pass(1);
    await ask(vi, { type: 'report', id: wes.id, line: 2 });
    await club.site.stage.pass(1);
    await ask(bob, { type: 'report', id: cy.id });

    const first = await openReports(club.db, null, 2);
    expect(first.reports[0]).toEqual({
      id: expect.any(String),
      kind: 'line',
      createdAt: expect.any(String),
      code: club.code,
      name: 'Bob',
      player: { id: (await bob.agent.me()).id, name: 'Bob' },
      reporter: { id: (await ann.agent.me()).id, name: 'Ann' },
      lines: [
        { name: 'Cy', text: 'hello', watching: false, isReported: false },
        { name: 'Bob', text: '<b>rude</b>', watching: false, isReported: true },
      ],
    });
    expect(first.reports[1].lines[1]).toEqual({ name: 'Wes', text: null, watching: true, isReported: true });
    expect(await openReports(club.db, first.next, 2)).toMatchObject({
      reports: [{ kind: 'name', name: 'Cy', lines: [] }],
      next: null,
    });
    await expect(openReports(club.db, 'nonsense')).rejects.toMatchObject({ code: 'bad-message' });
    await end(ann, bob, cy);
    expect((await openReports(club.db)).reports[1].lines[1].text).toBe('aside');

    const { reports } = await bob.agent.ok('GET', 'me/export');
    expect(reports).toMatchObject({ made: [{ name: 'Cy' }], names: ['Bob'], lines: [{ text: '<b>rude</b>' }] });
    expect(JSON.stringify(reports)).not.toContain('Ann');
    await cy.agent.ok('DELETE', 'me');
    await ann.agent.ok('DELETE', 'me');
    const left = (await openReports(club.db)).reports;
    expect(left.map(({ name, reporter }) => [name, reporter?.name])).toEqual([
      ['Bob', undefined],
      ['Wes', 'Vi'],
    ]);
    expect(JSON.stringify(left)).not.toMatch(/hello|"Cy"|"Ann"/);

    expect([await closeReport(club.db, left[0].id, 1), await closeReport(club.db, left[0].id, 2)]).toEqual([
      true,
      false,
    ]);
    expect(await countOpenReports(club.db)).toBe(1);
    await club.site.server.close();
    await club.site.stage.jump(REPORT_MS + DAY);
    await club.site.start();
    expect(await club.db.selectFrom('report_lines').selectAll().execute()).toEqual([]);
  });

  test('are limited for a player and for an address, and can be switched off with links to calls', async () => {
    const club = await Club.open({ REPORTS_PER_HOUR: MOST_OPEN_REPORTS + 1, MESSAGES_PER_SECOND: 1000 });
    const [ann, bob, cy] = [await club.host('Ann'), await club.join('Bob'), await club.join('Cy')];
    const answers = [];
    for (let line = 1; line <= MOST_OPEN_REPORTS + 1; line++) {
      await say(bob, 'again');
      answers.push(await ask(ann, { type: 'report', id: bob.id, line }));
    }
    for (const line of [1, 2]) answers.push(await ask(cy, { type: 'report', id: bob.id, line }));
    expect(answers.slice(-4)).toEqual(['ok', 'too-many-open-reports', 'ok', 'too-many-reports']);

    const off = await Club.open({ REPORTS: 'off', VOICE_LINKS: 'off' });
    const [di, ed] = [await off.host('Di'), await off.join('Ed')];
    expect(await ask(di, { type: 'report', id: ed.id })).toBe('reports-off');
    expect(await ask(di, { type: 'choose', choices: { voice: 'https://call.example/' } })).toBe('voice-off');
    expect(await di.agent.ok('GET', 'site')).toMatchObject({ reports: false, voiceLinks: false });
  });
});

describe('handing a seat on', () => {
  test("gives its owner's new browser the hand and the name, ends the old ticket, and tells everyone", async () => {
    const club = await Club.open();
    const [ann, bob, cy] = await club.dealt();
    const { own } = bob.tab.snapshot!.match!;
    await ask(bob, { type: 'mark', seat: 0, mark: 'foe' });
    const fresh = await club.join('Bob');
    await say(fresh, 'aside');
    const handing = { type: 'hand-over', seat: 1, to: fresh.id } as const;
    expect(await ask(fresh, { type: 'ask-seat', seat: 1 })).toBe('seat-not-abandoned');
    expect(await ask(ann, handing)).toBe('seat-not-abandoned');

    await ask(cy, { type: 'pause', paused: true });
    await drop(bob, ann);
    expect(await ask(fresh, { type: 'ask-seat', seat: 1 })).toBe('ok');
    expect(await ask(ann, handing)).toBe('seat-not-abandoned');
    expect(ann.tab.snapshot!.table.seatAsks).toEqual([{ id: fresh.id, name: 'Bob 2', seat: 1 }]);
    for (let step = 0; step < 4; step++) {
      await club.site.stage.pass(8 * SECOND);
      await Promise.all([ann, cy, fresh].map(heardBy));
    }
    expect(await ask(cy, handing)).toBe('host-only');
    expect(await ask(ann, { ...handing, to: cy.id })).toBe('spectators-only');
    expect(await ask(ann, { ...handing, seat: 9 })).toBe('no-such-person');
    expect(await ask(ann, handing)).toBe('ok');

    const seen = await shows(fresh.tab, ({ you }) => you.seat === 1);
    expect(seen).toMatchObject({ match: { own }, you: { marks: [null, null, null] }, chat: [] });
    const { table } = await shows(cy.tab, (snapshot) => snapshot.table.handovers);
    expect(table.handovers).toEqual([{ seat: 1, id: fresh.id }]);
    expect([table.seats[1].name, table.seatAsks]).toEqual(['Bob', undefined]);
    await becomes(club.site.open(bob.ticket), 'gone');
    expect(await bob.agent.codeOf('POST', `tables/${club.code}/tickets`, {})).toBe('no-place');

    await ask(cy, { type: 'pause', paused: false });
    await play(ann.tab, 'pass');
    expect(await play(fresh.tab, 'pass')).toBe('ok');
  });

  test('is refused to whoever has held another seat, by player and by place, through a restart', async () => {
    const club = await Club.open();
    const [ann, bob, cy] = await club.dealt();
    const screen = await club.join('', { watch: true, token: ann.ticket.token }, new Agent(club.site.url));
    await ask(screen, { type: 'rename', name: 'Not Ann' });
    const wes = await club.join('Wes');
    for (const guest of [bob, cy]) await ask(guest, { type: 'leave' });
    expect(await ask(ann, { type: 'hand-over', seat: 2, to: wes.id })).toBe('ok');
    await ask(wes, { type: 'leave' });
    // Coming and going must not wear the table's memory of a player away.
    for (const { agent } of [wes, wes, bob, bob]) await ask(await club.join('Passer', {}, agent), { type: 'leave' });
    await club.restart(ann, screen);

    const [rob, les] = [
      await club.join('Rob', {}, await bob.agent.anotherDevice()),
      await club.join('Les', {}, wes.agent),
    ];
    expect(await ask(rob, { type: 'ask-seat', seat: 2 })).toBe('held-another-seat');
    for (const [seat, { id }] of [
      [2, rob],
      [1, les],
      [1, screen],
    ] as const)
      expect(await ask(ann, { type: 'hand-over', seat, to: id })).toBe('held-another-seat');
    expect(await ask(ann, { type: 'hand-over', seat: 1, to: rob.id })).toBe('ok');
    expect(await ask(ann, { type: 'hand-over', seat: 2, to: les.id })).toBe('ok');
  });

  test('is refused to a player whose big screen took a name and another seat, which also go with their deletion', async () => {
    const club = await Club.open();
    const [ann, bob] = [await club.host('Ann'), await club.join('Bob')];
    const eve = await Agent.program(club.site.url, 'Eve');
    const screen = await club.join('', { watch: true }, eve);
    await ask(screen, { type: 'rename', name: 'Mask' });
    await ask(screen, { type: 'sit' });
    await say(screen, 'masked words');
    await club.site.deal([ann.tab, bob.tab, screen.tab]);
    for (const guest of [screen, bob]) await ask(guest, { type: 'leave' });
    expect(await ask(await club.join('Eve', {}, eve), { type: 'ask-seat', seat: 1 })).toBe('held-another-seat');

    expect(JSON.stringify(await eve.ok('GET', 'me/export'))).toContain('masked words');
    await eve.ok('DELETE', 'me');
    const tables = ['tables', 'chat', 'matches', 'match_seats'] as const;
    const stored = await Promise.all(tables.map((table) => club.db.selectFrom(table).selectAll().execute()));
    expect(JSON.stringify(stored)).not.toMatch(/Mask|masked words/);
  });

  test('leaves the result with whoever was dealt the seat, and counts only the moves that bots made', async () => {
    const club = await Club.open();
    const [ann, bob, wes] = [await club.host('Ann'), await club.join('Bob'), await club.join('Wes')];
    await shows(ann.tab, ({ table }) => table.seats.length === 3);
    await heardBy(wes);
    await ask(wes, { type: 'watch' });
    await club.site.deal([ann.tab, bob.tab, wes.tab], { options: { rounds: 6 } });
    await ask(bob, { type: 'leave' });
    await play(ann.tab, 'pass');
    await club.site.stage.pass(SECOND);
    await shows(ann.tab, ({ match }) => match!.waiting[0] === 0);
    await ask(ann, { type: 'hand-over', seat: 1, to: wes.id });
    await ask(wes, { type: 'rename', name: 'Wesley' });
    for (const { tab } of [ann, wes, ann, wes]) await play(tab, 'pass');

    const { matches } = await bob.agent.ok('GET', `players/${(await bob.agent.me()).id}/matches`);
    expect(matches[0].seats[1]).toMatchObject({ name: 'Bob', moves: 3, standInMoves: 1, left: true, handedOver: true });
    expect(matches[0].seats[0]).not.toHaveProperty('handedOver');
    expect((await wes.agent.ok('GET', `players/${(await wes.agent.me()).id}/matches`)).matches).toEqual([]);
    // Wes gave random input before getting up, and the deal owed it no place.
    expect(wes.tab.receipt()).toBeUndefined();
  });

  test('is refused in a rated match', async () => {
    const club = await Club.open();
    const [ann, bob] = [await club.host('Ann'), await club.join('Bob')];
    await ask(ann, { type: 'choose', choices: { rated: true } });
    await club.site.deal([ann.tab, bob.tab]);
    const wes = await club.join('Wes');
    await ask(bob, { type: 'leave' });
    expect(await ask(ann, { type: 'hand-over', seat: 1, to: wes.id })).toBe('rated-match');
  });

  test('at a slow table takes a request, drops standing answers, and passes the turn to the new holder', async () => {
    const club = await Club.open();
    const [ann, bob] = await club.dealt({ turnHours: 24 });
    await ask(bob, { type: 'standing', question: 'aside', answer: 'quit' });
    await play(ann.tab, 'pass');
    await drop(bob, ann);
    const wes = await club.join('Wes');
    const handing = { type: 'hand-over', seat: 1, to: wes.id } as const;
    expect(await ask(ann, handing)).toBe('seat-not-abandoned');
    await ask(wes, { type: 'ask-seat', seat: 1 });
    wes.tab.close();
    await shows(ann.tab, ({ table }) => table.watchers.length === 0);
    expect(await ask(ann, handing)).toBe('ok');

    expect(await wes.agent.tables()).toMatchObject([{ seat: 1, yourTurn: true }]);
    expect(await bob.agent.tables()).toEqual([]);
    expect((await club.reload(wes)).tab.snapshot!.you.standing).toEqual({});
  });

  test('closes the socket of someone who lets every turn run out, and keeps the table with the acting host', async () => {
    const club = await Club.open();
    const [ann, bob] = [await club.host('Ann'), await club.join('Bob')];
    await club.site.deal([ann.tab, bob.tab], { clock: 30 });
    const wes = await club.join('Wes');
    for (let waited = 0; waited < HOUR && !bob.tab.snapshot!.table.seats[0].standIn; waited += 8 * SECOND) {
      await club.site.stage.pass(8 * SECOND);
      await Promise.all([ann, bob, wes].map(heardBy));
      if (bob.tab.snapshot!.match!.waiting[0] === 1) await play(bob.tab, 'pass');
    }
    expect(await ask(bob, { type: 'hand-over', seat: 0, to: wes.id })).toBe('ok');
    await becomes(ann.tab, 'gone');
    expect(bob.tab.snapshot!.table).toMatchObject({ host: bob.id, seats: [{ name: 'Wes', standIn: false }, {}] });
  });
});

test('the host arranges the seats in the lobby, and the deal and its receipts follow', async () => {
  const club = await Club.open();
  const [ann, bob, cy] = [await club.host('Ann'), await club.join('Bob'), await club.join('Cy')];
  const order = [cy.id, ann.id, bob.id];
  expect(await ask(bob, { type: 'arrange', order })).toBe('host-only');
  for (const wrong of [order.slice(1), [...order, 9], [ann.id, ann.id, bob.id]])
    expect(await ask(ann, { type: 'arrange', order: wrong })).toBe('seats-changed');
  expect(await ask(ann, { type: 'arrange', order })).toBe('ok');
  expect(await cy.agent.tables()).toMatchObject([{ seat: 0, names: ['Cy', 'Ann', 'Bob'] }]);

  await club.site.deal([ann.tab, bob.tab, cy.tab]);
  expect(await ask(ann, { type: 'arrange', order })).toBe('lobby-only');
  await end(ann, bob, cy);
  const record = await ann.agent.ok('GET', `matches/${ann.tab.snapshot!.match!.id}`);
  expect(record.names).toEqual(['Cy', 'Ann', 'Bob']);
  expect(ann.tab.receipt()).toMatchObject({ seat: 1, entropy: record.entropy[1] });
});

test('a link to a call is https, shows its true host, and is told only to those at the table', async () => {
  const club = await Club.open();
  const [ann, bob] = [await club.host('Ann', { listed: true }), await club.join('Bob')];
  const pin = (guest: Guest, voice: string | null): Promise<string> =>
    ask(guest, { type: 'choose', choices: { voice } });
  const long = ['x'.repeat(500), 'é'.repeat(100)].map((path) => `https://call.example/${path}`);
  for (const bad of [
    '',
    'call.example',
    'http://call.example',
    'javascript:1',
    'https://meet.example@call.example',
    ...long,
  ])
    expect(await pin(ann, bad)).toBe('bad-voice-link');
  expect(await pin(bob, 'https://call.example/')).toBe('host-only');

  expect(await pin(ann, ' https://cäll.example/room 1#key ')).toBe('ok');
  await club.restart(ann, bob);
  expect(bob.tab.snapshot!.table.voice).toBe('https://xn--cll-qla.example/room%201#key');
  const outside = [
    await new Agent(club.site.url).ok('GET', `tables/${club.code}`),
    await club.db.selectFrom('tables').select('listing').execute(),
  ];
  expect(JSON.stringify(outside)).not.toContain('example');
  await pin(ann, null);
  expect(ann.tab.snapshot!.table.voice).toBeUndefined();
});

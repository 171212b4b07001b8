import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { closeTable, deleteStoredMatch } from '../../apps/server/src/admin/index.ts';
import type { Database } from '../../apps/server/src/db/database.ts';
import { openSqlite } from '../../apps/server/src/db/sqlite.ts';
import { expireMatches } from '../../apps/server/src/matches/deletion.ts';
import { type Contestant, rateContest, UNKNOWN_EDGE } from '../../apps/server/src/ratings/contest.ts';
import { Ladder } from '../../apps/server/src/ratings/ladder.ts';
import { matchesAfter } from '../../apps/server/src/ratings/results.ts';
import { NEWCOMER } from '../../apps/server/src/ratings/scale.ts';
import { endSeason, startSeason } from '../../apps/server/src/ratings/seasons.ts';
import { rateStored, rebuildRatings } from '../../apps/server/src/ratings/upkeep.ts';
import { DAY, MINUTE, SECOND } from '../../apps/server/src/settings/clock.ts';
import { codeOf } from '../../apps/server/src/test/party.ts';
import { play, shows, site, type Site } from '../../apps/server/src/test/site.ts';
import { afterwards, scratchFolder } from '../../apps/server/src/test/stage.ts';
import { vault } from '../../apps/server/src/test/vault.ts';
import type { Connection } from '../../packages/protocol/src/client/index.ts';
import type { Command } from '../../packages/protocol/src/index.ts';
import { games } from '../../packages/rules/src/games/index.ts';
import type { Game } from '../../packages/rules/src/index.ts';
import { MAIN } from '../soak/served.ts';
import { Agent } from './agent.ts';
import { announceTwice, givePlayers, giveRatedPast, workedOutIn } from './rated-past.ts';
import { newModerator } from './staff.ts';

/** Seat 0 is the thief, and always wins. */
const game: Game = {
  ...vault,
  standing: (_, seat) => ({ role: seat === 0 ? 'thief' : 'guard' }),
  ratedAs: ({ rounds }) => (rounds < 10 ? 'short' : undefined),
};

async function databaseIn(folder: string): Promise<Database> {
  const db = await openSqlite(folder);
  afterwards(() => db.close());
  return db;
}

async function club(environment = {}) {
  const plan = { environment: { MESSAGES_PER_SECOND: 1000, ...environment }, server: { games: [game, ...games] } };
  const home = await site(plan);
  const [ann, bob, cy] = await Promise.all(['Ann', 'Bob', 'Cy'].map((name) => Agent.program(home.url, name)));
  return { home, ann, bob, cy, stranger: new Agent(home.url), db: await databaseIn(home.stage.folder) };
}

const ask = async (tab: Connection, command: Command): Promise<string> => codeOf(await tab.send(command));
const choose = (tab: Connection, choices: object): Promise<string> => ask(tab, { type: 'choose', choices });

async function gather(home: Site, [host, ...guests]: Agent[], wanted: object = {}) {
  const tickets = [await host.open('Host', { rated: true, options: { rounds: 3 }, ...wanted })];
  const { code } = tickets[0];
  for (const guest of guests) tickets.push(await guest.join(code, 'Guest'));
  const tabs = tickets.map((ticket) => home.open(ticket));
  await Promise.all(tabs.map((tab) => shows(tab)));
  return { code, tabs, tickets };
}

async function deal(home: Site, people: Agent[], rounds = people.length) {
  const table = await gather(home, people);
  await home.deal(table.tabs, { options: { rounds } });
  return { ...table, match: table.tabs[0].snapshot!.match!.id };
}

/** Each of these passes in turn, until the match is over. */
async function playOut(...tabs: Connection[]): Promise<void> {
  const playOn = async (tab: Connection): Promise<void> => {
    while (!(await shows(tab, ({ match, you }) => match!.result ?? match!.waiting.includes(you.seat!))).match!.result)
      await play(tab, 'pass');
  };
  await Promise.all(tabs.map(playOn));
}

/** The first of them wins. */
async function played(home: Site, people: Agent[]) {
  const table = await deal(home, people);
  await playOut(...table.tabs);
  for (const tab of table.tabs) tab.close();
  return table;
}

/** By seat: `+` for a gain, `-` for a loss, `forfeit`, or `none`. */
async function effectsOf(agent: Agent, match: string): Promise<string[]> {
  const { seats } = await agent.ok('GET', `matches/${match}/ratings`);
  return seats.map((seat) =>
    seat ? (seat.change > 0 ? '+' : seat.change < 0 ? (seat.forfeit ? 'forfeit' : '-') : '0') : 'none',
  );
}

const namesOn = async (agent: Agent, query = ''): Promise<string[]> =>
  (await agent.ok('GET', `standings/vault${query}`)).rows.map(({ name }) => name);

describe('a contest', () => {
  const one = (team: number, rank: number, more: Partial<Contestant> = {}): Contestant => {
    return { skill: NEWCOMER, team, rank, edges: [], forfeit: false, ...more };
  };
  const meansOf = (all: Contestant[], edge = UNKNOWN_EDGE): number[] =>
    rateContest(all, (name) => (name === 'strong' ? edge : { ...edge, mu: 0 })).skills.map(({ mu }) => mu);

  test('between two newcomers comes out as the formula of Weng and Lin has it', () => {
    const variance = 150 ** 2 + 6 ** 2;
    const spread = 2 * (variance + 123 ** 2);
    const [winner, loser] = rateContest([one(0, 0), one(1, 1)], () => UNKNOWN_EDGE).skills;
    expect(winner.mu).toBeCloseTo(variance / Math.sqrt(spread) / 2, 9);
    expect(loser.mu).toBeCloseTo(-winner.mu, 9);
    expect(winner.sigma).toBeCloseTo(Math.sqrt(variance * (1 - variance / spread / 4)), 9);
  });

  test('pays less for a win with a strong role than with a weak one', () => {
    const duel = (...roles: string[]) => roles.map((role, seat) => one(seat, seat, { edges: [role] }));
    const known = { mu: 300, sigma: 20 };
    expect(meansOf(duel('weak', 'strong'), known)[0]).toBeGreaterThan(2.5 * meansOf(duel('strong', 'weak'), known)[0]);
  });

  test('that all win or lose together changes nothing', () => {
    expect(rateContest([one(0, 0), one(0, 0)], () => UNKNOWN_EDGE).skills).toEqual([NEWCOMER, NEWCOMER]);
  });

  test.each([2, 3, 6, 12])('of %i never costs less by a forfeit than by a loss, however its bot did', (size) => {
    const seats = [...Array(size).keys()];
    const teams = seats.map((seat) => one(seat % 2, seat % 2, { edges: [seat % 2 ? 'weak' : 'strong'] }));
    for (const all of [teams, seats.map((seat) => one(seat, seat))]) {
      const lost = meansOf(all.map((it) => ({ ...it, rank: all.length - 1 - it.rank })))[0];
      expect(lost).toBeLessThan(0);
      expect(meansOf(all.with(0, { ...all[0], forfeit: true }))[0]).toBeLessThanOrEqual(lost + 1e-9);
    }
  });
});

describe('a rated table', () => {
  test('tells everyone why it cannot deal, and deals once nothing is in the way', async () => {
    const { home, ann, bob, cy, stranger } = await club();
    const { code, tabs } = await gather(home, [ann], { options: {} });
    const [host] = tabs;
    const obstacles = (...wanted: string[]) =>
      shows(tabs.at(-1)!, ({ table }) => table.ratingObstacles?.join() === wanted.join());
    expect((await obstacles('options', 'alone')).table).toMatchObject({ rated: true, clock: 300 });
    expect(await choose(host, { clock: null })).toBe('rated-needs-clock');

    await ask(host, { type: 'add-bot' });
    await cy.join(code, 'Cy', { bot: true });
    tabs.push(home.open(await stranger.join(code, 'Ticket alone')));
    const { table } = await obstacles('options', 'bots', 'programs', 'guests');
    expect(await host.send({ type: 'start' })).toMatchObject({
      code: 'not-ratable',
      facts: { obstacles: 'options bots programs guests' },
    });
    expect(await choose(tabs[1], { rated: false })).toBe('host-only');

    for (const { id } of table.seats.slice(1)) await ask(host, { type: 'remove', id });
    tabs[1] = home.open(await bob.join(code, 'Bob'));
    await choose(host, { options: { rounds: 2 } });
    await obstacles();
    await home.deal(tabs, { options: { rounds: 2 } });
    expect(tabs[1].snapshot!.table).toMatchObject({ rated: true, ratedMatch: true });
    expect(
      await ann.codeOf('POST', 'tables', { name: 'A', game: 'dark-cave', rated: true, bots: 2, start: true }),
    ).toBe('not-ratable');
  });

  test.each<[string, object, string[]]>([
    ['dark-cave', {}, []],
    ['dark-cave', { freshAxe: false }, ['options']],
    ['caverns', { windows: 'long' }, []],
    ['caverns', { adventure: 'brass-maze' }, ['options']],
    ['reactor', { sensors: 'motion', scanRadius: 2, soloGoal: 'uncaught', firstSeat: 'random' }, []],
    ['reactor', { scanRadius: 2 }, ['options']],
    ['reactor', { variant: 'reversed' }, ['options']],
  ])('of %s with %j has the obstacles %j', async (id, options, obstacles) => {
    const { home, ann, bob } = await club();
    const { tabs } = await gather(home, [ann, bob], { game: id, options });
    expect(tabs[0].snapshot!.table.ratingObstacles).toEqual(obstacles);
  });

  test("lets a ticket's holder play once its place is a player's", async () => {
    const { home, ann, bob, stranger } = await club();
    const { code, tabs } = await gather(home, [ann]);
    const ticket = await stranger.join(code, 'Bob');
    await shows(tabs[0], ({ table }) => table.ratingObstacles?.[0] === 'guests');
    await bob.ok('POST', 'me/places', { tickets: [ticket] });
    const { table } = await shows(home.open(ticket), (now) => now.table.ratingObstacles?.length === 0);
    expect(table.seats).toHaveLength(2);
  });

  test('has no mods', async () => {
    const MODS_DIR = scratchFolder();
    cpSync(new URL('../../examples/mods/short-shift', import.meta.url), join(MODS_DIR, 'short-shift'), {
      recursive: true,
    });
    const { home, ann, bob } = await club({ MODS_DIR });
    const { tabs } = await gather(home, [ann, bob], { game: 'dark-cave', options: {}, mods: ['short-shift'] });
    expect(await tabs[0].send({ type: 'start' })).toMatchObject({ code: 'not-ratable', facts: { obstacles: 'mods' } });
    await choose(tabs[0], { mods: [], options: {} });
    expect(await ask(tabs[0], { type: 'start' })).toBe('ok');
  });

  test('does not deal to two seats of one player, by its host or by itself', async () => {
    const { home, ann } = await club();
    const second = Agent.page(home.url);
    const { tabs } = await gather(home, [ann, second], { turnHours: 24 });
    await second.ok('POST', 'devices', { secret: await ann.link(), own: 'merge' });
    expect(await tabs[0].send({ type: 'start' })).toMatchObject({ facts: { obstacles: 'guests' } });

    const third = Agent.page(home.url);
    const slow = await gather(home, [ann], { turnHours: 24 });
    await choose(slow.tabs[0], { dealAt: 2 });
    await third.join(slow.code, 'Ann again');
    await third.ok('POST', 'devices', { secret: await ann.link(), own: 'merge' });
    await home.stage.pass(MINUTE);
    expect((await shows(slow.tabs[0], ({ table }) => table.ratingObstacles?.[0] === 'guests')).match).toBeNull();
  });

  test('keeps its terms during a match, and an unrated match cannot become rated', async () => {
    const { home, ann, bob } = await club();
    const { tabs, match } = await deal(home, [ann, bob]);
    for (const choices of [{ rated: false }, { clock: 30 }, { clock: null }, { turnHours: 1 }])
      expect(await choose(tabs[0], choices)).toBe('rated-match');
    expect(await ask(tabs[0], { type: 'remove', id: tabs[1].snapshot!.you.id })).toBe('rated-match');
    expect(await choose(tabs[0], { locked: true, rated: true })).toBe('ok');
    await playOut(...tabs);

    expect(await choose(tabs[0], { rated: false })).toBe('ok');
    expect(await effectsOf(ann, match)).toEqual(['+', '-']);
    await home.deal(tabs, { options: { rounds: 2 } });
    const second = (await shows(tabs[1], (now) => now.match!.id !== match)).match!.id;
    expect(await choose(tabs[0], { rated: true })).toBe('between-matches-only');
    await playOut(...tabs);
    expect(await effectsOf(ann, second)).toEqual([]);
  });

  test('is an ordinary one while ratings are switched off', async () => {
    const { home, ann, bob } = await club({ RATINGS: 'off' });
    expect(await ann.codeOf('POST', 'tables', { name: 'Ann', game: 'vault', rated: true })).toBe('ratings-off');
    const { tabs } = await gather(home, [ann, bob], { rated: false });
    expect(await choose(tabs[0], { rated: true })).toBe('ratings-off');
    for (const path of ['standings', 'standings/vault', 'me/ratings', `matches/${'a'.repeat(32)}/ratings`])
      expect(await ann.call('GET', path)).toMatchObject({ status: 404, code: 'ratings-off' });
    expect(await ann.ok('GET', 'site')).toMatchObject({ ratings: false, standings: false });
  });
});

describe('a loss is not dodged', () => {
  test('by leaving, though the bot that takes over wins, and nothing tells of it before the end', async () => {
    const { home, ann, bob, stranger } = await club();
    const { tabs, match } = await deal(home, [ann, bob]);
    const readable = async () => ({
      change: await stranger.codeOf('GET', `matches/${match}/ratings`),
      ...(await stranger.ok('GET', 'standings')),
      own: await ann.ok('GET', 'me/ratings'),
      download: (await ann.ok('GET', 'me/export')).ratings,
      isLinked: (await stranger.ok('GET', 'site')).standings,
    });
    await ask(tabs[0], { type: 'leave' });
    expect(await readable()).toEqual({
      change: 'no-such-match',
      boards: [],
      seasons: [],
      own: { ratings: [] },
      download: [{ game: 'vault', boards: [], matches: [] }],
      isLinked: false,
    });
    await playOut(tabs[1]);
    expect(await effectsOf(stranger, match)).toEqual(['forfeit', '+']);
    expect((await bob.ok('GET', 'me/ratings')).ratings).toMatchObject([{ played: 1, won: 1, place: 1, of: 2 }]);
    expect(await readable()).toMatchObject({ isLinked: true, download: [{ matches: [{ match, forfeit: true }] }] });
  });

  test('by letting a stand-in play most of the match, while one missed turn costs nothing', async () => {
    const { home, ann, bob } = await club({ AWAY_SECONDS: 1 });
    for (const [own, effects] of [
      [1, ['forfeit', '+']],
      [2, ['+', '-']],
    ] as const) {
      const { tabs, match } = await deal(home, [ann, bob], 6);
      for (let turn = 0; turn < own; turn++) for (const tab of tabs) await play(tab, 'pass');
      tabs[0].close();
      await shows(tabs[1], ({ table }) => !table.seats[0].present);
      await home.stage.pass(2 * SECOND);
      await playOut(tabs[1]);
      expect(await effectsOf(bob, match)).toEqual(effects);
    }
  });

  test('by voting to stop while the other has dropped out, though all together may stop for nothing', async () => {
    const { home, ann, bob } = await club({ AWAY_SECONDS: 1 });
    const { tabs, tickets, match } = await deal(home, [ann, bob], 9);
    await play(tabs[0], 'pass');
    tabs[0].close();
    await shows(tabs[1], ({ table }) => !table.seats[0].present);
    await home.stage.pass(2 * SECOND);
    await ask(tabs[1], { type: 'vote-stop', stop: true });
    await home.stage.pass(SECOND);
    const { table } = await shows(tabs[1], (now) => now.table.seats[0].standIn);
    expect(table).toMatchObject({ phase: 'playing', stopVotes: [1], stopVotesNeeded: 2 });
    const back = home.open(tickets[0]);
    await shows(back);
    await ask(back, { type: 'vote-stop', stop: true });
    await shows(back, (now) => now.match!.result);
    expect(await effectsOf(ann, match)).toEqual([]);
  });

  test('by pausing again and again until the other gives up', async () => {
    const { home, ann, bob } = await club();
    const { tabs } = await deal(home, [ann, bob], 9);
    const answers = [];
    for (const seat of [1, 1, 1, 1, 0]) {
      answers.push(await ask(tabs[seat], { type: 'pause', paused: true }));
      await ask(tabs[0], { type: 'pause', paused: false });
    }
    expect(answers).toEqual(['ok', 'ok', 'ok', 'too-many-pauses', 'ok']);
  });

  test('by a moderator who closes their own table', async () => {
    const { home, ann, bob } = await club();
    const mo = await newModerator(home.url, home.stage.folder);
    await deal(home, [ann, mo], 9);
    await deal(home, [ann, bob], 9);
    const answers = [];
    for (const { handle, people } of (await mo.ok('GET', 'admin/tables')).items) {
      const answer = await mo.codeOf('POST', 'admin/acts', { type: 'close-table', table: handle });
      answers.push([people[1].player, answer]);
    }
    expect(Object.fromEntries(answers)).toEqual({ [(await mo.me()).id]: 'operator-only', [(await bob.me()).id]: 'ok' });
  });

  test('when the others then stop, or the last of them leaves too', async () => {
    const { home, ann, bob, cy } = await club();
    const stopped = await deal(home, [ann, bob, cy], 9);
    await ask(stopped.tabs[1], { type: 'leave' });
    for (const seat of [0, 2]) await ask(stopped.tabs[seat], { type: 'vote-stop', stop: true });
    await shows(stopped.tabs[0], ({ match }) => match!.result);
    expect(await effectsOf(ann, stopped.match)).toEqual(['none', 'forfeit', 'none']);

    const emptied = await deal(home, [ann, cy], 9);
    for (const seat of [1, 0]) await ask(emptied.tabs[seat], { type: 'leave' });
    expect(await effectsOf(ann, emptied.match)).toEqual(['none', 'forfeit']);
    expect((await ann.ok('GET', 'me/ratings')).ratings).toEqual([]);
  });

  test('when the table is closed, which costs those who had stayed nothing', async () => {
    const { home, ann, bob, cy, db } = await club();
    const [left, whole] = [await deal(home, [ann, bob], 9), await deal(home, [ann, cy], 9)];
    await ask(left.tabs[1], { type: 'leave' });
    for (const { code } of [left, whole]) await closeTable({ DATA_DIR: home.stage.folder }, code);
    const { rows } = await ann.ok('GET', 'standings/vault');
    expect(rows).toMatchObject([{ name: 'Bob', played: 1, won: 0 }]);
    expect(rows[0].rating).toBeLessThan(1500);
    expect(await db.selectFrom('rated_matches').select('match_id').execute()).toEqual([{ match_id: left.match }]);
  });

  test('nor a win taken from another, by deleting oneself', async () => {
    const { home, ann, bob } = await club();
    const { tabs, match } = await deal(home, [ann, bob]);
    await ann.ok('DELETE', 'me');
    await playOut(tabs[1]);
    expect(await effectsOf(bob, match)).toEqual(['none', '+']);
    expect(await namesOn(bob)).toEqual(['Bob']);
  });
});

describe('the standings', () => {
  test('have boards by season, side and size, in pages, without the banned', async () => {
    const { home, ann, bob, cy, stranger, db } = await club();
    const first = await played(home, [ann, bob]);
    const spring = await startSeason(db, ' Spring  <b> ', home.stage.date());
    const second = await played(home, [cy, ann, bob]);
    await endSeason(db, home.stage.date());
    await played(home, [cy, bob]);

    const sides = expect.arrayContaining(['thief', 'guard']);
    expect(await stranger.ok('GET', 'standings')).toEqual({
      boards: [
        { game: 'vault', season: null, players: 3, sides, sizes: [2, 3] },
        { game: 'vault', season: spring.id, players: 3, sides, sizes: [3] },
      ],
      seasons: [{ ...spring, name: 'Spring <b>', endedAt: spring.beganAt }],
    });
    expect(await namesOn(stranger)).toEqual(['Cy', 'Ann', 'Bob']);
    expect((await namesOn(stranger, '?side=thief')).sort()).toEqual(['Ann', 'Cy']);
    expect((await stranger.ok('GET', 'standings/vault?seats=3')).rows).toEqual(
      (await stranger.ok('GET', `standings/vault?season=${spring.id}`)).rows,
    );
    const own = { place: 3, name: 'Bob', you: true, played: 3, won: 0, provisional: true };
    expect(await bob.ok('GET', 'standings/vault?limit=2')).toMatchObject({ rows: [{}, {}], next: '2', own });
    expect(await bob.ok('GET', 'standings/vault?limit=2&after=2')).toMatchObject({ rows: [own], next: null });

    const [{ curve, rating, bySide, bySeats }] = (await ann.ok('GET', 'me/ratings')).ratings;
    expect(curve.map(({ match }) => match)).toEqual([first.match, second.match]);
    expect([1500 + curve[0].change + curve[1].change, curve[1].rating]).toEqual([rating, rating]);
    expect({ bySide, bySeats }).toMatchObject({
      bySide: [
        { side: 'guard', played: 1, won: 0 },
        { side: 'thief', played: 1, won: 1 },
      ],
      bySeats: [{ seats: 2 }, { seats: 3 }],
    });
    expect(await stranger.codeOf('GET', 'me/ratings')).toBe('no-player');
    for (const query of ['?side=thief&seats=2', '?limit=101', '?after=x', '?side=%00', '%00', '?season=1e30'])
      expect(await stranger.codeOf('GET', `standings/vault${query}`)).toBe('bad-message');
    expect(await namesOn(stranger, '?season=7')).toEqual([]);

    const { id } = await cy.me();
    await db.insertInto('bans').values({ player_id: id, reason: '', created_at: 0 }).execute();
    expect((await ann.ok('GET', 'standings/vault')).rows).toMatchObject([{ place: 1, name: 'Ann' }, { place: 2 }]);
  });

  test('put a provisional rating after the settled ones, however high it is', async () => {
    const { home, ann, bob, stranger, db } = await club();
    const players = await givePlayers(db, ['Old hand', 'Old foot']);
    await giveRatedPast(db, { game: 'vault', players, matches: 30, sizes: [2], roles: ['thief', 'guard'] });
    await played(home, [ann, bob]);
    const { rows } = await stranger.ok('GET', 'standings/vault');
    expect(rows.map(({ provisional }) => provisional)).toEqual([false, false, true, true]);
    expect(rows[2].rating).toBeGreaterThan(rows[1].rating);
  });

  test("take over a guest's rating only in a game in which the player has none", async () => {
    const { home, ann, bob, cy } = await club();
    await played(home, [bob, ann]);
    for (const [player, won] of [[ann, 0] as const, [cy, 1] as const]) {
      const guest = Agent.page(home.url);
      await played(home, [guest, bob]);
      await guest.ok('POST', 'devices', { secret: await player.link(), own: 'merge' });
      expect((await player.ok('GET', 'me/ratings')).ratings).toMatchObject([{ played: 1, won }]);
    }
  });
});

describe('a rebuild', () => {
  const names = ['Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida'];
  const past = {
    game: 'mine',
    matches: 50,
    sizes: [3, 4, 5],
    roles: ['digger', 'saboteur'],
    hasRounds: true,
    season: 1,
  };

  test('equals what events gave that came twice and out of order, with one result stored late', async () => {
    const { home, db } = await club();
    const players = await givePlayers(db, names);
    for (const until of [2e12, 1e12]) {
      await announceTwice(db, await giveRatedPast(db, { ...past, players, until, matches: until > 1e12 ? 50 : 1 }));
      await home.server.close();
      await home.start();
      while (await db.selectFrom('outbox').select('id').executeTakeFirst()) await home.stage.pass(0);
    }
    const incremental = await workedOutIn(db);
    const inMemory = new Ladder();
    const matches = await matchesAfter(db, 'mine', 0, 100);
    for (const match of matches) inMemory.add(match);
    expect(matches).toHaveLength(51);
    const stored = await db.selectFrom('ratings').selectAll().execute();
    expect(stored).toHaveLength(inMemory.changed.length);
    for (const { game: _game, ...entry } of stored) expect(entry).toEqual(inMemory.entryOf(entry));

    expect(await rebuildRatings(db)).toEqual([{ game: 'mine', matches: 51, changed: false }]);
    await db.updateTable('ratings').set({ mu: 1 }).where('entrant', '=', `mine ${players[0]}`).execute();
    expect(await rebuildRatings(db)).toEqual([{ game: 'mine', matches: 51, changed: true }]);
    expect(await workedOutIn(db)).toEqual(incremental);
    expect(home.stage.logged.join()).not.toContain('failed');
  });

  test('equals what rivals gave that worked at once', async () => {
    const folder = scratchFolder();
    const db = await databaseIn(folder);
    await giveRatedPast(db, { ...past, players: await givePlayers(db, names) });
    await Promise.all([rateStored(db), rateStored(db), rebuildRatings(db)]);
    expect(await rebuildRatings(db)).toEqual([{ game: 'mine', matches: 50, changed: false }]);
  });

  test("is the same after a player's deletion and the matches' expiry, and forgets a match that the operator deletes", async () => {
    const { home, ann, bob, cy, db } = await club();
    const storage = { DATA_DIR: home.stage.folder };
    const tables = [await played(home, [ann, bob]), await played(home, [bob, cy])];
    await namesOn(ann);
    const [before, { id }] = [await workedOutIn(db), await bob.me()];
    tables.push(await played(home, [cy, ann]));
    const { rows } = await ann.ok('GET', 'standings/vault');
    await bob.ok('DELETE', 'me');
    for (const { code } of tables) await closeTable(storage, code);
    await expireMatches(db, home.stage.date() + 4000 * DAY, DAY);
    expect(await db.selectFrom('results').selectAll().execute()).toEqual([]);
    expect(JSON.stringify([await db.selectFrom('entrants').selectAll().execute(), before])).not.toContain(id);

    expect(await rebuildRatings(db)).toEqual([{ game: 'vault', matches: 3, changed: false }]);
    const kept = rows.filter(({ name }) => name !== 'Bob').map((row, index) => ({ ...row, place: index + 1 }));
    expect((await ann.ok('GET', 'standings/vault')).rows).toEqual(kept);
    expect(await deleteStoredMatch(storage, tables[2].match)).toBe(true);
    await namesOn(ann);
    expect(await workedOutIn(db)).toEqual(before);
  });
});

test('the commands name seasons, print the boards and rebuild them', async () => {
  const DATA_DIR = scratchFolder();
  const db = await openSqlite(DATA_DIR);
  const players = await givePlayers(db, ['Di', 'Ed']);
  await giveRatedPast(db, { game: 'duel', players, matches: 4, sizes: [2], roles: ['thief', 'guard'], season: 1 });
  await db.close();
  const foolsgold = (...words: string[]) =>
    new Promise<string>((resolve) => {
      execFile(process.execPath, [MAIN, ...words], { env: { DATA_DIR } }, (error, out, errors) =>
        resolve(`${error?.code ?? 0} ${out}${errors}`),
      );
    });
  expect(await foolsgold('season', 'start', 'Spring')).toBe('0 "Spring" has begun.\n');
  const [again, board, listed] = await Promise.all([
    foolsgold('season', 'start', 'Spring'),
    foolsgold('ratings', '--season', 'Spring'),
    foolsgold('season', '--json'),
  ]);
  expect(again).toBe('2 A season has that name already.\n');
  expect(board).toMatch(/^0 GAME +PLACE +RATING +PLAYED +WON +NAME\nduel +1 +1\d{3}\? +2 +\d +(Di|Ed)\n/);
  expect(JSON.parse(listed.slice(2)).seasons).toMatchObject([{ name: 'Spring', endedAt: null }]);
  expect(await foolsgold('rebuild-ratings')).toBe('0 duel: 4 matches, and the same ratings as before.\n');
});

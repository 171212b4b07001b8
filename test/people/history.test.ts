import { execFile } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { deleteStoredMatch, listMatches } from '../../apps/server/src/admin/index.ts';
import { Database } from '../../apps/server/src/db/database.ts';
import { rowsOf, type Statement } from '../../apps/server/src/db/engine.ts';
import { openSqlite } from '../../apps/server/src/db/sqlite.ts';
import { expireMatches } from '../../apps/server/src/matches/deletion.ts';
import { historyOf } from '../../apps/server/src/matches/history.ts';
import { adoptSeatStep, moveSeatsStep, seatsOfPlayer } from '../../apps/server/src/matches/seats.ts';
import { COUNTED_MATCHES, statisticsOf } from '../../apps/server/src/matches/statistics.ts';
import { DAY, MINUTE } from '../../apps/server/src/settings/clock.ts';
import { play, shows, site, type Site } from '../../apps/server/src/test/site.ts';
import { afterwards, scratchFolder } from '../../apps/server/src/test/stage.ts';
import { vault } from '../../apps/server/src/test/vault.ts';
import type { Connection } from '../../packages/protocol/src/client/index.ts';
import type { Game } from '../../packages/rules/src/index.ts';
import { MAIN } from '../soak/served.ts';
import { Agent } from './agent.ts';

/** Seat 0 always wins. Its ballast does not count as an option, and with `together` it has two rounds of roles. */
const game: Game = {
  ...vault,
  standing: ({ options }, seat) =>
    options.together
      ? { rounds: ['thief', 'guard'].map((role, round) => ({ role, won: round === seat })) }
      : { role: seat === 0 ? 'thief' : 'guard', score: 1.5 },
  optionsThatCount: (options) => ({ ...options, ballast: 0 }),
};

interface Member {
  readonly agent: Agent;
  readonly id: string;
  readonly name: string;
}

async function club(environment = {}) {
  const home = await site({ environment: { MESSAGES_PER_SECOND: 1000, ...environment }, server: { games: [game] } });
  const members: Member[] = [];
  for (const name of ['Ann', 'Bob', 'Cy']) {
    const agent = await Agent.program(home.url, name);
    members.push({ agent, name, id: (await agent.me()).id });
  }
  return { home, members };
}

async function deal(home: Site, [host, ...guests]: Member[], options = {}): Promise<Connection[]> {
  const tickets = [await host.agent.open(host.name)];
  for (const { agent, name } of guests) tickets.push(await agent.join(tickets[0].code, name));
  const tabs = tickets.map((ticket) => home.open(ticket));
  await home.deal(tabs, { options: { rounds: 1, ...options } });
  return tabs;
}

/** Returns the match's id. */
async function finish(tabs: Connection[]): Promise<string> {
  const { id, waiting } = tabs[0].snapshot!.match!;
  for (const seat of waiting) await play(tabs[seat], 'pass');
  await shows(tabs[0], ({ match }) => match?.result);
  for (const tab of tabs) tab.close();
  return id;
}

const pageOf = ({ agent, id }: Member, query = '') => agent.ok('GET', `players/${id}/matches${query}`);
const idsOf = async (member: Member): Promise<string[]> => (await pageOf(member)).matches.map(({ id }) => id);
const figuresOf = ({ agent, id }: Member) => agent.ok('GET', `players/${id}/statistics`);

async function databaseIn(folder: string): Promise<Database> {
  const db = await openSqlite(folder);
  afterwards(() => db.close());
  return db;
}

test('a match is in the histories of its players once it has ended, even of one who left, and of nobody else', async () => {
  const { home, members } = await club();
  const [ann, bob, cy] = members;
  const tabs = await deal(home, [ann, bob]);
  await cy.agent.join(tabs[0].snapshot!.table.code, 'Cy', { watch: true });
  await tabs[1].send({ type: 'leave' });
  expect(await pageOf(ann)).toEqual({ matches: [], next: null });
  expect(await figuresOf(ann)).toEqual({ played: 0, won: 0, limitedTo: null, games: [], companions: [] });

  const id = await finish(tabs);
  const match = { id, game: 'vault', endedAt: '2030-01-01T00:00:00.000Z', ended: 'played' };
  expect(await pageOf(ann)).toMatchObject({ matches: [{ ...match, seat: 0, won: true }], next: null });
  const { matches } = await pageOf(bob);
  expect(matches).toMatchObject([{ ...match, won: false, seats: [{ role: 'thief', score: 1.5 }, { left: true }] }]);
  expect(JSON.stringify(matches)).not.toContain(ann.id);
  expect(await idsOf(cy)).toEqual([]);

  for (const id of [ann.id, 'f'.repeat(32), '%00']) {
    for (const agent of [bob.agent, new Agent(home.url)])
      expect(await pageOf({ ...ann, id, agent })).toEqual({ matches: [], next: null });
    expect(await bob.agent.codeOf('GET', `players/${id}/statistics`)).toBe('not-found');
    expect(await new Agent(home.url).codeOf('GET', `players/${id}/statistics`)).toBe('no-player');
  }
  const path = `players/${ann.id}/matches`;
  expect((await ann.agent.call('GET', path, undefined, { origin: 'https://elsewhere.example' })).status).toBe(403);
  expect((await ann.agent.call('GET', path)).headers.get('cache-control')).toBe('no-store');
});

test('pages give each match once, newest first, while matches end at one instant or are added', async () => {
  const { home, members } = await club();
  const [ann, bob] = members;
  const played: string[] = [];
  for (const wait of [0, 0, 0, MINUTE, 0]) {
    await home.stage.pass(wait);
    played.push(await finish(await deal(home, [ann, bob])));
  }
  const pages = [await pageOf(ann, '?limit=2')];
  await home.stage.pass(MINUTE);
  await finish(await deal(home, [ann, bob]));
  while (pages.at(-1).next) pages.push(await pageOf(ann, `?limit=2&after=${pages.at(-1).next}`));
  expect(pages.map(({ matches }) => matches.length)).toEqual([2, 2, 1]);
  expect(pages.flatMap(({ matches }) => matches.map(({ id }) => id))).toEqual(
    [...played.slice(0, 3).sort(), ...played.slice(3).sort()].reverse(),
  );
  for (const query of ['after=1', 'after=a&after=b', 'limit=0', 'limit=101', 'limit=many'])
    expect([query, await ann.agent.codeOf('GET', `players/${ann.id}/matches?${query}`)]).toEqual([
      query,
      'bad-message',
    ]);
});

test('statistics count wins by role and size, lies and companions, keep options apart, and leave stopped matches out', async () => {
  const { home, members } = await club();
  const [ann, bob, cy] = members;
  const talk = await deal(home, [ann, bob, cy]);
  await talk[0].send({ type: 'claim', claim: { about: 0, says: 'tucking' } });
  await talk[0].send({ type: 'claim', claim: { about: 1, says: 'idle' } });
  await talk[2].send({ type: 'mark', seat: 0, mark: 'friend' });
  await finish(talk);
  await finish(await deal(home, [ann, bob], { ballast: 1000 }));
  await finish(await deal(home, [bob, ann]));
  await finish(await deal(home, [ann, bob], { together: true }));
  await home.stage.pass(MINUTE);
  const stopped = await deal(home, [ann, cy]);
  for (const tab of stopped) await tab.send({ type: 'vote-stop', stop: true });
  await shows(stopped[0], ({ match }) => match?.result);

  expect((await pageOf(ann)).matches.map(({ ended }) => ended)).toEqual(['stopped', ...Array(4).fill('played')]);
  const at = (seats: number, played: number, won: number) => ({ seats, played, won });
  expect(await figuresOf(ann)).toMatchObject({
    played: 4,
    won: 3,
    games: [
      {
        variant: { rounds: 1 },
        bySeats: [at(2, 2, 1), at(3, 1, 1)],
        rolesLast: 'match',
        byRole: [
          { role: 'thief', played: 2, won: 2, bySeats: [at(2, 1, 1), at(3, 1, 1)] },
          { role: 'guard', played: 1, won: 0, bySeats: [at(2, 1, 0)] },
        ],
        claims: { made: 2, lies: 1, believed: 1, doubted: 0 },
      },
      {
        variant: { rounds: 1, together: true },
        rolesLast: 'round',
        byRole: [
          { role: 'thief', played: 1, won: 1 },
          { role: 'guard', played: 1, won: 0 },
        ],
      },
    ],
    companions: [
      { name: 'Bob', played: 4, won: 3, theyWon: 1, bothWon: 0 },
      { name: 'Cy', played: 1, won: 1, theyWon: 0, bothWon: 0 },
    ],
  });

  const db = await databaseIn(home.stage.folder);
  await db.batch([moveSeatsStep(db, bob.id, ann.id)]);
  expect([(await idsOf(ann)).length, (await figuresOf(ann)).played]).toEqual([5, 4]);
});

test('statistics stop at their limit, and say so', async () => {
  const { home, members } = await club();
  await finish(await deal(home, members));
  const db = await databaseIn(home.stage.folder);
  const copies = (table: string, key: string) => [
    `create temp table copied as with recursive numbers(n) as
      (select 1 union all select n + 1 from numbers where n < ${COUNTED_MATCHES}) select * from ${table}, numbers`,
    `update copied set ${key} = printf('%032d', n)`,
    'alter table copied drop column n',
    `insert into ${table} select * from copied`,
    'drop table copied',
  ];
  const steps = [copies('matches', 'id'), copies('results', 'match_id'), copies('match_seats', 'match_id')];
  await db.batch(steps.flat().map((sql) => ({ sql })));
  expect(await figuresOf(members[0])).toMatchObject({
    played: COUNTED_MATCHES,
    limitedTo: COUNTED_MATCHES,
    companions: [{ played: COUNTED_MATCHES }, { played: COUNTED_MATCHES }],
  });
});

test('no query of a history reads a whole table or index', async () => {
  const { home, members } = await club();
  const id = await finish(await deal(home, members));
  const { engine } = await databaseIn(home.stage.folder);
  const asked: Statement[] = [];
  const db = new Database({ ...engine, dialect: 'sqlite', batch: (all) => (asked.push(...all), engine.batch(all)) });
  const player = members[0].id;
  await historyOf(db, player, { limit: 5 });
  await historyOf(db, player, { limit: 5, after: `1-${id}` });
  await statisticsOf(db, player);
  await seatsOfPlayer(db, player, 5);
  await expireMatches(db, 0, 0);
  await db.batch([adoptSeatStep(db, { code: 'A', person: 1, playerId: player }), moveSeatsStep(db, player, player)]);
  const explaining = await engine.begin();
  const steps: string[] = [];
  for (const { sql, parameters } of asked) {
    const plan = await explaining.run({ sql: `explain query plan ${sql}`, parameters });
    steps.push(...rowsOf(plan).map(({ detail }) => String(detail)));
  }
  await explaining.rollBack();
  expect(steps.filter((step) => step.includes('match_seats_by_player')).length).toBeGreaterThan(3);
  // `own` is one slice of a player's seats.
  expect(steps.filter((step) => step.startsWith('SCAN') && step !== 'SCAN own')).toEqual([]);
});

test.each([
  [{}, { unheld: 365, held: 3650 }],
  [{ MATCH_DAYS: 40 }, { unheld: 40, held: 40 }],
  [
    { MATCH_DAYS: 40, HISTORY_DAYS: 100 },
    { unheld: 40, held: 100 },
  ],
  [
    { MATCH_DAYS: 40, HISTORY_DAYS: 10 },
    { unheld: 40, held: 40 },
  ],
])('with %j, matches last %j days', async (environment, days) => {
  const { home, members } = await club({ ...environment, NEW_PLAYER_DAYS: 3650, PLAYER_DAYS: 3650 });
  const nobody = (name: string) => ({ name, id: '', agent: new Agent(home.url) });
  const held = await finish(await deal(home, [members[0], nobody('Di')]));
  const unheld = await finish(await deal(home, [nobody('Di'), nobody('Ed')]));
  for (const day of [...new Set([days.unheld - 1, days.unheld, days.held - 1, days.held])].sort((a, b) => a - b)) {
    await home.server.close();
    home.stage.skew = day * DAY;
    await home.start();
    const isKept = async (id: string) => (await new Agent(home.url).codeOf('GET', `matches/${id}`)) === 'ok';
    expect([day, await isKept(unheld), await isKept(held)]).toEqual([day, day < days.unheld, day < days.held]);
  }
});

/** Does not block, since the server that the command talks to is in this process. */
function foolsgold(DATA_DIR: string, ...words: string[]) {
  return new Promise<{ status: number; text: string }>((resolve) => {
    execFile(process.execPath, [MAIN, ...words], { env: { DATA_DIR } }, (error, out, errors) =>
      resolve({ status: Number(error?.code ?? 0), text: out + errors }),
    );
  });
}

test('the operator lists matches and deletes them, also from under a table, with or without a server', async () => {
  const { home, members } = await club();
  const [ann, bob] = members;
  const { folder } = home.stage;
  const kept = await finish(await deal(home, [ann, bob]));
  await home.stage.pass(MINUTE);
  const [shown, running] = [await deal(home, [bob, ann]), await deal(home, [ann, bob])];
  await play(shown[0], 'pass');
  const [over, unfinished] = [shown, running].map((tabs) => tabs[0].snapshot!.match!.id);
  const [text, json] = await Promise.all([foolsgold(folder, 'matches'), foolsgold(folder, 'matches', '--json')]);
  expect(text.text.split('\n').slice(1)).toEqual([
    `${kept}  2030-01-01 00:00  vault       played       *Ann, Bob`,
    `${over}  2030-01-01 00:01  vault       played       *Bob, Ann`,
    '',
  ]);
  expect(JSON.parse(json.text)).toMatchObject({
    matches: [{ id: kept, problem: null, seats: [{ player: ann.id }, { player: bob.id }] }, { id: over }],
  });

  const missing = 'f'.repeat(32);
  expect(await foolsgold(folder, 'delete-match', `${home.url}#/r/${over}/3`, unfinished, missing)).toEqual({
    status: 1,
    text: `Deleted ${over}.\nDeleted ${unfinished}.\nThere is no match ${missing}.\n`,
  });
  await home.stage.pass(0);
  for (const tab of [...shown, ...running]) await shows(tab, ({ table }) => table.phase === 'lobby');
  expect([await idsOf(ann), await ann.agent.codeOf('GET', `matches/${over}`)]).toEqual([[kept], 'no-such-match']);
  expect(await running[0].send({ type: 'start' })).toEqual({ ok: true });
  expect(await home.metrics()).not.toContain('foolsgold_faults_total{');

  const { id: dealt } = (await shows(running[0], ({ match }) => match)).match!;
  await home.server.close();
  for (const id of [kept, dealt]) expect(await deleteStoredMatch({ DATA_DIR: folder }, id)).toBe(true);
  expect(await foolsgold(folder, 'matches', '--json')).toEqual({ status: 0, text: '{"matches":[]}\n' });
  await home.start();
  expect((await shows(running[1], ({ table }) => table.phase === 'lobby')).table.seats).toHaveLength(2);
  await expect(listMatches({ DATA_DIR: scratchFolder() }).next()).rejects.toThrow('There is no database');
});

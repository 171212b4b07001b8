import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { SqliteThread } from '../db/sqlite-thread.ts';
import { DATABASE_FILE } from '../db/sqlite.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../settings/clock.ts';
import { lobby, type Party, playing } from '../test/party.ts';
import { seededBytes } from '../test/stage.ts';
import { vault } from '../test/vault.ts';
import { TableRegistry } from './registry.ts';
import { IDLE_MS } from './table.ts';

const left = (party: Party) => party.match.deadline!.at - party.stage.now();

async function damage({ stage }: Party, sql: string): Promise<void> {
  const thread = new SqliteThread(join(stage.folder, DATABASE_FILE), ['busy_timeout = 5000']);
  await thread.batch([{ sql, mustChange: true }]);
  await thread.close();
}

test('nobody learns of a move until it is stored', async () => {
  const party = await playing();
  const before = party.table.shown;
  let release!: () => void;
  party.stage.disk = new Promise((resolve) => (release = resolve));
  let answer: string | undefined;
  const moved = party.move(0, 'pass').then((code) => (answer = code));
  await nextTurn();
  await party.arrive(1);
  expect([party.table.shown, answer]).toEqual([before, undefined]);
  release();
  expect(await moved).toBe('ok');
  expect(party.match.waiting).toEqual([1]);
});

describe('after a crash', () => {
  test('the lobby, seats, chat, marks, claims, votes and pause are as they were', async () => {
    const party = await playing({ people: 3, bots: 1, clock: 60 });
    const watcher = await party.enter('Watcher');
    await party.move(0, 'toss', 'pass');
    await party.ask(0, { type: 'choose', choices: { locked: true } });
    await party.ask(watcher, { type: 'chat', text: 'Glück auf ⛏' });
    await party.ask(1, { type: 'mark', seat: 0, mark: 'foe' });
    await party.ask(1, { type: 'claim', claim: { about: 0, says: 'idle' } });
    await party.ask(2, { type: 'vote-stop', stop: true });
    await party.ask(2, { type: 'pace', pace: 'brisk' });
    await party.ask(2, { type: 'pause', paused: true });
    const all = () => {
      const { live, chat } = party.table.state;
      return [party.table.shown, party.ids.map((_, who) => party.mine(who)), live!.events, live!.claims, chat];
    };
    const before = all();
    await party.boot();
    await party.arrive(0, 1, 2, watcher);
    expect(all()).toEqual(before);
  });

  test('the clock has what it had at the last write, however long the server was down', async () => {
    const party = await playing({ clock: 60 });
    await party.stage.pass(20 * SECOND);
    await party.move(0, 'tuck');
    await party.stage.pass(5 * SECOND);
    await party.boot();
    await party.stage.pass(HOUR);
    await party.arrive(0);
    expect(left(party)).toBe(40 * SECOND);
  });

  test('a match keeps the rules and the cards that it was dealt with', async () => {
    const party = await playing();
    const { own } = party.mine(0);
    const reprinted = { ...vault, content: { ...vault.content, standard: { prefix: 'other' } } };
    await party.boot({ services: { games: [reprinted, { ...reprinted, version: 2, waiting: () => [1] }] } });
    await party.arrive(0);
    expect(party.mine(0).own).toEqual(own);
    expect(party.match).toMatchObject({ version: 1, waiting: [0] });
  });
});

test('after a shutdown the clock has exactly what it had', async () => {
  const party = await playing({ clock: 60 });
  await party.stage.pass(25 * SECOND);
  await party.registry.close();
  await party.boot();
  await party.arrive(0);
  expect(left(party)).toBe(35 * SECOND);
});

test('an empty table leaves memory, and comes back on the next join', async () => {
  const party = await playing({ clock: 60 });
  const first = party.table;
  await party.move(0, 'pass');
  await party.stage.pass(10 * SECOND);
  party.depart(0, 1);
  await party.stage.pass(IDLE_MS);
  expect(await party.services.metrics.text()).toContain('foolsgold_tables_open 0');
  await Promise.all([party.arrive(0), party.arrive(1)]);
  expect(party.table).not.toBe(first);
  expect(await party.services.metrics.text()).toContain('foolsgold_tables_open 1');
  expect([party.log, left(party)]).toEqual([['0 pass'], 50 * SECOND]);
});

describe('a failing disk', () => {
  test('refuses the move in plain words, and takes it once mended', async () => {
    const party = await playing();
    party.stage.breakDisk();
    const request = { type: 'move', match: party.match.id, after: 0, moves: ['pass'] } as const;
    expect(await party.table.ask(party.ids[0], request)).toMatchObject({
      code: 'storage-failed',
      message: expect.stringContaining('could not save'),
    });
    expect(party.log).toEqual([]);
    expect(party.stage.logged.join('')).toContain('disk is full');
    party.stage.disk = undefined;
    expect(await party.ask(0, request)).toBe('ok');
  });

  test('holds up the bots, and times nobody out', async () => {
    const party = await playing({ people: 1, bots: 1, clock: 30, options: { together: true } });
    party.stage.breakDisk();
    await party.stage.pass(2 * MINUTE + 10 * SECOND);
    party.stage.disk = undefined;
    await party.stage.pass(5 * SECOND);
    expect(party.log).toEqual(['1 pass']);
  });
});

test.each([
  ['an illegal move', "UPDATE moves SET text = '1 pass' WHERE number = 0"],
  ['a missing last move', 'DELETE FROM moves WHERE number = 1'],
  ['a head that is not JSON', "UPDATE matches SET head = '{' WHERE id IN (SELECT match_id FROM moves)"],
  [
    'another seed',
    `UPDATE matches SET head = json_set(head, '$.seed', '${'0'.repeat(64)}') WHERE id IN (SELECT match_id FROM moves)`,
  ],
  [
    'unknown rules',
    "UPDATE matches SET head = json_set(head, '$.version', 9) WHERE id IN (SELECT match_id FROM moves)",
  ],
])('a match with %s is set aside alone', async (_, sql) => {
  const party = await playing();
  const { id } = party.match;
  const other = await party.registry.create({ name: 'Other', game: 'vault', bots: 1, start: true });
  const { table, id: host } = await party.registry.redeem(other);
  await table.ask(host, { type: 'entropy', commitment: table.shown.table.commitment, entropy: 'aa' });
  await party.move(0, 'tuck', 'pass');
  await party.boot();
  await damage(party, sql);

  await party.arrive(0, 1);
  expect(party.info).toMatchObject({
    phase: 'lobby',
    notice: 'match-set-aside',
    seats: [{ name: 'Ann' }, { name: 'Bob' }],
  });
  expect(await party.services.store.readMatch(id)).toMatchObject({ status: 'set-aside' });
  await expect(party.registry.finishedMatch(id)).rejects.toMatchObject({ code: 'no-such-match' });
  expect((await party.registry.redeem(other)).table.shown.table.phase).toBe('playing');
  expect(await party.deal()).toBe('ok');
});

test('a damaged chat line costs that line, and a damaged table that table', async () => {
  const party = await lobby();
  for (const text of ['one', 'two']) await party.ask(0, { type: 'chat', text });
  const other = await party.registry.create({ name: 'Other', game: 'vault' });
  await party.boot();
  await damage(party, "UPDATE chat SET text = '[' WHERE number = 2");
  await damage(party, `UPDATE tables SET record = '{}' WHERE code = '${other.code}'`);
  await expect(party.registry.redeem(other)).rejects.toMatchObject({ code: 'bad-ticket' });
  expect(await party.services.store.listTables('', 9)).toContainEqual(expect.objectContaining({ game: null }));
  await party.arrive(0);
  expect(await party.ask(0, { type: 'chat', text: 'three' })).toBe('ok');
  expect(party.table.state.chat.map(({ text }) => text)).toEqual(['one', 'three']);
});

test('of two processes on one database only one extends a match, and the other reloads it', async () => {
  const party = await playing();
  const rival = new TableRegistry(await party.stage.services());
  const { table, id } = await rival.redeem(party.tickets[0]);
  expect(await table.ask(id, { type: 'move', match: party.match.id, after: 0, moves: ['toss'] })).toEqual({ ok: true });
  expect(await party.move(0, 'pass')).toBe('storage-failed');
  await party.arrive(0);
  expect(party.log).toEqual(['0 toss']);
  await rival.close();
});

test('a code that is taken is never given out again', async () => {
  const party = await lobby({ services: { random: seededBytes('same') } });
  await party.boot({ services: { random: seededBytes('same') } });
  expect((await party.registry.create({ name: 'Other', game: 'vault' })).code).not.toBe(party.tickets[0].code);
  await party.arrive(1);
  expect(party.info.seats).toHaveLength(2);
});

test('lobbies, tables and finished matches each expire after their time', async () => {
  const environment = { LOBBY_DAYS: 1, TABLE_DAYS: 2, MATCH_DAYS: 3 };
  const party = await playing({ options: { rounds: 1 }, environment });
  await party.move(0, 'pass');
  const { id } = party.match;
  const unused = await party.registry.create({ name: 'Other', game: 'vault' });
  party.depart(0, 1);
  const { store } = party.services;
  const kept = async () =>
    [await store.readTable(unused.code), await store.readTable(party.info.code), await store.readMatch(id)].map(
      Boolean,
    );
  await party.stage.pass(DAY - HOUR);
  expect(await kept()).toEqual([true, true, true]);
  for (const expected of [
    [false, true, true],
    [false, false, true],
    [false, false, false],
  ]) {
    await party.stage.pass(DAY);
    expect(await kept()).toEqual(expected);
  }
});

test('no token is stored or logged', async () => {
  const party = await playing();
  const files = readdirSync(party.stage.folder).map((name) => readFileSync(join(party.stage.folder, name), 'latin1'));
  const written = [...files, ...party.stage.logged].join('');
  expect(written).toContain('Bob');
  for (const { token } of party.tickets) expect(written).not.toContain(token);
});

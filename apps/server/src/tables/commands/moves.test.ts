import { describe, expect, test } from '@jest/globals';
import { SECOND } from '../../settings/clock.ts';
import { playing } from '../../test/party.ts';

describe('moves are numbered per seat', () => {
  test('a move sent twice counts once, however it is spelled, also after the turn and a restart', async () => {
    const party = await playing();
    const request = { type: 'move', match: party.match.id, after: 0, moves: ['tuck', ' PASS'] } as const;
    expect(await Promise.all([party.ask(0, request), party.ask(0, request)])).toEqual(['ok', 'ok']);
    await party.move(1, 'pass');
    await party.boot();
    await party.arrive(0);
    expect(await party.ask(0, request)).toBe('ok');
    expect(party.log).toEqual(['0 tuck', '0 pass', '1 pass']);
  });

  test('the move that ended the match is acknowledged again, and wins once', async () => {
    const party = await playing({ options: { rounds: 1 } });
    const request = { type: 'move', match: party.match.id, after: 0, moves: ['pass'] } as const;
    expect([await party.ask(0, request), await party.ask(0, request)]).toEqual(['ok', 'ok']);
    expect(party.info.seats[0].wins).toBe(1);
    expect(await party.move(1, 'pass')).toBe('game-over');
  });

  test.each([
    ['another move under a used number', { after: 0 }],
    ['a number that lies ahead', { after: 2 }],
    ['another match', { match: 'f'.repeat(32) }],
    ['an earlier stretch', { stretch: '0' }],
  ])('%s is stale', async (_, change) => {
    const party = await playing();
    await party.move(0, 'pass');
    await party.move(1, 'pass');
    const request = { type: 'move', match: party.match.id, after: 1, stretch: '2', moves: ['tuck'] } as const;
    expect(await party.ask(0, { ...request, ...change })).toBe('stale-move');
    expect(await party.ask(0, request)).toBe('ok');
  });

  test('simultaneous moves do not make each other stale', async () => {
    const party = await playing({ people: 4, options: { together: true } });
    expect(await Promise.all([3, 1, 0, 2].map((who) => party.move(who, 'pass')))).toEqual(['ok', 'ok', 'ok', 'ok']);
    expect(party.match.shared).toMatchObject({ round: 1 });
  });
});

test('a refused move changes nothing, and is answered in the words of the game', async () => {
  const party = await playing();
  const watcher = await party.enter('Watcher');
  const before = party.table.state;
  expect(
    await party.table.ask(party.ids[1], { type: 'move', match: party.match.id, after: 0, moves: ['pass'] }),
  ).toEqual({
    ok: false,
    code: 'not-now',
    facts: {},
    message: 'Not now.',
  });
  expect(await party.move(0, 'dance')).toBe('unknown');
  expect(await party.move(watcher, 'pass')).toBe('players-only');
  expect(party.table.state).toBe(before);
});

test.each([
  [['toss', 'heads', 'tails'], 'not-held'],
  [['toss', 'boom'], 'game-failed'],
])('several moves are no oracle: after %j the toss stands', async (moves, code) => {
  const party = await playing();
  expect(await party.move(0, ...moves)).toBe(code);
  await party.boot();
  await party.arrive(0);
  expect(party.log[0]).toBe('0 toss');
  expect(party.mine(0).own).toMatchObject({ coin: expect.any(String) });
});

describe('a game that throws', () => {
  test.each(['boom', 'blind'])('on %s refuses that move alone, and its message reaches no log', async (move) => {
    const party = await playing();
    expect(await party.move(0, move)).toBe('game-failed');
    expect(await party.move(0, 'pass')).toBe('ok');
    expect(party.log).toEqual(['0 pass']);
    const logged = party.stage.logged.join('');
    expect(logged).toMatch(/vault\.ts.*game failed/);
    expect(logged).not.toContain('word-');
  });

  test('whatever a bot does has its match set aside, and the table can deal again', async () => {
    const party = await playing({ people: 1, bots: 1, options: { breaksAt: 1 } });
    const { id } = party.match;
    await party.move(0, 'pass');
    await party.stage.pass(5 * SECOND);
    expect(party.info).toMatchObject({ phase: 'lobby', notice: 'match-set-aside' });
    expect(await party.services.store.readMatch(id)).toMatchObject({ status: 'set-aside', log: ['0 pass'] });
    expect(party.stage.logged.join('')).not.toContain('word-');
    expect(await party.deal()).toBe('ok');
    expect(party.info.notice).toBeUndefined();
  });

  test('whatever people do can still be left by a vote', async () => {
    const party = await playing({ options: { breaksAt: 0 } });
    for (const who of [0, 1]) await party.ask(who, { type: 'vote-stop', stop: true });
    await party.stage.pass(0);
    expect(party.info).toMatchObject({ phase: 'lobby', notice: 'match-set-aside' });
  });
});

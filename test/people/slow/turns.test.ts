import { describe, expect, test } from '@jest/globals';
import { WAKE_LEASE_MS } from '../../../apps/server/src/jobs/scheduler.ts';
import { BEAT_MS, OUTAGE_MS } from '../../../apps/server/src/jobs/uptime.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../apps/server/src/settings/clock.ts';
import { ABANDONED_MS, LONG_PAUSE_MS, LONGEST_PAUSE_MS } from '../../../apps/server/src/tables/clocks/slow-turn.ts';
import { isStale } from '../../../apps/server/src/tables/turns.ts';
import { type Party, playing } from '../../../apps/server/src/test/party.ts';
import {
  isInMemory,
  listed,
  news,
  skip,
  slowMatch,
  storedLog,
  TURN_MS,
  visit,
} from '../../../apps/server/src/test/slow-party.ts';

function pass(party: Party, who: number): Promise<string> {
  return visit(party, who, () => party.move(who, 'yield'));
}

async function outage(party: Party, ms: number): Promise<void> {
  await party.kill();
  await party.stage.pass(ms);
  await party.boot();
  await party.stage.pass(0);
}

describe('a slow turn', () => {
  test('nobody stands in before it is due, however long another player waits', async () => {
    const party = await slowMatch({ clock: 30 });
    await party.arrive(1);
    await party.stage.pass(TURN_MS - 1);
    expect(party.log).toEqual([]);
    expect([party.info.host, party.info.seats[0].standIn]).toEqual([party.ids[0], false]);
    expect(party.match.deadline).toEqual({ at: party.stage.now() + 1, ms: TURN_MS });
    await party.stage.pass(2 * SECOND);
    expect(party.log).toEqual(['0 pass']);
  });

  test('runs out with nobody connected, and the table is out of memory before and after', async () => {
    const party = await slowMatch({ people: 2, bots: 2 });
    await pass(party, 0);
    const dueAt = party.stage.date() + TURN_MS;
    await skip(party, TURN_MS - 1);
    expect([await isInMemory(party), await listed(party)]).toEqual([false, { waits: [1], dueAt }]);
    await party.stage.pass(1);
    expect(await storedLog(party)).toEqual(['0 yield', '1 pass', '2 pass', '3 pass']);
    expect([await isInMemory(party), await listed(party)]).toEqual([false, { waits: [0], dueAt: dueAt + TURN_MS }]);
    expect(await visit(party, 1, () => party.mine(1).you.standInMoves)).toMatchObject([{ moves: ['pass'] }]);
  });

  test('keeps its due time through a restart', async () => {
    const party = await slowMatch();
    const before = await listed(party);
    await party.stage.pass(HOUR);
    await outage(party, MINUTE);
    await visit(party, 1, () => expect(party.match.deadline?.at).toBe(before.dueAt));
    expect(await listed(party)).toEqual(before);
  });

  test("bots that were about to move when the server died do so without anybody's coming", async () => {
    const party = await slowMatch({ people: 1, bots: 2 });
    await party.arrive(0);
    await party.move(0, 'yield');
    await outage(party, 0);
    expect(await storedLog(party)).toEqual(['0 yield']);
    await party.stage.pass(WAKE_LEASE_MS);
    expect(await storedLog(party)).toEqual(['0 yield', '1 pass', '2 pass']);
  });

  test('a rest holds up no bot, and adds nothing to a turn', async () => {
    const party = await slowMatch({ people: 1, bots: 1, options: { restMs: MINUTE } });
    await party.arrive(0);
    await party.move(0, 'yield');
    await party.stage.pass(2 * SECOND);
    expect([party.log, party.match.deadline?.ms]).toEqual([['0 yield', '1 pass'], TURN_MS]);
  });

  test('a window that comes up after all stays open for a whole turn', async () => {
    const party = await slowMatch({ options: { windowMs: 4000, together: true } });
    await skip(party, TURN_MS - 1);
    await visit(party, 1, () => party.move(1, 'pass'));
    await party.stage.pass(1);
    expect(await storedLog(party)).toEqual(['1 pass', '0 yield']);
  });

  test('more hours count at once, and fewer from the next turn', async () => {
    const party = await slowMatch();
    const choose = (turnHours: number) =>
      visit(party, 0, () => party.ask(0, { type: 'choose', choices: { turnHours } }));
    await choose(48);
    await choose(1);
    expect((await listed(party)).dueAt).toBe(party.stage.date() + 48 * HOUR);
    await pass(party, 0);
    expect((await listed(party)).dueAt).toBe(party.stage.date() + HOUR);
  });
});

describe('after an outage', () => {
  test.each([
    ['that outlasted the turn and the life of a table', HOUR, 90 * DAY, TURN_MS],
    ['that ended just before the turn would have', BEAT_MS, TURN_MS - 2 * BEAT_MS, TURN_MS - BEAT_MS],
    ['that took the last minutes of the turn', TURN_MS - BEAT_MS, HOUR, HOUR],
  ])('%s, the player has time to move', async (_, upFor, downFor, left) => {
    const party = await slowMatch();
    await party.stage.pass(upFor);
    await outage(party, downFor);
    await skip(party, left - 1);
    expect(await storedLog(party)).toEqual([]);
    await party.stage.pass(1);
    expect(await storedLog(party)).toEqual(['0 pass']);
  });

  test('a player who comes is shown the new due time', async () => {
    const party = await slowMatch();
    await outage(party, HOUR);
    await visit(party, 0, () => expect(party.match.deadline?.at).toBe(party.stage.now() + TURN_MS));
  });

  test('of the disk, in which no move could be stored, it is the same', async () => {
    const party = await slowMatch();
    await party.stage.pass(TURN_MS - BEAT_MS);
    party.stage.breakDisk();
    await party.stage.pass(20 * MINUTE);
    party.stage.disk = undefined;
    await party.stage.pass(15 * MINUTE);
    expect(await pass(party, 0)).toBe('ok');
    expect(await storedLog(party)).toEqual(['0 yield']);
  });

  test('of this table alone, which could not be woken, the player has a whole turn', async () => {
    const party = await slowMatch();
    await skip(party, TURN_MS + OUTAGE_MS);
    await party.stage.pass(0);
    expect(await listed(party)).toEqual({ waits: [0], dueAt: party.stage.date() + TURN_MS });
  });

  test("a jump of the machine's clock costs no turn", async () => {
    const party = await slowMatch();
    party.stage.skew += 10 * DAY;
    await party.stage.pass(TURN_MS - 1);
    expect(await storedLog(party)).toEqual([]);
  });
});

describe('missed turns', () => {
  const broken = { options: { asks: true, turnRounds: 4 } };
  const timeouts = (party: Party) => party.table.state.record.currentMatch!.timeouts;

  test('a turn that a question breaks is missed once, and the bot plays the rest of it but not the next', async () => {
    const party = await slowMatch(broken);
    await party.stage.pass(TURN_MS);
    await party.boot();
    await news(party);
    await pass(party, 1);
    expect([await storedLog(party), await news(party)]).toEqual([['0 pass', '1 yield', '0 pass'], ['turn-came 1']]);
    await pass(party, 1);
    expect([timeouts(party), await news(party)]).toEqual([[1, 0], ['turn-came 0']]);
    expect(await listed(party)).toEqual({ waits: [0], dueAt: party.stage.date() + TURN_MS });
  });

  test('so are the questions of one turn, and they cost its player nothing', async () => {
    const party = await slowMatch(broken);
    await pass(party, 0);
    await party.stage.pass(TURN_MS);
    expect(await pass(party, 0)).toBe('ok');
    expect([await storedLog(party), timeouts(party)]).toEqual([
      ['0 yield', '1 pass', '0 yield', '1 pass'],
      [0, 1],
    ]);
  });

  test('after two in a row a bot stands in at once, until the player opens the table', async () => {
    const party = await slowMatch();
    for (const _ of [1, 2]) {
      await skip(party, TURN_MS);
      await pass(party, 1);
    }
    expect(await storedLog(party)).toEqual(['0 pass', '1 yield', '0 pass', '1 yield', '0 pass']);
    await party.arrive(0);
    await party.stage.pass(0);
    expect(party.info.seats[0].standIn).toBe(true);
    await visit(party, 0, () => expect(party.info.seats[0].standIn).toBe(false));
    await pass(party, 1);
    expect((await listed(party)).waits).toEqual([0]);
  });

  test('a table that everyone has abandoned waits a week, and is then stopped', async () => {
    const party = await slowMatch({ bots: 1, environment: { TABLE_DAYS: 1 } });
    await party.stage.pass(4 * TURN_MS);
    const log = await storedLog(party);
    expect(await listed(party)).toEqual({ waits: [0], dueAt: party.stage.date() + ABANDONED_MS });
    await skip(party, ABANDONED_MS - 1);
    expect(await storedLog(party)).toEqual(log);
    await party.stage.pass(1);
    expect(await party.services.db.selectFrom('results').select('ended').execute()).toEqual([{ ended: 'stopped' }]);
    await skip(party, DAY + HOUR);
    expect(await party.services.store.countTables()).toBe(0);
  });

  test('anyone who comes back in that week carries on', async () => {
    const party = await slowMatch();
    await party.stage.pass(5 * TURN_MS);
    await visit(party, 1, () => {});
    expect(await listed(party)).toEqual({ waits: [1], dueAt: party.stage.date() + TURN_MS });
  });

  test('a match ends when its last player leaves', async () => {
    const party = await slowMatch({ people: 1, bots: 2 });
    await party.arrive(0);
    await party.ask(0, { type: 'leave' });
    await party.stage.pass(0);
    expect(await storedLog(party)).toEqual(['stop']);
  });
});

describe('a holiday', () => {
  const pause = (party: Party, paused: boolean) => visit(party, 1, () => party.ask(1, { type: 'pause', paused }));

  test('stops the clock, and whoever has to move is then told and has a whole turn', async () => {
    const party = await slowMatch();
    await skip(party, TURN_MS - MINUTE);
    await pause(party, true);
    await news(party);
    await skip(party, 2 * TURN_MS);
    expect([await storedLog(party), await listed(party)]).toEqual([[], { waits: [], dueAt: null }]);
    await pause(party, false);
    expect(await listed(party)).toEqual({ waits: [0], dueAt: party.stage.date() + TURN_MS });
    expect(await news(party)).toEqual(['turn-came 0']);
  });

  test('of a moment gains no time', async () => {
    const party = await slowMatch();
    const before = await listed(party);
    await party.stage.pass(HOUR);
    await pause(party, true);
    await pause(party, false);
    expect(await listed(party)).toEqual(before);
  });

  test.each([
    [LONG_PAUSE_MS - 1, []],
    [LONG_PAUSE_MS, ['turn-came 0']],
  ])('of %i ms ends with the events %j', async (ms, events) => {
    const party = await slowMatch();
    await news(party);
    await pause(party, true);
    await party.stage.pass(ms);
    expect((await listed(party)).waits).toEqual([]);
    await pause(party, false);
    expect([await news(party), (await listed(party)).waits]).toEqual([events, [0]]);
  });

  test('that nobody ends is over after its longest', async () => {
    const party = await slowMatch();
    await pause(party, true);
    await outage(party, LONGEST_PAUSE_MS - MINUTE);
    expect((await listed(party)).waits).toEqual([]);
    await party.stage.pass(MINUTE);
    expect(await listed(party)).toEqual({ waits: [0], dueAt: party.stage.date() + TURN_MS });
  });
});

describe('a vote to end', () => {
  const vote = (party: Party, who: number, stop = true) =>
    visit(party, who, () => party.ask(who, { type: 'vote-stop', stop }));

  test('passes among people who come hours apart', async () => {
    const party = await slowMatch({ people: 3 });
    for (const who of [0, 1, 2]) {
      expect(await storedLog(party)).not.toContain('stop');
      await skip(party, TURN_MS - MINUTE);
      await vote(party, who);
    }
    expect((await storedLog(party)).at(-1)).toBe('stop');
  });

  test('passes without a player who never comes, once they have a stand-in', async () => {
    const party = await slowMatch();
    await vote(party, 1);
    await skip(party, TURN_MS);
    await pass(party, 1);
    await skip(party, TURN_MS);
    expect((await storedLog(party)).at(-1)).toBe('stop');
  });

  test('does not pass against a no, and lapses in the end', async () => {
    const party = await slowMatch();
    await vote(party, 0);
    await vote(party, 1, false);
    await vote(party, 0);
    for (let turn = 0; turn < 5; turn++) {
      await skip(party, TURN_MS - MINUTE);
      await pass(party, turn % 2);
      expect(party.info.playOnVotes).toEqual(turn < 4 ? [1] : []);
    }
    expect([party.info.phase, party.info.stopVotes]).toEqual(['playing', []]);
  });
});

describe('going live', () => {
  const hours = (party: Party, turnHours: number | null) => party.ask(0, { type: 'choose', choices: { turnHours } });

  test('needs every player there, and then the clock runs', async () => {
    const party = await slowMatch({ clock: 60 });
    await party.arrive(0);
    expect(await hours(party, null)).toBe('not-all-here');
    await party.arrive(1);
    expect(await party.ask(1, { type: 'choose', choices: { turnHours: null } })).toBe('host-only');
    expect(await hours(party, null)).toBe('ok');
    expect([party.info.turnHours, party.info.slowAgain, party.match.deadline?.ms]).toEqual([undefined, 4, MINUTE]);
    expect(await hours(party, 4)).toBe('ok');
    expect([party.info.turnHours, party.info.slowAgain, party.match.deadline?.ms]).toEqual([4, undefined, TURN_MS]);
  });

  test.each<[string, (party: Party) => unknown]>([
    ['the player in turn leaves', (party) => party.depart(0)],
    ['everyone leaves', (party) => party.depart(0, 1)],
    ['pages are left open', (party) => party.stage.pass(10 * MINUTE)],
    ['the server dies', (party) => party.boot()],
  ])('ends by itself when %s, and no bot takes the turn', async (_, happen) => {
    const party = await slowMatch();
    await party.arrive(0, 1);
    await hours(party, null);
    await news(party);
    await happen(party);
    await party.stage.pass(10 * MINUTE);
    expect([await storedLog(party), await news(party)]).toEqual([[], ['turn-came 0']]);
    expect((await listed(party)).dueAt).toBeGreaterThan(party.stage.date() + TURN_MS - 10 * MINUTE);
  });

  test.each([
    ['the turn clock', 30],
    ['the clock of a vote to end', null],
  ])('ends when %s runs out on an open page, which costs its player nothing', async (_, clock) => {
    const party = await slowMatch({ clock });
    await party.arrive(0, 1);
    await party.move(0, 'yield');
    await hours(party, null);
    if (clock === null) await party.ask(0, { type: 'vote-stop', stop: true });
    await party.stage.pass(5 * MINUTE);
    expect([party.log, party.info.turnHours]).toEqual([['0 yield'], 4]);
    expect(party.table.state.record.currentMatch!.timeouts).toEqual([0, 0]);
  });

  test('turns that were missed at a live table do not count once it plays over days', async () => {
    const party = await playing({ clock: 30 });
    for (const _ of [1, 2]) {
      await party.move(0, 'yield');
      await party.stage.pass(35 * SECOND);
    }
    expect(party.info.seats[1].standIn).toBe(true);
    await hours(party, 4);
    expect(party.info.seats[1].standIn).toBe(false);
  });

  test('a live match can be finished over days, and its stand-ins then step down', async () => {
    const party = await playing({ people: 3 });
    party.depart(2);
    await party.stage.pass(MINUTE);
    expect(party.info.seats[2].standIn).toBe(true);
    await hours(party, 4);
    expect(party.info.seats[2].standIn).toBe(false);
  });
});

describe('events', () => {
  test('come for a deal, once for a turn of many moves, once before it runs out, and for the ending', async () => {
    const party = await slowMatch({ options: { rounds: 2 } });
    expect(await news(party)).toEqual(['match-dealt 0', 'match-dealt 1', 'turn-came 0']);
    await visit(party, 0, () => party.move(0, 'tuck', 'toss', 'tuck'));
    await visit(party, 1, () => party.ask(1, { type: 'chat', text: 'Well?' }));
    await party.stage.pass(TURN_MS * 0.75 - 1);
    expect(await news(party)).toEqual([]);
    await party.stage.pass(1);
    expect(await news(party)).toEqual(['turn-ending 0']);
    await party.boot();
    await party.stage.pass(HOUR / 2);
    await pass(party, 0);
    expect(await news(party)).toEqual(['turn-came 1']);
    await pass(party, 1);
    expect(await news(party)).toEqual(['match-ended 0', 'match-ended 1']);
  });

  test('of a turn go stale when it has been played, and stay so in the next', async () => {
    const party = await slowMatch();
    await skip(party, TURN_MS - MINUTE);
    const events = party.events.filter(({ type }) => type.startsWith('turn'));
    const staleness = () => Promise.all(events.map((event) => isStale(party.services.db, event)));
    expect(await staleness()).toEqual([false, false]);
    await pass(party, 0);
    await pass(party, 1);
    expect(await staleness()).toEqual([true, true]);
  });

  test('of an ending go stale with the rematch, and not in the lobby', async () => {
    const party = await slowMatch({ options: { rounds: 1 } });
    await pass(party, 0);
    const ending = party.events.find(({ type }) => type === 'match-ended')!;
    const staleness = [];
    for (const type of ['lobby', 'start'] as const) {
      staleness.push(await isStale(party.services.db, ending));
      await party.arrive(0);
      const asking = party.ask(0, { type });
      await party.stage.pass(5 * SECOND);
      expect(await asking).toBe('ok');
    }
    expect([...staleness, await isStale(party.services.db, ending)]).toEqual([false, false, true]);
  });

  test('a live table has none, and says whose turn it is in memory, out of it, and after a kill', async () => {
    const party = await playing();
    await party.move(0, 'pass');
    expect(await listed(party)).toEqual({ waits: [1], dueAt: null });
    party.depart(0, 1);
    await party.stage.pass(MINUTE);
    expect([await listed(party), await isInMemory(party)]).toEqual([{ waits: [1], dueAt: null }, false]);
    await party.arrive(1);
    await party.move(1, 'pass');
    await party.boot();
    expect([await listed(party), await news(party)]).toEqual([{ waits: [0], dueAt: null }, []]);
  });
});

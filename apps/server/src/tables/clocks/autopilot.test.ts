import { describe, expect, jest, test } from '@jest/globals';
import { HOUR, MINUTE, SECOND, systemClock } from '../../settings/clock.ts';
import { type Party, playing } from '../../test/party.ts';
import { SPANS_KEPT } from '../stand-ins.ts';
import { DESERTED_MS } from './attendance.ts';
import { PACES } from './autopilot.ts';

const BOT_MS = PACES.relaxed.first;
const standIns = (party: Party) => party.info.seats.map(({ standIn }) => standIn);
const left = (party: Party) => party.match.deadline!.at - party.stage.now();

describe('the turn clock', () => {
  test('is off unless chosen: a player who is there may think for ever', async () => {
    const party = await playing();
    await party.stage.pass(50 * MINUTE);
    expect(party.match.deadline).toBeNull();
    expect(party.log).toEqual([]);
  });

  test('runs through a turn of many moves, and starts afresh with the next', async () => {
    const party = await playing({ clock: 30 });
    await party.stage.pass(10 * SECOND);
    await party.move(0, 'toss', 'tuck');
    expect(left(party)).toBe(20 * SECOND);
    await party.move(0, 'pass');
    expect(left(party)).toBe(30 * SECOND);
  });

  test('has a bot finish a turn that runs out, and leaves the seat with its person', async () => {
    const party = await playing({ clock: 30, options: { tucks: 2 } });
    await party.stage.pass(30 * SECOND - 1);
    expect(party.log).toEqual([]);
    await party.stage.pass(1 + BOT_MS);
    expect(party.log).toEqual(['0 tuck', '0 tuck', '0 pass']);
    expect(standIns(party)).toEqual([false, false]);
    expect(left(party)).toBe(30 * SECOND);
  });

  test.each(['back', 'move'])('gives a stand-in the seat after two timeouts in a row, until a %s', async (how) => {
    const party = await playing({ clock: 30 });
    for (const isStoodIn of [false, true]) {
      await party.stage.pass(30 * SECOND + BOT_MS);
      expect(standIns(party)).toEqual([isStoodIn, false]);
      await party.move(1, 'pass');
    }
    await party.stage.pass(BOT_MS);
    expect(await party.move(1, 'pass')).toBe('ok');
    await (how === 'back' ? party.ask(0, { type: 'back' }) : party.move(0, 'tuck'));
    await party.stage.pass(29 * SECOND);
    expect(standIns(party)).toEqual([false, false]);
    expect(party.match.waiting).toEqual([0]);
  });

  test('in simultaneous play moves only for those who are late', async () => {
    const party = await playing({ people: 3, clock: 30, options: { together: true } });
    await party.move(1, 'yield');
    await party.stage.pass(30 * SECOND + BOT_MS);
    expect(party.log).toEqual(['1 yield', '0 pass', '2 pass']);
  });
});

describe('a window', () => {
  test('runs with clocks off, ends in the fallback, and counts against nobody', async () => {
    const party = await playing({ people: 3, options: { together: true, windowMs: 4000 } });
    await party.stage.pass(3999);
    await party.move(1, 'pass');
    expect(left(party)).toBe(1);
    await party.stage.pass(1);
    expect(party.log).toEqual(['1 pass', '0 yield', '2 yield']);
    await party.stage.pass(3 * 4000);
    expect(party.match.shared).toMatchObject({ round: 4 });
    expect(standIns(party)).toEqual([false, false, false]);
  });

  test('is answered in time by a bot, however slow its pace', async () => {
    const party = await playing({ people: 1, bots: 1, options: { together: true, windowMs: 500 } });
    await party.stage.pass(500);
    expect(party.log).toEqual(['1 pass', '0 yield']);
  });

  test('is answered by bots in the order of their seats, a fixed beat apart', async () => {
    const party = await playing({ people: 1, bots: 3, options: { together: true, windowMs: 4000 } });
    const answered = [];
    for (const ms of [PACES.relaxed.first, 54, 1, 55]) {
      await party.stage.pass(ms);
      answered.push(party.log.map((entry) => entry[0]).join(''));
    }
    expect(answered).toEqual(['1', '1', '12', '123']);
  });
});

describe('a rest', () => {
  test('lengthens the clock of its stretch, which does not start again when the rest is over', async () => {
    const party = await playing({ clock: 30, options: { restMs: 8000 } });
    await party.move(0, 'pass');
    await party.stage.pass(SECOND);
    await party.move(1, 'toss');
    expect([party.match.deadline!.ms, left(party)]).toEqual([38 * SECOND, 37 * SECOND]);
  });

  test.each([
    ['relaxed', 8000],
    ['brisk', 4000],
  ] as const)('holds a bot at the %s pace for %i ms more', async (pace, ms) => {
    const party = await playing({ people: 1, bots: 1, options: { restMs: 8000 } });
    await party.ask(0, { type: 'pace', pace });
    await party.move(0, 'pass');
    await party.stage.pass(ms + PACES[pace].first - 1);
    expect(party.log).toHaveLength(1);
    await party.stage.pass(1);
    expect(party.log).toHaveLength(2);
  });

  test('ends for a bot as soon as the pace is set to instant', async () => {
    const party = await playing({ people: 1, bots: 1, options: { restMs: 8000 } });
    await party.move(0, 'pass');
    await party.ask(0, { type: 'pace', pace: 'instant' });
    await party.stage.pass(0);
    expect(party.log).toHaveLength(2);
  });
});

describe('someone who is away', () => {
  test('is waited for, then stood in for, and gets the seat back on return', async () => {
    const party = await playing();
    party.depart(0);
    await party.stage.pass(30 * SECOND - 1);
    expect(party.info.seats[0]).toMatchObject({ present: false, standIn: false });
    await party.stage.pass(1 + BOT_MS);
    expect(standIns(party)).toEqual([true, false]);
    await party.move(1, 'pass');
    await party.stage.pass(BOT_MS - 1);
    await party.arrive(0);
    await party.stage.pass(MINUTE);
    expect(party.log).toEqual(['0 pass', '1 pass']);
    expect(standIns(party)).toEqual([false, false]);
  });

  test('is not waited for again because another player reloads', async () => {
    const party = await playing();
    party.depart(0);
    await party.stage.pass(MINUTE);
    party.depart(1);
    await party.arrive(1);
    expect(standIns(party)).toEqual([true, false]);
  });
});

describe('when every person has left', () => {
  test('the table waits, bots and clock too, even with a big screen on', async () => {
    const party = await playing({ bots: 1, clock: 60, options: { together: true } });
    await party.enter('', true);
    await party.stage.pass(SECOND);
    party.depart(0, 1);
    await party.stage.pass(50 * MINUTE);
    expect(party.log).toEqual([]);
    expect(party.match.deadline).toBeNull();
    await party.arrive(1);
    expect(left(party)).toBe(59 * SECOND);
  });

  test('the first one back gives the others the whole grace', async () => {
    const party = await playing();
    party.depart(0, 1);
    await party.stage.pass(10 * MINUTE);
    await party.arrive(1);
    await party.stage.pass(29 * SECOND);
    expect(standIns(party)).toEqual([false, false]);
  });

  test('a spectator is lent the table after a long wait, until a player is back', async () => {
    const party = await playing();
    const watcher = await party.enter('Watcher');
    party.depart(0, 1);
    await party.stage.pass(DESERTED_MS - 1);
    expect(party.info.host).toBe(party.ids[0]);
    await party.stage.pass(1);
    expect([party.info.host, party.log]).toEqual([party.ids[watcher], []]);
    await party.arrive(1);
    expect([party.info.host, standIns(party)]).toEqual([party.ids[0], [false, false]]);
  });

  test('for good, the bots play on for a spectator, though the last to leave had paused', async () => {
    const party = await playing({ options: { rounds: 4 } });
    await party.enter('Watcher');
    await party.ask(1, { type: 'pause', paused: true });
    for (const who of [0, 1]) await party.ask(who, { type: 'leave' });
    await party.stage.pass(MINUTE);
    expect(party.info.phase).toBe('over');
  });
});

describe('bots', () => {
  test.each(['relaxed', 'brisk'] as const)(
    'at the %s pace take as long over five hidden moves as over none',
    async (pace) => {
      for (const tucks of [0, 5]) {
        const party = await playing({ people: 1, bots: 1, options: { tucks } });
        await party.ask(0, { type: 'pace', pace });
        await party.move(0, 'pass');
        await party.stage.pass(PACES[pace].first - 1);
        expect(party.log).toHaveLength(1);
        await party.stage.pass(1);
        expect(party.log).toHaveLength(2 + tucks);
      }
    },
  );

  test("are not put off their time by others' moves or talk", async () => {
    const party = await playing({ people: 1, bots: 1, options: { together: true } });
    await party.stage.pass(BOT_MS - 1);
    await party.move(0, 'tuck');
    await party.ask(0, { type: 'chat', text: 'hurry' });
    await party.stage.pass(1);
    expect(party.log).toEqual(['0 tuck', '1 pass']);
    expect(party.table.state.chat).toHaveLength(1);
  });
});

describe('the people present', () => {
  test('can pause, which holds moves, bots and the clock until any of them resumes', async () => {
    const party = await playing({ bots: 1, clock: 30, options: { together: true } });
    await party.stage.pass(SECOND);
    await party.ask(1, { type: 'pause', paused: true });
    await party.stage.pass(10 * MINUTE);
    expect(party.info.pausedBy).toBe(1);
    expect(await party.move(0, 'pass')).toBe('paused');
    expect(party.log).toEqual([]);
    await party.ask(0, { type: 'pause', paused: false });
    expect(left(party)).toBe(29 * SECOND);
  });
});

test("setting the machine's clock holds up no bot, and hurries no turn", async () => {
  const party = await playing({ people: 1, bots: 1, clock: 30 });
  await party.move(0, 'pass');
  party.stage.skew = -HOUR;
  await party.stage.pass(BOT_MS);
  party.stage.skew = HOUR;
  await party.stage.pass(SECOND);
  expect([party.log, left(party)]).toEqual([['0 pass', '1 pass'], 29 * SECOND]);
});

test("the server's timers do not follow the date", () => {
  const before = systemClock.now();
  const date = jest.spyOn(Date, 'now').mockReturnValue(0);
  const [now, set] = [systemClock.now(), systemClock.date()];
  date.mockRestore();
  expect([now >= before, set]).toEqual([true, 0]);
});

describe('whoever comes back', () => {
  test('is told which moves a stand-in made and what they did, and nobody else is, also after a restart', async () => {
    const party = await playing({ options: { tucks: 1 } });
    await party.move(0, 'pass');
    party.depart(0);
    for (let turn = 0; turn < 2; turn++) {
      await party.move(1, 'toss', 'pass');
      await party.stage.pass(MINUTE);
    }
    await party.boot();
    await party.arrive(0, 1);
    expect(party.mine(0).you.standInMoves).toEqual([
      { after: 1, moves: ['tuck', 'pass'], events: { from: 3, to: 5 } },
      { after: 3, moves: ['tuck', 'pass'], events: { from: 7, to: 9 } },
    ]);
    expect(party.mine(1).you.standInMoves).toBeUndefined();
  });

  test('after very long is told of the latest turns', async () => {
    const party = await playing({ people: 2, options: { rounds: 200 } });
    party.depart(0);
    for (let turn = 0; turn < SPANS_KEPT + 2; turn++) {
      await party.stage.pass(MINUTE);
      await party.move(1, 'pass');
    }
    const told = party.mine(0).you.standInMoves!;
    expect([told.length, told[0].after]).toEqual([SPANS_KEPT, 2]);
  });
});

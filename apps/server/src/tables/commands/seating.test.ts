import { parseCode } from '@foolsgold/protocol';
import { describe, expect, test } from '@jest/globals';
import { SECOND } from '../../settings/clock.ts';
import { lobby, type Party, playing } from '../../test/party.ts';
import { summaryOf } from '../sides.ts';

const names = (party: Party) => party.info.seats.map(({ name }) => name);

describe('getting in', () => {
  test('people sit in the order in which they come, and the first is host', async () => {
    const party = await lobby({ people: 3 });
    expect(names(party)).toEqual(['Ann', 'Bob', 'Cy']);
    expect(party.info.host).toBe(party.ids[0]);
    expect(parseCode(party.info.code)).toBe(party.info.code);
  });

  test('a name that could pass for another is numbered', async () => {
    const party = await lobby();
    await party.enter('ａｎｎ');
    await party.ask(1, { type: 'rename', name: 'Ann' });
    expect(names(party)).toEqual(['Ann', 'Ann 3', 'ａｎｎ 2']);
  });

  test('someone who comes to a full table or a running match watches', async () => {
    for (const party of [await lobby({ people: 4 }), await playing()]) {
      expect(summaryOf(party.services, party.table.state).seatFree).toBe(false);
      const late = await party.enter('Late');
      expect(party.mine(late)).toMatchObject({ you: { seat: null }, own: null });
      expect(party.info.watchers).toEqual([{ id: party.ids[late], name: 'Late' }]);
    }
  });

  test('a big screen is listed apart, and can neither talk, sit nor become host', async () => {
    const party = await lobby({ people: 1 });
    const screen = await party.enter('', true);
    expect(party.info).toMatchObject({
      watchers: [],
      screens: [{ id: party.ids[screen], owner: null, present: true }],
    });
    expect(await party.ask(screen, { type: 'chat', text: 'hello' })).toBe('name-missing');
    expect(await party.ask(screen, { type: 'sit' })).toBe('name-missing');
    await party.ask(0, { type: 'leave' });
    expect(party.info.host).not.toBe(party.ids[screen]);
  });

  test('a locked table admits nobody new, and still takes its own people back', async () => {
    const party = await lobby();
    await party.ask(0, { type: 'choose', choices: { locked: true } });
    await expect(party.enter('New')).rejects.toMatchObject({ code: 'table-locked' });
    await expect(party.enter('', true)).rejects.toMatchObject({ code: 'table-locked' });
    party.depart(1);
    await party.arrive(1);
    expect(party.info.seats[1].present).toBe(true);
  });

  test("a locked table admits the host's big screen and no other, and no screen gets a name there", async () => {
    const party = await lobby();
    await party.ask(0, { type: 'choose', choices: { locked: true } });
    const [hosts, bobs] = party.tickets.map(({ token }) => token);
    for (const token of [bobs, 'false', ''])
      await expect(party.enter('', true, token)).rejects.toMatchObject({ code: 'table-locked' });
    await expect(party.enter('Friend', true, hosts)).rejects.toMatchObject({ code: 'table-locked' });
    const screen = await party.enter('', true, hosts);
    expect(await party.ask(screen, { type: 'rename', name: 'Mole' })).toBe('table-locked');
    await expect(party.enter('', true, party.tickets[screen].token)).rejects.toMatchObject({ code: 'table-locked' });
  });

  test("a removed person's big screens go too, and the host can remove any other", async () => {
    const party = await playing();
    const [bobs, nobodys] = [await party.enter('', true, party.tickets[1].token), await party.enter('', true)];
    party.depart(nobodys);
    await party.ask(0, { type: 'remove', id: party.ids[1] });
    expect(party.info.screens).toEqual([{ id: party.ids[nobodys], owner: null, present: false }]);
    await party.ask(0, { type: 'remove', id: party.ids[nobodys] });
    for (const screen of [bobs, nobodys])
      await expect(party.arrive(screen)).rejects.toMatchObject({ code: 'bad-ticket' });
  });

  test('spectators are limited, and one who went away long ago makes room', async () => {
    const party = await lobby({ environment: { MAX_WATCHERS: 2 } });
    const [first] = [await party.enter('One', true), await party.enter('Two', true)];
    party.depart(first);
    await expect(party.enter('Three', true)).rejects.toMatchObject({ code: 'too-many-watchers', facts: { limit: 2 } });
    await party.stage.pass(30 * SECOND);
    await party.enter('Three', true);
    expect(party.info.watchers.map(({ name }) => name)).toEqual(['Two', 'Three']);
  });

  test('between matches a player can get up and a spectator can sit down', async () => {
    const party = await lobby();
    expect(await party.ask(1, { type: 'watch' })).toBe('ok');
    expect(await party.ask(0, { type: 'watch' })).toBe('host-must-sit');
    expect(await party.ask(1, { type: 'sit' })).toBe('ok');
    await party.deal();
    const late = await party.enter('Late');
    expect(await party.ask(late, { type: 'sit' })).toBe('between-matches-only');
    expect(await party.ask(1, { type: 'watch' })).toBe('between-matches-only');
  });
});

describe('the host', () => {
  test('alone chooses, adds bots, removes and deals', async () => {
    const party = await lobby();
    const before = party.table.state;
    for (const request of [
      { type: 'choose', choices: { locked: true } },
      { type: 'add-bot' },
      { type: 'remove', id: party.ids[0] },
      { type: 'start' },
      { type: 'lobby' },
    ] as const) {
      expect(await party.ask(1, request)).toBe('host-only');
    }
    expect(party.table.state).toBe(before);
  });

  test('is told why a choice does not fit', async () => {
    const party = await lobby({ people: 1 });
    expect(await party.deal()).toBe('too-few-players');
    expect(await party.ask(0, { type: 'choose', choices: { game: 'chess' } })).toBe('no-such-game');
    expect(await party.ask(0, { type: 'add-bot', bot: 'genius' })).toBe('no-such-bot');
    expect(await party.ask(0, { type: 'remove', id: 99 })).toBe('no-such-person');
    expect(await party.table.ask(party.ids[0], { type: 'choose', choices: { options: { rounds: 0 } } })).toMatchObject({
      code: 'bad-options',
      facts: { reason: expect.stringContaining('rounds') },
    });
    for (const answer of ['ok', 'ok', 'ok', 'table-full']) expect(await party.ask(0, { type: 'add-bot' })).toBe(answer);
    expect(new Set(names(party)).size).toBe(4);
  });

  test('gets default options and fitting bots with another game, which may have fewer seats', async () => {
    const party = await lobby({ game: 'dark-cave', bots: 3 });
    await party.ask(0, { type: 'choose', choices: { game: 'vault' } });
    expect(party.info).toMatchObject({ game: 'vault', options: { rounds: 50 }, botKinds: ['random', 'deep'] });
    expect(party.info.seats[4].bot).toBe('random');
    expect(await party.deal()).toBe('too-many-players');
  });

  test('can lock and set the clock in a match, but not change its options or deal again', async () => {
    const party = await playing();
    expect(await party.ask(0, { type: 'choose', choices: { locked: true, clock: 30 } })).toBe('ok');
    expect(party.match.deadline?.ms).toBe(30 * SECOND);
    for (const request of [
      { type: 'choose', choices: { options: {} } },
      { type: 'start' },
      { type: 'lobby' },
    ] as const) {
      expect(await party.ask(0, request)).toBe('between-matches-only');
    }
  });

  test('passes to the next player on leaving, and to the next comer if nobody is left', async () => {
    const party = await lobby({ bots: 1 });
    await party.ask(0, { type: 'choose', choices: { locked: true } });
    await party.ask(0, { type: 'leave' });
    expect(party.info.host).toBe(party.ids[1]);
    await party.ask(1, { type: 'leave' });
    const next = await party.enter('Next');
    expect(party.info.host).toBe(party.ids[next]);
  });

  test('lends the table to another player while away, and has it again on return', async () => {
    const party = await lobby({ people: 3 });
    party.depart(0);
    await party.stage.pass(29 * SECOND);
    expect(await party.ask(1, { type: 'add-bot' })).toBe('host-only');
    await party.stage.pass(SECOND);
    expect(await party.ask(1, { type: 'add-bot' })).toBe('ok');
    await party.arrive(0);
    expect(party.info.host).toBe(party.ids[0]);
  });
});

describe('after an ending', () => {
  async function over(plan = {}): Promise<Party> {
    const party = await playing({ options: { rounds: 1 }, ...plan });
    await party.move(0, 'pass');
    return party;
  }

  test('whoever gets up and sits down again has their own seat, and adds no bot', async () => {
    const party = await over({ people: 4 });
    await party.ask(1, { type: 'watch' });
    expect([names(party), party.info.seats[1].vacant]).toEqual([['Ann', '', 'Cy', 'Di'], true]);
    expect(await party.ask(1, { type: 'sit' })).toBe('ok');
    expect([party.mine(1).you.seat, party.info.watchers]).toEqual([1, []]);
    await party.deal();
    expect(party.match.names).toEqual(['Ann', 'Bob', 'Cy', 'Di']);
  });

  test('whoever gets up and takes another name has it in the result too', async () => {
    const party = await over();
    await party.ask(1, { type: 'watch' });
    await party.ask(1, { type: 'rename', name: 'Rob' });
    expect(party.match.names).toEqual(['Ann', 'Rob']);
  });

  test('whoever leaves, comes back and sits down has their name again, and relieves the bot', async () => {
    const party = await over({ people: 4 });
    await party.ask(1, { type: 'leave' });
    expect(await party.ask(await party.enter('Bob'), { type: 'sit' })).toBe('ok');
    await party.deal();
    expect(party.match.names).toEqual(['Ann', 'Cy', 'Di', 'Bob']);
  });

  test('a bot can be removed, and a spectator take its place, with the result still on show', async () => {
    const party = await over({ bots: 2 });
    const { id } = party.match;
    const [, , gone, kept] = party.info.seats;
    const late = await party.enter('Late');
    await party.ask(0, { type: 'remove', id: gone.id });
    expect(await party.ask(0, { type: 'remove', id: party.info.seats[2].id })).toBe('no-such-person');
    expect(await party.ask(late, { type: 'sit' })).toBe('ok');
    expect([party.info.phase, party.match.id, party.mine(late).own]).toEqual(['over', id, null]);
    expect(summaryOf(party.services, party.table.state).names).toEqual(['Ann', 'Bob', kept.name, 'Late']);
    await party.deal();
    expect(party.match.names).toEqual(['Ann', 'Bob', kept.name, 'Late']);
  });

  test('the lobby names the last match, and no match that is in play', async () => {
    const party = await over();
    const { id } = party.match;
    await party.ask(0, { type: 'lobby' });
    expect(party.info.lastMatch).toBe(id);
    await party.deal();
    expect(party.info.lastMatch).toBeUndefined();
  });

  test('a spectator has the table once all its players are away', async () => {
    const party = await over();
    const watcher = await party.enter('Watcher');
    party.depart(0, 1);
    await party.stage.pass(30 * SECOND);
    expect(party.info.host).toBe(party.ids[watcher]);
  });
});

test('a new name in a match is the name in the match, after a restart and in its export too', async () => {
  const party = await playing({ options: { rounds: 1 } });
  await party.ask(1, { type: 'rename', name: 'Rob' });
  await party.boot();
  await party.arrive(0);
  expect([names(party), party.match.names]).toEqual(Array(2).fill(['Ann', 'Rob']));
  await party.move(0, 'pass');
  expect((await party.registry.finishedMatch(party.match.id)).names).toEqual(['Ann', 'Rob']);
});

describe('leaving', () => {
  test("a removed person's ticket opens nothing", async () => {
    const party = await lobby({ people: 3 });
    await party.ask(0, { type: 'remove', id: party.ids[1] });
    expect(names(party)).toEqual(['Ann', 'Cy']);
    await expect(party.arrive(1)).rejects.toMatchObject({ code: 'bad-ticket' });
    expect(await party.ask(1, { type: 'chat', text: 'still here' })).toBe('bad-ticket');
  });

  test('in a match the seat goes to a bot, which plays it', async () => {
    const party = await playing({ people: 3 });
    await party.ask(0, { type: 'leave' });
    expect(party.info.seats[0]).toMatchObject({ name: 'Ann', bot: 'random', standIn: false });
    expect(party.mine(0)).toMatchObject({ you: { seat: null }, own: null });
    await party.stage.pass(2 * SECOND);
    expect(party.log).toEqual(['0 pass']);
  });

  test('no seat shifts under a finished match; the lobby then closes the gap', async () => {
    const party = await playing({ people: 3, options: { rounds: 1 } });
    await party.move(0, 'pass');
    await party.ask(1, { type: 'leave' });
    expect(party.mine(2).you.seat).toBe(2);
    await party.ask(0, { type: 'lobby' });
    expect(names(party)).toEqual(['Ann', 'Cy']);
    expect(party.table.shown.match).toBeNull();
  });
});

test('a rematch keeps the table and the tally, and a bot stays for whoever left', async () => {
  const party = await playing({ people: 3, options: { rounds: 1 } });
  await party.move(0, 'pass');
  const first = party.match.id;
  await party.ask(2, { type: 'leave' });
  await party.deal();
  await party.move(0, 'pass');
  expect(party.match.id).not.toBe(first);
  expect(party.info.seats.map(({ wins }) => wins)).toEqual([2, 0, 0]);
  expect(names(party)).toEqual(['Ann', 'Bob', expect.not.stringMatching('Cy')]);
  expect((await party.registry.finishedMatch(first)).names).toEqual(['Ann', 'Bob', 'Cy']);
});

import {
  createTable,
  enterTable,
  fetchMatch,
  fetchRecap,
  lookUpTable,
} from '../../../packages/protocol/src/client/api.ts';
import { faultAgainst, type Game } from '../../../packages/rules/src/index.ts';
import { games } from '../../../packages/rules/src/games/index.ts';
import { expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '../../../apps/server/src/settings/clock.ts';
import { HOST_PATIENCE_MS } from '../../../apps/server/src/tables/clocks/attendance.ts';
import { LAST_INPUT_MS } from '../../../apps/server/src/tables/commands/turn-hours.ts';
import { isLiveOnly, isSeenToOpenWindows } from '../../../apps/server/src/tables/live-only.ts';
import { HOME, lobby } from '../../../apps/server/src/test/party.ts';
import { memoryKeeper, shows, site } from '../../../apps/server/src/test/site.ts';
import { listed, slowMatch, visit } from '../../../apps/server/src/test/slow-party.ts';
import { vault } from '../../../apps/server/src/test/vault.ts';

test('people join over two days, the last seat deals, and each of them can verify the deal and the rematch', async () => {
  const here = await site();
  const keepers = [memoryKeeper(), memoryKeeper(), memoryKeeper()];
  const tickets = [await createTable(here.url, { name: 'Ann', game: 'vault', options: { rounds: 3 }, turnHours: 24 })];
  const { code } = tickets[0];
  async function come<Result>(
    who: number,
    act: (tab: ReturnType<typeof here.open>) => Promise<Result>,
  ): Promise<Result> {
    const tab = here.open(tickets[who], keepers[who]);
    await shows(tab);
    const result = await act(tab);
    // Answered after the random input that the tab has sent by itself.
    await tab.send({ type: 'back' });
    tab.close();
    return result;
  }
  await come(0, (tab) => tab.send({ type: 'choose', choices: { dealAt: 3 } }));
  for (const name of ['Bob', 'Cy']) {
    await here.stage.pass(DAY);
    expect(await lookUpTable(here.url, code)).toMatchObject({ phase: 'lobby', turnHours: 24 });
    tickets.push(await enterTable(here.url, code, { name }));
    await come(tickets.length - 1, (tab) => shows(tab, ({ table }) => name === 'Bob' || table.phase === 'playing'));
  }
  for (const isRematch of [false, true]) {
    if (isRematch) await come(0, (tab) => tab.send({ type: 'start' }));
    for (const who of tickets.keys()) await come(who, (tab) => tab.move(['pass']));
    for (const who of tickets.keys()) {
      const [receipt, id] = await come(who, async (tab) => [tab.receipt(), tab.snapshot!.match!.id] as const);
      expect(faultAgainst(await fetchMatch(here.url, id), receipt!)).toBeUndefined();
    }
  }
});

test('a lobby that a program fills deals after a short wait, also after a kill, unless someone gets up', async () => {
  const party = await lobby({ people: 3, turnHours: 4 });
  await party.enter('Di');
  await party.ask(3, { type: 'watch' });
  await party.stage.pass(MINUTE);
  expect(party.info.phase).toBe('lobby');
  await party.ask(3, { type: 'sit' });
  await party.boot();
  await party.stage.pass(LAST_INPUT_MS);
  expect((await listed(party)).waits).toEqual([0]);
});

test('the host filling the seats with bots deals nothing', async () => {
  const party = await lobby({ turnHours: 4 });
  for (const _ of [1, 2]) await party.ask(0, { type: 'add-bot' });
  await party.stage.pass(MINUTE);
  expect(party.info.phase).toBe('lobby');
});

test('the lobby stays its host’s while they are away, until they have been gone for days', async () => {
  const party = await lobby({ turnHours: 4 });
  await party.stage.pass(DAY);
  party.depart(0);
  await party.stage.pass(HOST_PATIENCE_MS - HOUR);
  await party.boot();
  await party.arrive(1);
  await party.stage.pass(HOUR - 1);
  expect(await party.ask(1, { type: 'lobby' })).toBe('host-only');
  await party.stage.pass(MINUTE);
  expect(party.info.host).toBe(party.ids[1]);
});

test('each game says truly whether it has windows', () => {
  for (const game of games) expect([game.id, game.hasWindows]).toEqual([game.id, isSeenToOpenWindows(game)]);
});

test("a mod's game that does not say is judged by its timing", () => {
  const late = {
    ...vault,
    timing: ({ round }: { round: number }) => ({
      stretch: '',
      window: round === 9 ? { ms: 1, fallback: 'pass' } : undefined,
    }),
  };
  expect([isLiveOnly(vault), isLiveOnly(late as Game)]).toEqual([false, true]);
});

test('Caverns is live only, and choosing it makes a slow lobby live', async () => {
  const party = await lobby({ turnHours: 4 });
  await expect(party.registry.create({ name: 'Ann', game: 'caverns', turnHours: 4 }, HOME)).rejects.toMatchObject({
    code: 'live-only',
  });
  expect(await party.ask(0, { type: 'choose', choices: { game: 'caverns' } })).toBe('ok');
  expect([party.info.turnHours, party.info.liveOnly]).toEqual([undefined, true]);
  expect(await party.ask(0, { type: 'choose', choices: { turnHours: 4 } })).toBe('live-only');
});

test('hours are whole, and from 1 to 336', async () => {
  const here = await site();
  const statuses = [0, 1, 1.5, 336, 337, '24', null].map(
    async (turnHours) => (await here.post('api/tables', { name: 'Ann', game: 'vault', turnHours })).status,
  );
  expect(await Promise.all(statuses)).toEqual([400, 201, 400, 201, 400, 400, 201]);
});

test('a recap is for the holder of a seat alone', async () => {
  const here = await site();
  const { tickets } = await here.playing();
  const { code } = tickets[0];
  const watcher = await enterTable(here.url, code, { name: 'Cy' });
  await expect(fetchRecap(here.url, watcher)).rejects.toMatchObject({ code: 'players-only' });
  await expect(fetchRecap(here.url, { code, token: 'x' })).rejects.toMatchObject({ code: 'bad-ticket' });
  const words = await Promise.all(
    tickets.map(async (it) => JSON.stringify(await fetchRecap(here.url, it)).match(/word-\w+/g)),
  );
  expect(words.map((seen) => new Set(seen).size)).toEqual([1, 1]);
  expect(words[0]).not.toEqual(words[1]);
});

test('how far someone has read is theirs alone, only moves forward and up to the end, and outlives the server', async () => {
  const party = await slowMatch();
  await visit(party, 0, async () => {
    await party.move(0, 'toss', 'tuck', 'pass');
    for (const text of ['One', 'Two', 'Three']) await party.ask(0, { type: 'chat', text });
  });
  await visit(party, 1, () => party.ask(1, { type: 'read', chat: 2, claims: 7, events: 1 }));
  await visit(party, 1, () => party.ask(1, { type: 'read', chat: 1, claims: 0, events: 99 }));
  await party.boot();
  await party.arrive(0);
  expect([party.mine(0).you.read, party.mine(1).you.read]).toEqual([
    { chat: 0, claims: 0, events: 4 },
    { chat: 2, claims: 0, events: 2 },
  ]);
});

import { describe, expect, test } from '@jest/globals';
import { HOUR, MINUTE, SECOND } from '../../settings/clock.ts';
import { type Party, playing } from '../../test/party.ts';
import { PACES } from '../clocks/autopilot.ts';
import { VOTE_MS } from './votes.ts';

const BOT_MS = PACES.relaxed.first;

async function vote(party: Party, who: number, stop: boolean): Promise<string> {
  const answer = await party.ask(who, { type: 'vote-stop', stop });
  await party.stage.pass(0);
  return answer;
}

test('the match ends if all its players agree, also in a pause, and a vote can be withdrawn', async () => {
  const party = await playing({ people: 3, bots: 1 });
  expect(await vote(party, await party.enter('Watcher'), true)).toBe('players-only');
  await party.ask(0, { type: 'pause', paused: true });
  for (const who of [0, 0, 1]) await vote(party, who, true);
  await vote(party, 1, false);
  await vote(party, 2, true);
  expect(party.info).toMatchObject({ phase: 'playing', stopVotes: [0, 2], stopVotesNeeded: 3, playOnVotes: [] });
  await vote(party, 1, true);
  expect(party.info).toMatchObject({ phase: 'over', pausedBy: null, stopVotes: [] });
  expect((await party.registry.finishedMatch(party.match.id)).log).toEqual(['stop']);
});

test('it cannot end behind the back of someone who is reloading, but can once that person is away', async () => {
  const party = await playing();
  party.depart(1);
  await vote(party, 0, true);
  await party.stage.pass(29 * SECOND);
  expect(party.info.phase).toBe('playing');
  await party.stage.pass(SECOND);
  expect(party.info.phase).toBe('over');
});

test('a paused match waits: whoever locks their phone keeps their say, and has the whole grace afterwards', async () => {
  const party = await playing();
  await vote(party, 0, true);
  await party.ask(1, { type: 'pause', paused: true });
  party.depart(1);
  await party.stage.pass(HOUR);
  await vote(party, 0, true);
  await party.ask(0, { type: 'pause', paused: false });
  await party.stage.pass(29 * SECOND);
  expect(party.info).toMatchObject({ phase: 'playing', stopVotesNeeded: 2 });
});

describe('a no', () => {
  test('sweeps the votes away and stops their clock', async () => {
    const party = await playing({ people: 3 });
    await vote(party, 0, true);
    expect(party.match.deadline?.ms).toBe(MINUTE);
    await vote(party, 1, false);
    expect(party.info).toMatchObject({ stopVotes: [], playOnVotes: [1] });
    await vote(party, 0, true);
    expect(party.match.deadline).toBeNull();
  });

  test('stands while its seat is away, until it lapses', async () => {
    const party = await playing();
    await vote(party, 0, true);
    await vote(party, 1, false);
    party.depart(1);
    await party.stage.pass(MINUTE);
    await vote(party, 0, true);
    await party.stage.pass(VOTE_MS);
    expect(party.info).toMatchObject({ phase: 'playing', stopVotes: [], playOnVotes: [] });
    await vote(party, 0, true);
    expect(party.info.phase).toBe('over');
  });

  test('is not kept alive by asking again', async () => {
    const party = await playing({ clock: 300 });
    await vote(party, 0, true);
    await vote(party, 1, false);
    await party.stage.pass(VOTE_MS - SECOND);
    await vote(party, 0, true);
    await party.stage.pass(SECOND);
    expect(party.info.playOnVotes).toEqual([]);
  });

  test('counts when it comes just after another', async () => {
    const party = await playing({ people: 3 });
    await vote(party, 0, true);
    for (const who of [1, 2]) await vote(party, who, false);
    expect(party.info.playOnVotes).toEqual([1, 2]);
  });

  test('can be thought better of', async () => {
    const party = await playing();
    await vote(party, 0, true);
    await vote(party, 1, false);
    await vote(party, 0, true);
    await vote(party, 1, true);
    expect(party.info.phase).toBe('over');
  });

  test('with no vote to answer is nothing', async () => {
    const party = await playing();
    const { state } = party.table;
    expect(await vote(party, 1, false)).toBe('ok');
    expect(party.table.state).toBe(state);
  });
});

describe('a vote lapses', () => {
  test.each([0, HOUR, -HOUR])("in its time, with the machine's clock set by %i ms meanwhile", async (skew) => {
    const party = await playing({ clock: 300 });
    await vote(party, 0, true);
    party.stage.skew = skew;
    await party.stage.pass(VOTE_MS - 1);
    expect(party.info.stopVotes).toEqual([0]);
    await party.stage.pass(1);
    party.depart(1);
    await party.stage.pass(MINUTE);
    expect(party.info).toMatchObject({ phase: 'playing', stopVotes: [] });
  });

  test('while the table is out of memory too', async () => {
    const party = await playing();
    await vote(party, 0, true);
    party.depart(0, 1);
    await party.stage.pass(HOUR);
    await party.arrive(0);
    await party.stage.pass(MINUTE);
    expect(party.info).toMatchObject({ phase: 'playing', stopVotes: [] });
  });
});

test('a host who left a page open, with no clock, holds neither the match nor the next deal for ever', async () => {
  const party = await playing({ people: 3 });
  for (const who of [1, 2]) await vote(party, who, true);
  await party.stage.pass(MINUTE + BOT_MS);
  for (const who of [1, 2]) expect(await party.move(who, 'pass')).toBe('ok');
  await party.stage.pass(MINUTE);
  expect(party.info).toMatchObject({ phase: 'over', host: party.ids[1] });
});

test.each([
  ['is idle and the next player away', 0, 1],
  ['is away and the next player idle', 1, 0],
])('if the host %s, the player who is left has the table, also in the lobby', async (_, idle, away) => {
  const party = await playing({ people: 3, clock: 30 });
  party.depart(away);
  while (!party.info.seats[idle].standIn) {
    await party.stage.pass(10 * SECOND);
    if (party.match.waiting.includes(2)) await party.move(2, 'pass');
  }
  await vote(party, 2, true);
  expect(await party.ask(2, { type: 'lobby' })).toBe('ok');
  expect(party.info.host).toBe(party.ids[2]);
});

test('the host alone can end a match in which only bots are left', async () => {
  const party = await playing();
  const [host, other] = [await party.enter('One'), await party.enter('Two')];
  await party.ask(0, { type: 'leave' });
  await party.ask(1, { type: 'leave' });
  expect([await vote(party, other, true), await vote(party, host, true)]).toEqual(['players-only', 'ok']);
  expect(party.info.phase).toBe('over');
});

import { talkerFor } from '@foolsgold/bots/host';
import { askSchema } from '@foolsgold/protocol/server';
import { saboteur } from '@foolsgold/rules/saboteur';
import { afterEach, expect, jest, test } from '@jest/globals';
import { mayCite } from '../../matches/live-match.ts';
import { MINUTE } from '../../settings/clock.ts';
import { lobby, type Party, type PartyPlan } from '../../test/party.ts';
import { shownClaims } from '../sides.ts';
import { ANSWER_MS } from './chatter.ts';

afterEach(() => void jest.restoreAllMocks());

/** Ann and four bots, at her first turn, so that nothing happens unless she does something. */
async function atAnnsTurn(plan: PartyPlan = {}, bot = 'steady'): Promise<Party> {
  const party = await lobby({ game: 'saboteur', people: 1, ...plan });
  for (let added = 0; added < 4; added++) await party.ask(0, { type: 'add-bot', bot });
  await party.deal();
  await party.stage.pass(MINUTE);
  return party;
}

const claim = (party: Party, about: number, says = 'saboteur') =>
  party.ask(0, { type: 'claim', claim: { about, says, round: 1 } });

function answersAt({ table }: Party) {
  const claims = shownClaims(table.state.live!, 0);
  return claims.filter(({ reason }) => claims[reason?.claim ?? -1]?.by === 0);
}

test('each accused bot defends itself after the same wait, out of turn, and that is stored', async () => {
  const party = await atAnnsTurn();
  for (const seat of [1, 2]) {
    await claim(party, seat);
    await party.stage.pass(ANSWER_MS - 1);
    expect(answersAt(party)).toHaveLength(seat - 1);
    await party.stage.pass(1);
    expect(answersAt(party).at(-1)).toMatchObject({ by: seat, about: seat, says: 'digger', truth: null });
  }
  const said = answersAt(party);
  await party.boot();
  await party.arrive(0);
  await party.stage.pass(MINUTE);
  expect(answersAt(party)).toEqual(said);
  await party.ask(0, { type: 'vote-stop', stop: true });
  await party.stage.pass(0);
  expect((await party.registry.finishedMatch(party.match.id)).claims.at(-1)!.reason).toEqual(said[1].reason);
});

test('claiming over and over gets two answers, and costs no more thought than that', async () => {
  const party = await atAnnsTurn();
  const thought = jest.spyOn(talkerFor(saboteur)!, 'deedsIn');
  for (let count = 0; count < 24; count++) {
    await claim(party, 1 + (count % 4), count % 8 < 4 ? 'saboteur' : 'digger');
    await party.stage.pass(ANSWER_MS / 2);
  }
  await party.stage.pass(MINUTE);
  expect([answersAt(party).length, thought.mock.calls.length]).toEqual([2, 2]);
});

test('an answer waits out a pause and a restart', async () => {
  const party = await atAnnsTurn();
  await claim(party, 1);
  await party.ask(0, { type: 'pause', paused: true });
  await party.stage.pass(MINUTE);
  await party.boot();
  await party.arrive(0);
  expect(answersAt(party)).toEqual([]);
  await party.ask(0, { type: 'pause', paused: false });
  await party.stage.pass(ANSWER_MS);
  expect(answersAt(party)).toHaveLength(1);
});

test('at a slow table the answer comes though its person has left', async () => {
  const party = await atAnnsTurn({ turnHours: 4 });
  await claim(party, 1);
  party.depart(0);
  await party.stage.pass(MINUTE);
  await party.arrive(0);
  expect(answersAt(party)).toHaveLength(1);
});

test.each([
  ['random', {}],
  ['steady', { MAX_CLAIMS: 1 }],
])('%s says nothing under the settings %j', async (bot, environment) => {
  const party = await atAnnsTurn({ environment }, bot);
  expect(await claim(party, 1)).toBe('ok');
  await party.stage.pass(MINUTE);
  expect(party.table.state.live!.claims.filter(({ reason }) => reason)).toEqual([]);
});

test('a talker that throws costs its remark and nothing else', async () => {
  const party = await atAnnsTurn();
  jest.spyOn(talkerFor(saboteur)!, 'deedsIn').mockImplementation(() => {
    throw new Error('lost');
  });
  await claim(party, 1);
  await party.stage.pass(MINUTE);
  expect([party.info.phase, answersAt(party)]).toEqual(['playing', []]);
  expect(party.stage.logged.filter((line) => line.includes('bot failed'))).toHaveLength(1);
});

test('a person can give no reason, and a reason must point at what all have seen', async () => {
  const party = await atAnnsTurn();
  const made = { about: 1, says: 'digger', round: 1, reason: { kind: 'dug', event: 0 } };
  await party.ask(0, askSchema.parse({ id: 0, request: { type: 'claim', claim: made } }).request);
  const live = party.table.state.live!;
  expect(live.claims.at(-1)).not.toHaveProperty('reason');

  const events = live.events.concat([
    { to: 'all', event: {} },
    { to: [1], event: {} },
  ]);
  const open = events.filter(({ to }) => to === 'all').length;
  const pointers = [{ event: open - 1, claim: 0 }, { event: open }, { claim: live.claims.length }, { event: -1 }, {}];
  expect(pointers.map((pointer) => mayCite({ ...live, events }, { kind: 'dug', ...pointer }))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

import { expect, test } from '@jest/globals';
import { STANDING_MS } from '../../../apps/server/src/tables/clocks/autopilot.ts';
import { recapOf } from '../../../apps/server/src/tables/recap.ts';
import { HOME, type Party } from '../../../apps/server/src/test/party.ts';
import { listed, news, slowMatch, storedLog, TURN_MS, visit } from '../../../apps/server/src/test/slow-party.ts';

function leave(party: Party, who: number, answer: string | null, question = 'aside'): Promise<string> {
  return visit(party, who, () => party.ask(who, { type: 'standing', question, answer }));
}

test('a question waits for a player who has left no answer, or has taken it back', async () => {
  const party = await slowMatch({ options: { asks: true } });
  expect([await leave(party, 1, 'quit'), await leave(party, 1, null)]).toEqual(['ok', 'ok']);
  await visit(party, 0, () => party.move(0, 'pass'));
  await party.stage.pass(TURN_MS - 1);
  expect([await storedLog(party), (await listed(party)).waits]).toEqual([['0 pass'], [1]]);
});

test('a standing answer is kept through a kill, calls nobody, and is no move of a stand-in', async () => {
  const party = await slowMatch({ options: { asks: true } });
  await leave(party, 1, 'quit');
  await party.boot();
  await news(party);
  await visit(party, 0, () => party.move(0, 'pass'));
  expect([await storedLog(party), await news(party)]).toEqual([['0 pass', '1 yield'], []]);
  await visit(party, 1, () => {
    expect(party.mine(1).you).toMatchObject({ standing: { aside: 'quit' }, standInMoves: undefined });
    expect(party.mine(0).you.standing).toEqual({});
  });
});

test('every answer comes at the same moment, and nothing before it tells which was left', async () => {
  const watch = async (answer: string): Promise<unknown[]> => {
    const party = await slowMatch({ options: { asks: true } });
    await party.arrive(0);
    await party.ask(0, { type: 'pace', pace: 'instant' });
    await leave(party, 1, answer);
    await party.move(0, 'pass');
    await party.stage.pass(STANDING_MS - 1);
    const before = [party.table.shown, party.mine(0), await listed(party)];
    expect(party.match.waiting).toEqual([1]);
    await party.stage.pass(1);
    expect(party.match.waiting).toEqual([0]);
    return [before, party.table.shown];
  };
  const quit = await watch('quit');
  expect([await watch('hush'), await watch('bot')]).toEqual([quit, quit]);
});

test.each([
  ['aside', 'shout'],
  ['aside', 'constructor'],
  ['__proto__', 'quit'],
])('the answer to %s cannot be %s', async (question, answer) => {
  expect(await leave(await slowMatch(), 1, answer, question)).toBe('no-such-answer');
});

async function recap(tucks: number) {
  const party = await slowMatch({ people: 3 });
  for (const who of [0, 1, 2, 0]) await visit(party, who, () => party.move(who, 'toss', 'pass'));
  await visit(party, 1, () => party.move(1, ...Array<string>(tucks).fill('tuck'), 'pass'));
  return recapOf(party.services, party.table.state, party.ids[2], HOME);
}

test("a recap runs from the seat's last move, and shows nothing of moves that it could not notice", async () => {
  const { frames } = await recap(0);
  expect(frames.map(({ waiting, events }) => [waiting, events])).toEqual([
    [[0], 7],
    [[0], 8],
    [[1], 9],
    [[2], 10],
  ]);
  expect((await recap(5)).frames).toEqual(frames);
});

import { expect, test } from '@jest/globals';
import { readResults } from '../../apps/server/src/matches/results.ts';
import { MINUTE } from '../../apps/server/src/settings/clock.ts';
import { SPANS_KEPT } from '../../apps/server/src/tables/stand-ins.ts';
import { type Party, playing } from '../../apps/server/src/test/party.ts';
import { vault } from '../../apps/server/src/test/vault.ts';
import type { Game } from '../../packages/rules/src/index.ts';

async function resultAt({ services, match }: Party) {
  return (await readResults(services.db, [match.id]))[0]?.result;
}

test('a result is stored with the last move, or neither is', async () => {
  const party = await playing({ options: { rounds: 2 } });
  const startedAt = new Date(party.stage.date()).toISOString();
  await party.move(0, 'tuck', 'pass');
  await party.ask(1, { type: 'rename', name: 'Rob' });
  await party.stage.pass(5 * MINUTE);
  party.stage.breakDisk();
  expect([await party.move(1, 'pass'), await resultAt(party)]).toEqual(['storage-failed', undefined]);

  party.stage.disk = undefined;
  await party.move(1, 'pass');
  const person = { takenBy: 'person', bot: null, role: null, rounds: null, score: null, standInMoves: 0, left: false };
  expect(await resultAt(party)).toEqual({
    id: party.match.id,
    game: 'vault',
    version: 1,
    mods: [],
    options: { rounds: 2, together: false, ballast: 0, tucks: 0 },
    variant: { rounds: 2 },
    startedAt,
    endedAt: new Date(party.stage.date()).toISOString(),
    ended: 'played',
    scores: { round: 2 },
    seats: [
      { ...person, name: 'Ann', won: true, moves: 2 },
      { ...person, name: 'Rob', won: false, moves: 1 },
    ],
  });

  await party.ask(0, { type: 'rename', name: 'Anne' });
  await party.ask(1, { type: 'leave' });
  expect((await resultAt(party)).seats).toMatchObject([{ name: 'Anne' }, { name: 'Rob', left: false }]);
});

test("all of a stand-in's moves are counted, across a restart, and so are those after a person has left", async () => {
  const turns = SPANS_KEPT + 5;
  const party = await playing({ people: 2, bots: 1, options: { rounds: 3 * (turns + 3) } });
  const passTurns = async (count: number, byHand: number[]) => {
    for (let turn = 0; turn < count; turn++) {
      for (const who of byHand) expect(await party.move(who, 'pass')).toBe('ok');
      await party.stage.pass(0);
    }
  };
  await party.ask(0, { type: 'pace', pace: 'instant' });
  await passTurns(1, [0, 1]);
  party.depart(1);
  await party.stage.pass(MINUTE);
  await passTurns(turns, [0]);
  await party.boot();
  await party.arrive(0, 1);
  await passTurns(1, [0, 1]);
  await party.ask(1, { type: 'leave' });
  await passTurns(1, [0]);
  expect((await resultAt(party)).seats).toMatchObject([
    { takenBy: 'person', moves: turns + 3, standInMoves: 0, left: false },
    { takenBy: 'person', name: 'Bob', bot: null, moves: turns + 3, standInMoves: turns + 1, left: true },
    { takenBy: 'bot', bot: expect.any(String), standInMoves: 0 },
  ]);
});

test.each<[string, Game['standing']]>([
  ['throws', () => JSON.parse('{')],
  ['gives a role that no database could hold', () => ({ role: 'a\0b' })],
  ['gives a score that is no number', () => ({ score: NaN })],
])('a game whose standing %s still ends, and is reported', async (_, standing) => {
  const party = await playing({ options: { rounds: 1 }, services: { games: [{ ...vault, standing }] } });
  expect(await party.move(0, 'pass')).toBe('ok');
  expect((await resultAt(party)).seats[0]).toMatchObject({ won: true, role: null, score: null });
  expect(party.stage.logged.join()).toContain('game failed');
});

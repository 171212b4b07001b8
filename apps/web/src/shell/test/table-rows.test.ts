import type { PlayerTable } from '@foolsgold/protocol';
import { expect, test } from '@jest/globals';
import { frontRows } from '../front/table-rows.ts';
import { newPlace, type Place } from '../places.ts';

const DUE = '2030-01-01T12:00:00.000Z';

function table(code: string, more: Partial<PlayerTable> = {}): PlayerTable {
  const own = { name: 'Ada', seat: 0, names: ['Ada', 'Bo'], bots: 0, joinedAt: DUE };
  return { code, game: 'game', phase: 'playing', yourTurn: false, dueAt: null, ...own, ...more };
}

const place = (code: string, more: Partial<Place> = {}): Place => ({
  ...newPlace({ code, token: code }, 'game'),
  ...more,
});
const codes = (...given: Parameters<typeof frontRows>): string[] => frontRows(...given).map(({ code }) => code);

test('the company at a table is everyone but the player', () => {
  const rows = frontRows([table('A'), table('B', { seat: null, name: 'Cy' })], [], []);
  expect(rows.map(({ company }) => company)).toEqual([['Bo'], ['Ada', 'Bo']]);
});

test('a finished table is listed only if there are people for a rematch', () => {
  const tables = [table('A', { phase: 'over' }), table('B', { phase: 'over', names: ['Ada'], bots: 3 })];
  expect(codes(tables, [], [])).toEqual(['A']);
});

test("a ticket is listed after the player's tables, unless the server would have listed its place", () => {
  const held = [
    place('A'),
    place('LEFT', { owner: 'ada' }),
    place('LENT', { owner: null }),
    place('OLD', { owner: null, seenAt: 0 }),
    place('OFF', { owner: null, listed: false }),
  ];
  expect(codes([table('A')], held, [])).toEqual(['A', 'LENT']);
  expect(codes(undefined, held, [])).toEqual(['A', 'LEFT', 'LENT']);
});

test('a table that was taken off the list comes back while a turn is due', () => {
  const tables = [
    table('A', { yourTurn: true, dueAt: DUE }),
    table('B', { yourTurn: true }),
    table('C', { dueAt: DUE }),
  ];
  expect(codes(tables, [], ['A', 'B', 'C'])).toEqual(['A']);
});

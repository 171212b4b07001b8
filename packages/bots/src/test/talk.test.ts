import { expect, test } from '@jest/globals';
import { eventsFor, seededChance } from '@foolsgold/rules';
import { floorIn, remarkOf, talkerFor } from '../host.ts';
import { JUNK, mineAfter } from './mine-turn.ts';

const OTHERS = ['digger', 'saboteur', 'digger', 'digger', 'digger', 'saboteur'];
/** Seat 1 digs, seat 2 blocks, seat 3 breaks a tool, and the rest have yet to move. */
const OPENING = ['1 lay EW 1,0', '2 lay W 2,0', '3 break-pick 4'];
const HANDS = [[], ['EW'], ['W'], ['break-pick']];
const claim = (by, about, says, after = 4) => ({ by, about, says, round: 1, after });

/** A table at which seat 0 has opened with `first`. */
function table({ role = 'digger', first = 'lay NESW 0,1', moves = OPENING, claims = [] } = {}) {
  const hand = ['NESW', 'EW', 'N', 'map', ...JUNK.slice(2)];
  const all = [`0 ${first}`, ...moves];
  const { game, log, sight } = mineAfter({ roles: [role, ...OTHERS], hand, hands: HANDS, moves: all, claims });
  const events = eventsFor(log, 'spectator');
  const minutes = { game, seats: 7, shared: sight.view.shared, events, claims, moves: all.length };
  const talker = talkerFor(game);
  return {
    events,
    says: (answers?: number) => remarkOf(talker, minutes, { seat: 0, answers }, sight, seededChance('talk')),
    floor: (talkers, people) => floorIn(talker, minutes, { talkers, people }),
  };
}

test('a digger accuses whoever laid a dead end, and points at that move', () => {
  const { says, events } = table();
  const { reason, ...said } = says();
  expect(said).toEqual({ about: 2, says: 'saboteur', round: 1 });
  expect([reason.kind, events[reason.event]]).toEqual(['dead-end', { type: 'laid', seat: 2, cell: '2,0', shape: 'W' }]);
});

test('a saboteur frames someone for a mere discard, where a digger would vouch', () => {
  const opening = { first: 'lay EW 1,0', moves: ['1 lay EW 2,0', '2 discard W', '3 discard break-pick'] };
  expect(table(opening).says()).toMatchObject({ about: 1, says: 'digger' });
  expect(table({ ...opening, role: 'saboteur' }).says()).toMatchObject({
    says: 'saboteur',
    reason: { kind: 'passed' },
  });
});

test('a saboteur that has shown itself frames no seat that has been vouched for', () => {
  const moves = ['1 lay EW 1,0', '2 discard W'];
  const vouchings = [3, 4, 5, 6].map((by) => claim(by, 2, 'digger', 3));
  expect(table({ role: 'saboteur', first: 'lay NESW 0,1', moves }).says()).toMatchObject({
    about: 2,
    says: 'saboteur',
  });
  expect(table({ role: 'saboteur', first: 'lay N 0,1', moves, claims: vouchings }).says()).toMatchObject({
    about: 1,
    says: 'digger',
  });
});

test('a bot goes along with an accusation as far as it trusts the speaker', () => {
  expect(table({ claims: [claim(1, 5, 'saboteur')] }).says(0)).toMatchObject({
    about: 5,
    says: 'saboteur',
    reason: { kind: 'agrees', claim: 0 },
  });
  expect(table({ claims: [claim(2, 5, 'saboteur')] }).says(0)).toMatchObject({
    about: 5,
    says: 'digger',
    reason: { kind: 'doubts', claim: 0 },
  });
});

test.each(['digger', 'saboteur'])('an accused %s has the floor, and points at its own good deed', (role) => {
  const { floor, says } = table({ role, first: 'lay EW 1,0', moves: [], claims: [claim(1, 0, 'saboteur', 1)] });
  expect(floor([0, 2, 3], [1])).toEqual({ seat: 0, answers: 0 });
  expect(says(0)).toMatchObject({ about: 0, says: 'digger', reason: { kind: 'dug', event: 0, claim: 0 } });
});

test('a bot that has looked stands by its report, even a false one', () => {
  const claims = [claim(0, '8,0', 'not-gold', 1), claim(1, '8,0', 'gold')];
  const { floor, says } = table({ role: 'saboteur', first: 'map 8,0', claims });
  expect(floor([0, 2, 3], [1])).toEqual({ seat: 0, answers: 1 });
  expect(says(1)).toEqual({ about: '8,0', says: 'not-gold', round: 1, reason: { kind: 'looked', event: 0, claim: 1 } });
});

test('whoever speaks of a goal without having looked is called out', () => {
  expect(table({ claims: [claim(1, '8,0', 'gold')] }).says(0)).toMatchObject({ about: 1, reason: { kind: 'unseen' } });
});

test("no bot answers another bot's claim, or a person's a second time", () => {
  expect(table({ claims: [claim(2, 0, 'saboteur')] }).floor([0, 2], [1])).toBeUndefined();
  const answer = { ...claim(0, 5, 'digger'), reason: { kind: 'doubts', claim: 0 } };
  const again = [claim(1, 5, 'saboteur'), answer, claim(1, 5, 'digger'), claim(1, 5, 'saboteur')];
  expect(table({ claims: again.slice(0, 3) }).floor([0, 2], [1])).toEqual({ seat: 2, answers: 2 });
  expect(table({ claims: again }).floor([0, 2], [1])).toBeUndefined();
});

import { expect, test } from '@jest/globals';
import { goldIn, saboteur, saboteur2, type Shared } from '@foolsgold/rules/saboteur';
import { roleHidden } from '../../../shell/preferences.ts';
import { sceneAfter } from '../../tabletop/test/playing.ts';
import { advance } from '../mine/advance.ts';
import { beatOf } from '../mine/beats.ts';
import { pictureOf } from '../mine/picture.ts';
import { gainOf, nuggetsOf, partiesOf } from '../pages/accounts.ts';
import { explainCell, explainSeat } from '../words/explanations.ts';
import { describeClaim, describeEvent, describeRefusal } from '../words/story.ts';
import { moments, position } from './games.ts';

const all = moments();
const CORRIDOR = Object.fromEntries([1, 2, 3, 4, 5, 6].map((x) => [`${x},0`, 'EW']));

function drawn({ round, tiles, goals, tools, hats, peeks, handSizes, pileSize, turn, results }: Shared): object {
  return { round, tiles, goals, tools, hats, peeks, handSizes, pileSize, turn, finished: results.length };
}

test('acting out the events of a move arrives at the table that the server sends, across rounds too', () => {
  for (const { rules, before, step } of all) {
    const { events, shared } = sceneAfter(rules, step, 0);
    let shown = rules.shared(before.state);
    for (const event of events) {
      const next = advance(shown, event, shared);
      const moved = Object.keys(beatOf(event, shown).motions ?? {});
      const groups = moved.length > 0 ? [shown, next].flatMap((board) => pictureOf(board)) : [];
      expect(groups.map(({ group, key }) => group ?? key)).toEqual(expect.arrayContaining(moved));
      shown = next;
    }
    expect(drawn(shown)).toEqual(drawn(shared));
  }
});

test('every move is told in whole sentences', () => {
  const types = new Set<string>();
  for (const { rules, step } of all) {
    const scene = sceneAfter(rules, step, step.seat!);
    const sentences = scene.events.flatMap((event) => describeEvent(event, scene) ?? []);
    expect(sentences).not.toEqual([]);
    for (const sentence of sentences) expect(sentence).toMatch(/^[A-Z][^{}]*[.!]$/);
    expect(sentences.join()).not.toMatch(/undefined|NaN|\(\)|played:/);
    for (const { type } of scene.events) types.add(type);
  }
  expect(types.size).toBeGreaterThan(15);
});

test('the gold of the rounds adds up to each purse, and every seat is in one party of each summary', () => {
  for (const { rules, step } of all.filter(({ step }) => step.match.state.board.ending !== null)) {
    const scene = sceneAfter(rules, step, 0);
    const { purses, results } = scene.shared;
    const sums = purses!.map((_, seat) => [1, 2, 3].reduce((sum, round) => sum + gainOf(scene, round, seat), 0));
    expect(sums).toEqual(purses!.map(goldIn));
    for (const result of results) {
      const seats = partiesOf(result).flatMap((party) => party.seats);
      expect(seats.sort((a, b) => a - b)).toEqual([...sums.keys()]);
    }
  }
});

test('a summary tells of doors and crystals, with the winners first', () => {
  const tiles = { ...CORRIDOR, '2,0': 'EW+greendoor', '0,1': 'NES+crystal' };
  const given = { tiles, roles: ['blue', 'geologist', 'green'], hands: [['EW'], [], []] };
  const [result] = position(saboteur2, given, '0 lay EW 7,0').scene.shared.results;
  expect(partiesOf(result!).map(({ role, reason }) => `${role}: ${reason}`)).toEqual([
    'green: Their way to the gold was open.',
    'geologist: One crystal in the mine.',
    'blue: A green door barred every way.',
  ]);
});

test('until the game ends, a summary shows the worth of the viewer’s nugget cards alone', () => {
  const given = {
    tiles: CORRIDOR,
    roles: ['digger', 'saboteur', 'digger'],
    hands: [['EW'], [], []],
    nuggets: [1, 2, 3],
  };
  const { scene } = position(saboteur, given, '0 lay EW 7,0');
  expect([nuggetsOf(scene, 1, 0), nuggetsOf(scene, 1, 2)]).toEqual([[3, 1], undefined]);
});

test('an inspection from before a change of hats is out of date', () => {
  const given = { roles: ['blue', 'boss', 'green'], hands: [['inspect', 'NS'], ['hats'], ['NS']] };
  const lines = (...entries: string[]): readonly string[] => {
    const { scene } = position(saboteur2, given, ...entries);
    return explainSeat(scene, scene.shared, 1).lines;
  };
  expect(lines().join()).not.toContain('Boss');
  expect(lines('0 inspect 1')).toContain('You have seen the role: Boss.');
  expect(lines('0 inspect 1', '1 hats 1').join()).toContain('Out of date: you saw Boss');
});

test('a hidden role is not named in the log', () => {
  const { scene } = position(saboteur, {});
  const event = { type: 'saw-role', seat: 0, of: 0, role: 'saboteur' } as const;
  expect(describeEvent(event, scene)).toContain('Saboteur');
  roleHidden.value = true;
  expect(describeEvent(event, scene)).toBe('You have a new role.');
  roleHidden.value = false;
});

test('what is cut off from the start is dark and says so, be it a card or one tunnel of a card', () => {
  const { scene } = position(saboteur2, { tiles: { '1,0': 'NS/EW', '2,0': 'E/W', '3,0': 'EW' } });
  const dark = pictureOf(scene.shared).filter(({ key }) => key.startsWith('dark'));
  expect(dark.map(({ key }) => key)).toEqual(['dark 1,0 N', 'dark 1,0 S', 'dark 2,0 E', 'dark 3,0']);
  expect(explainCell(scene, scene.shared, '3,0').lines).toContain('Cut off from the start.');
});

test('only this round’s claims are pinned, and an earlier one names its round', () => {
  const { scene } = position(saboteur, { tiles: CORRIDOR, hands: [['EW'], [], []] }, '0 lay EW 7,0');
  const old = { by: 1, about: '8,0', says: 'gold', round: 1, truth: null };
  const talked = { ...scene, claims: [old, { ...old, by: 2, says: 'not-gold', round: 2 }] };
  expect(explainCell(talked, scene.shared, '8,0').lines.slice(1)).toEqual([
    'Cy says: the middle goal is not the gold.',
  ]);
  expect(describeClaim(old, scene)).toBe('the middle goal is the gold (round 1)');
  expect(describeClaim({ about: 1, says: 'boss', round: 2 }, scene)).toBe('Bo is the boss');
});

test('refusals name people, and leave the table’s own failures to the shell', () => {
  const { scene } = position(saboteur2, {});
  expect(describeRefusal('already-trapped', { seat: 1 }, scene)).toBe('Bo is already trapped.');
  expect(describeRefusal('discard-count', { most: 3 }, scene)).toBe('A discard has at most 3 cards.');
  expect(describeRefusal('table-full', {}, scene)).toBeUndefined();
});

test('the two cards of a shed are told once', () => {
  const sheds = all.filter(({ step }) => step.entry.includes(' shed '));
  expect(sheds).not.toEqual([]);
  for (const { rules, step } of sheds) {
    const scene = sceneAfter(rules, step, step.seat!);
    const story = scene.events.map((event) => describeEvent(event, scene)).join(' ');
    expect(story).toContain('gave up two cards');
    expect(story).not.toContain('discarded');
  }
});

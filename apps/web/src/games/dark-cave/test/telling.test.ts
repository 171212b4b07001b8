import { expect, test } from '@jest/globals';
import { darkCave, type Shared } from '@foolsgold/rules/dark-cave';
import { advance } from '../cave/advance.ts';
import { beatOf } from '../cave/beats.ts';
import { pictureOf } from '../cave/picture.ts';
import { explainCell, explainSeat } from '../words/explanations.ts';
import { describeClaim, describeEvent, describeRefusal } from '../words/story.ts';
import { moments, sceneOf } from './games.ts';

const all = [...moments(14)];

function drawn({ tiles, goals, veins, webs, creatures, dwarfs, handSizes, pile, turn }: Shared): object {
  const seats = dwarfs.map((dwarf) => ({ ...dwarf, tools: dwarf.tools.toSorted() }));
  return { tiles, goals, veins: veins.toSorted(), webs, creatures, seats, handSizes, pile: pile.size, turn: turn.seat };
}

test('acting out the events of a move arrives at the table that the server sends', () => {
  // The end turns every clan card over at once, which is the reveal's to show.
  for (const { before, step } of all.filter(({ step }) => step.match.state.board.ending === null)) {
    const { events, shared } = sceneOf(step, 0);
    expect(drawn(events.reduce(advance, darkCave.shared(before.state)))).toEqual(drawn(shared));
  }
});

test('every animation moves something that is in the picture', () => {
  for (const { before, step } of all) {
    let shown = darkCave.shared(before.state);
    for (const event of sceneOf(step, 0).events) {
      const after = advance(shown, event);
      const groups = [shown, after].flatMap((board) => pictureOf(board, 0)).map(({ group, key }) => group ?? key);
      const { motions = {}, at } = beatOf(event, shown);
      // Without a place, it happens to a dwarf who is out.
      expect(groups).toEqual(expect.arrayContaining(at ? Object.keys(motions) : []));
      shown = after;
    }
  }
});

test('every move that changes the table is told in whole sentences', () => {
  const types = new Set<string>();
  for (const { step } of all) {
    const scene = sceneOf(step, step.seat!);
    const sentences = scene.events.flatMap((event) => describeEvent(event, scene) ?? []);
    for (const sentence of sentences) expect(sentence).toMatch(/^[A-Z][^{}]*[.!]$/);
    expect(sentences.join()).not.toMatch(/undefined|NaN|\(\)/);
    expect(sentences.length > 0 || /^\d (end|halt)$/.test(step.entry)).toBe(true);
    for (const { type } of scene.events) types.add(type);
  }
  expect(types.size).toBeGreaterThan(20);
});

test('claims and refusals name places and people', () => {
  const scene = sceneOf(all[0]!.step, 0);
  expect(describeClaim({ about: '4,-4', says: 'exit' }, scene)).toBe('the exit is in the north-east');
  expect(describeClaim({ about: 1, says: 'saboteur' }, scene)).toBe('Bo is a saboteur');
  expect(describeRefusal('has-boots', { seat: 1 }, scene)).toBe('Bo already has boots.');
  expect(describeRefusal('not-your-turn', { waiting: 0 }, scene)).toBe('The game is waiting for Ada.');
  expect(describeRefusal('table-full', {}, scene)).toBeUndefined();
});

test('a seat tells of a hidden role only to whoever has seen it, and a goal likewise', () => {
  const { step } = all.find(({ before }) => before.state.roles.length === 5)!;
  const scene = sceneOf(step, 0);
  const blind = { ...scene, own: null, seat: null };
  const open = { ...blind, open: step.match.state };
  const exit = Object.keys(open.open.goals).find((cell) => open.open.goals[cell] === 'exit')!;
  expect(explainSeat(scene, scene.shared, 0).lines.join()).not.toContain('works for');
  expect(explainSeat(blind, scene.shared, 1).lines.join()).not.toContain('works for');
  expect(explainSeat(open, scene.shared, 1).lines.join()).toContain('works for');
  expect(explainCell(blind, scene.shared, exit).lines.join()).not.toContain('You know');
  expect(explainCell(open, scene.shared, exit).lines).toContain('You know that this is the exit.');
});

test('whoever loses a card is told to what', () => {
  const causes = all.flatMap(({ step }) => {
    const scene = sceneOf(step, 0);
    const losses = scene.events.filter((event) => event.type === 'saw-cards' && event.how === 'lost');
    return losses.map((event) => describeEvent(event, scene)!.split(':')[0]);
  });
  expect(new Set(causes)).toEqual(new Set(['The rat took from your hand', 'You dropped on the bridge']));
});

import { describe, expect, test } from '@jest/globals';
import { mine, ROAD } from './mine.ts';

const STONES = { '8,-2': 'gold', '8,0': 'stone-ne', '8,2': 'stone-nw' };
const refusal = (tiles, lay, given) =>
  mine({ tiles, hands: [[lay.split(' ')[0]]], ...given }).refusalOf(`0 lay ${lay}`);

test.each([
  ['behind a dead end', { '1,0': 'E/W' }, 'EW 2,0', 'not-linked'],
  ["on a dead end's other stub", { '1,0': 'N/E/S/W' }, 'NS 1,1', 'not-linked'],
  ['on a cut-off tunnel', { '2,0': 'EW' }, 'EW 3,0', 'not-linked'],
  [
    'wall to wall with a linked card, and path to path with a cut-off one',
    { '1,0': 'EW', '2,1': 'EW' },
    'EW 1,1',
    'not-linked',
  ],
  ['against a face-down goal alone', {}, 'EW 7,0', 'no-path-to-join'],
  ['on a card', {}, 'NESW 0,0', 'cell-taken'],
  ['on a goal', { ...ROAD, '7,0': 'EW' }, 'EW 8,0', 'cell-taken'],
  ['that clashes with a cut-off card', { '2,0': 'NS' }, 'EW 1,0', 'edge-mismatch'],
  ['west of the start', {}, 'EW -1,0', 'out-of-bounds'],
  ['north of the goals', { '0,-1': 'NS', '0,-2': 'NS' }, 'NS 0,-3', 'out-of-bounds'],
])('no card is laid %s', (_, tiles, lay, code) => {
  expect(refusal(tiles, lay)).toBe(code);
});

test.each(['1,-1', '2,0', '1,1'])('every neighbour is checked: %s too', (cell) => {
  const walled = cell === '2,0' ? 'NS' : 'EW';
  expect([refusal({ [cell]: walled }, 'NESW 1,0'), refusal({ [cell]: 'NESW' }, 'NESW 1,0')]).toEqual([
    'edge-mismatch',
    undefined,
  ]);
});

test('edges are read after the half turn', () => {
  const game = mine({ hands: [['ES']] });
  expect([game.refusalOf('0 lay ES 1,0'), game.refusalOf('0 lay NW 1,0')]).toEqual(['edge-mismatch', undefined]);
  expect(game.legal(0)).toEqual(['discard NW', 'lay ES 0,-1', 'lay NW 0,1', 'lay NW 1,0']);
});

test('a dead end may be laid, and a path may point out of a confined mine', () => {
  expect(refusal({}, 'W 1,0')).toBeUndefined();
  expect(refusal({}, 'NW 0,1')).toBeUndefined();
});

test('a rockfall cuts off what lay behind it, until the gap is filled', () => {
  const game = mine({ tiles: ROAD, hands: [['rockfall', 'NEW'], ['EW'], ['NEW']] }).play('0 rockfall 3,0');
  expect(game.refusalOf('1 lay EW 7,0')).toBe('not-linked');
  expect(game.play('1 lay EW 3,0').refusalOf('2 lay NEW 7,0')).toBeUndefined();
});

describe('a goal', () => {
  test('is revealed by a card that only closes a gap far away', () => {
    const { '3,0': _, ...gapped } = ROAD;
    const game = mine({ tiles: { ...gapped, '7,0': 'EW' }, hands: [['EW']] }).play('0 lay EW 3,0');
    expect([game.position.revealed, game.board.results[0].finisher]).toEqual([['8,0'], 0]);
  });

  test.each(['E/W', 'NW', 'N/E/S/W'])('stays face down beside %s', (shape) => {
    const game = mine({ tiles: ROAD, hands: [[shape]] }).play(`0 lay ${shape} 7,0`);
    expect([game.position.revealed, game.outcome]).toEqual([[], undefined]);
  });

  test('carries no link while it is face down', () => {
    const game = mine({ goals: STONES, tiles: { ...ROAD, '7,0': 'EW' }, hands: [['NS']] });
    expect(game.refusalOf('0 lay NS 8,1')).toBe('no-path-to-join');
  });

  test.each([
    ['stone-ne', 'SW'],
    ['stone-nw', 'NW'],
  ])('%s is turned to join the tunnel, and lies as %s', (goal, shape) => {
    const game = mine({ goals: { ...STONES, '8,0': goal }, tiles: ROAD, hands: [['EW']] }).play('0 lay EW 7,0');
    expect([game.board.tiles['8,0'], game.outcome]).toEqual([shape, undefined]);
  });

  test('that is a stone may clash with its other neighbours', () => {
    const game = mine({ goals: STONES, tiles: { ...ROAD, '8,-1': 'NS' }, hands: [['EW']] }).play('0 lay EW 7,0');
    expect(game.position.revealed).toEqual(['8,0']);
  });

  test('that is a stone carries the link on to the next goal in the same move', () => {
    const goals = { ...STONES, '8,0': 'stone-nw' };
    const game = mine({ goals, tiles: { ...ROAD, '8,-1': 'NS' }, hands: [['EW']] }).play('0 lay EW 7,0');
    expect(game.told(1, 'goal-revealed').map(({ goal }) => goal)).toEqual(['stone-nw', 'gold']);
  });

  test('is revealed with the one opposite, north to south, also when the first is the gold', () => {
    const tiles = { ...ROAD, '7,0': 'NW', '7,-1': 'ES' };
    const game = mine({ goals: STONES, tiles, hands: [['NES']] }).play('0 lay NSW 8,-1');
    expect(game.told(1, 'goal-revealed').map(({ cell }) => cell)).toEqual(['8,-2', '8,0']);
  });

  test('cannot be brought down, face up or face down, and neither can the start', () => {
    const game = mine({ goals: STONES, tiles: ROAD, hands: [['EW'], ['rockfall']] }).play('0 lay EW 7,0');
    expect(['8,0', '8,2', '0,0'].map((cell) => game.refusalOf(`1 rockfall ${cell}`))).toEqual(
      Array(3).fill('fixed-card'),
    );
  });
});

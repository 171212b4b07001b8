import { expect, test } from '@jest/globals';
import { withMods } from '../../../mod/index.ts';
import { runScenario } from '../../../scenario/index.ts';
import { saboteur2 } from '../../saboteur-2/index.ts';
import { saboteur } from '../index.ts';

const CURSE = {
  kind: 'action',
  name: 'curse',
  aim: 'seat',
  says: { lucky: '{other} is too lucky.' },
  objection: (_, { seat }) => (seat === 2 ? 'lucky' : undefined),
  play: (play, { seat }) => play.addTool(seat, 'break-pick'),
};

const modded = (parent, change = {}) =>
  withMods(parent, { hex: { parent: parent.id, parts: [{ ...CURSE, ...change }] } });

function played(game, move) {
  const given = { hands: [['curse'], ['NS'], ['NS']], tools: [['break-pick'], [], []] };
  return runScenario({ game: game.id, players: 3, given, moves: [move] }, [game]).result;
}

test.each([saboteur, saboteur2])("in $id a mod's card is played, and refused in its own words", (parent) => {
  const game = modded(parent);
  expect(played(game, '0 curse 1').position.tools).toEqual([['break-pick'], ['break-pick'], []]);
  expect(played(game, '0 curse 2').refused).toMatchObject({ code: 'lucky', message: 'seat 2 is too lucky.' });
});

test('a tool breaks only once, and nothing but a tool lies in front of a seat', () => {
  expect(played(modded(saboteur), '0 curse 0').position.tools[0]).toEqual(['break-pick']);
  const game = modded(saboteur, { play: (play) => play.addTool(1, 'trap') });
  expect(() => played(game, '0 curse 1')).toThrow('Only break-pick, break-lamp, break-cart can lie');
});

test('a card that objects to nothing is still not played on bare rock', () => {
  const game = modded(saboteur, { aim: 'cell', objection() {}, play() {} });
  expect([played(game, '0 curse 5,5').refused.code, played(game, '0 curse 8,0').refused]).toEqual([
    'no-card-there',
    null,
  ]);
});

test.each([
  [{ name: 'map' }, 'clashes with Saboteur, which has "map" already'],
  [{ name: 'trap' }, 'clashes with Saboteur'],
  [{ name: 'news' }, 'would be read as a shape'],
  [{ kind: 'creature' }, 'only parts of the kind "action"'],
  [{ aim: undefined }, 'parts[0].aim: this is missing'],
])('a part with %j is turned away', (change, cause) => {
  expect(() => modded(saboteur, change)).toThrow(cause);
});

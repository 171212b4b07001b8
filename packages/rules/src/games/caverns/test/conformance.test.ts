import { expect, test } from '@jest/globals';
import { checkConformance } from '../../../conformance/index.ts';
import { byKind } from '../../../conformance/test/by-kind.ts';
import { seededChance } from '../../../index.ts';
import { caverns } from '../told.ts';
import { fight } from './fight.ts';

const { standard } = caverns.content;
const only = (all, ...ids) => Object.fromEntries(ids.map((id) => [id, all[id]]));
const creatures = Object.fromEntries(
  Object.entries(standard.creatures).map(([kind, data]) => [kind, { ...data, life: 40 }]),
);
const short = { ...standard, creatures, adventures: {}, bonuses: [3] };

// Short dungeons, each about one kind of secret. `test/simulation` plays whole games and both adventures.
test.each([
  ['any dungeon', { ...short, bonuses: [0, 0, 3] }],
  ['the fog', { ...short, encounters: only(standard.encounters, 'ogre'), events: only(standard.events, 'fog-of-war') }],
  [
    'the exchange',
    { ...short, encounters: only(standard.encounters, 'thantigist', 'shrine', 'ogre'), bonuses: [0, 0] },
  ],
])('%s keeps the Game contract at every player count', (seed, content) => {
  const options = { deadly: true, quest: true };
  const { fault, coverage } = checkConformance(caverns, { seed, games: 1, choose: byKind(caverns), content, options });
  expect(fault && `${fault.law}: ${fault.detail}`).toBeNull();
  expect(coverage.movesCompared).toBeGreaterThan(coverage.positions / 2);
});

const deck = ['hew', 'trip', 'smash', 'dodge', 'cleave', 'smoke'];
const inFog = () =>
  fight({ event: 'fog-of-war', deck, creatures: [10] })
    .set('slash', 'jab', 'hew')
    .until('after')
    .play('1 play jab as trip b0');
const inCamp = () => fight({ deck, creatures: [10] }).round('jab', 'jab', 'jab');
const atShrine = () => fight({ encounter: 'shrine' }).play('1 choose glory');

test.each([
  ['hands', inFog],
  ['pile', inFog],
  ['set', inFog],
  ['played', inFog],
  ['discards', inCamp],
  ['choices', atShrine],
])('scrambling deals the %s anew', (secret, begin) => {
  const { state } = begin();
  const chance = seededChance(secret);
  const twins = Array.from({ length: 20 }, () => JSON.stringify(caverns.scramble(state, 0, chance)[secret]));
  expect(new Set(twins).size).toBeGreaterThan(1);
});

test('cards that a hero has drawn count as shown to them alone, also if the same move takes the hand away', () => {
  const [one, other] = ['trip', 'smash'].map((card) => {
    const { state } = fight({ deck: [card, ...Array(20).fill('jab')] }).round('jab', 'jab', 'jab');
    return { ...state, hands: state.hands.with(0, []) };
  });
  expect(caverns.shown(one, 0)).not.toEqual(caverns.shown(other, 0));
  expect(caverns.shown(one, 1)).toEqual(caverns.shown(other, 1));
});

test.each(['', 'set', 'set jab p1 c1 b1', 'use potion as elixir', 'challenge 1', 'pass b1'])(
  '"%s" is no move',
  (text) => {
    expect(caverns.parseMove(text)).toMatchObject({ refused: 'unreadable' });
  },
);

import { expect, test } from '@jest/globals';
import { withMods } from '../../../mod/index.ts';
import { addEffect, caverns, figures, harm, heal, pending, question } from '../index.ts';
import { fight } from './fight.ts';

const part = (kind, name, rest) => ({ kind, name, title: name, does: name, svg: '<svg/>', ...rest });
const withParts = (...parts) => withMods(caverns, { mod: { title: 'Mod', parent: 'caverns', parts } });

const PARTS = [
  part('attack', 'leech', { damage: 15, landed: (run, { seat }) => heal(run, seat, 5, 'leech') }),
  part('action', 'cheer', {
    when: ['after'],
    factor: 3,
    aims: (board) => pending(board).map(({ id }) => ({ blows: [id] })),
    play: (run, { aim }) => run.changeBlow(aim.blows[0], { marks: ['cheer'] }),
  }),
  part('item', 'tonic', {
    when: ['set'],
    use: (run, seat) => addEffect(run, seat, 'tonic', 1),
    lasting: { damage: (damage, { blow }, holder) => (blow.seat === holder ? damage + 1 : damage) },
  }),
  part('relic', 'idol', { held: { harm: (amount, { seat }, holder) => (seat === holder ? 1 : amount) } }),
  part('creature', 'sphinx', {
    figures: { life: 300, prestige: 2, prey: 'everyone', damage: 10 },
    begin: (run) => run.next(question('sphinx', ['left', 'right'], [2])),
    answered: (run, choices) => choices[2] === 'left' && harm(run, { seat: 2, amount: 7, cause: 'sphinx' }),
  }),
];

test('a mod adds an attack, an action, an item, a relic and a creature, and each takes effect', () => {
  const table = fight({
    rules: withParts(...PARTS),
    encounter: 'sphinx',
    life: [50, 50, 50],
    hands: [['leech'], ['cheer']],
    items: [[], ['idol'], ['tonic']],
    content: { deck: { ...caverns.content.standard.deck, leech: 1, cheer: 1, tonic: 1 } },
  });
  table.play('2 choose left', '2 use tonic').set('leech', 'jab', 'jab').until('after').act('1 play cheer b0');
  table.until();

  expect(table.board.creatures[0].life).toBe(300 - 3 * 15 - 10 - 11);
  expect(table.board.heroes.map(({ life }) => life)).toEqual([50 + 5 - 10, 50 - 1, 50 - 7 - 10]);
});

test('a creature and a relic come into play by themselves, and the house’s game stays as it was', () => {
  const { relics, encounters } = withParts(...PARTS).content.standard;
  expect([relics.at(-1), encounters['sphinx']]).toEqual(['idol', { creatures: ['sphinx'] }]);
  expect([caverns.parts.has('idol'), caverns.content.standard.relics.includes('idol')]).toEqual([false, false]);
});

test.each([
  [part('spell', 'zap', {}), 'expected attack, action, item, relic or creature'],
  [part('attack', 'zap', { damage: 10, lands() {} }), 'lands'],
  [part('relic', 'zap', { held: { roundend() {} } }), 'roundend'],
  [part('item', 'zap', { when: ['set'] }), '"when" and "use" go together'],
  [part('creature', 'zap', { figures: { ...figures(100, 1, 1, 10), prey: 'all' } }), 'expected an initiative number'],
  [part('creature', 'zap', { figures: figures(100, 1, 1, 10), summons: ['imp'] }), 'needs the creature "imp"'],
  ...['jab', 'ogre', 'wolf', 'deal', 'gift', 'as'].map((name) => [part('attack', name, { damage: 10 }), 'clashes']),
])('a faulty part is refused with its cause (%#)', (faulty, cause) => {
  expect(() => withParts(faulty)).toThrow(cause);
});

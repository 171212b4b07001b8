import { expect, test } from '@jest/globals';
import { cardsOnTable } from '../scene.ts';
import { damageHere, fanned } from '../cards.ts';
import { preyLine } from '../words/explanations.ts';
import { newsOf } from '../words/news.ts';
import { position } from './games.ts';

const all = (move: string) => [0, 1, 2].map((seat) => `${seat} ${move}`);
const hands = [0, 1, 2].map(() => ['jab', 'cleave', 'trip']);
const PASSES = all('pass');

function news(given: object, ...entries: string[]) {
  const { scene } = position({ hands, ...given }, ...entries);
  const names = ['Ada', 'Bo', 'Cy'];
  const named = { ...scene, players: names.map((name) => ({ ...scene.players[0]!, name })) };
  return newsOf(named, scene.events.length).map(({ text, prestige }) => (prestige ? `${text} ${prestige}` : text));
}

test('a kill is one line with all that it paid, and harm that no creature dealt is told', () => {
  const given = { encounter: 'powder-beetle', number: 7, creatures: [20] };
  expect(news(given, ...all('set cleave'), ...PASSES, ...PASSES)).toEqual([
    'Ada slays Powder Beetle! 7',
    'Ada loses 30 life (Powder Beetle).',
  ]);
});

test('an action stays in the news after its window', () => {
  const entries = [...all('set jab'), ...PASSES, '0 play trip b1', '1 pass', '2 pass'];
  expect(news({}, ...entries)).toEqual(['Ada plays Trip on Bo.']);
});

test('those who share a fate or a choice share a line', () => {
  expect(news({ encounter: 'rope-bridge' }, ...all('set jab'))).toEqual([
    expect.stringMatching(/^Ada, Bo,? and Cy lose 15 life/),
  ]);
  expect(news({ encounter: 'rope-bridge' }, ...all('set cleave')).at(-1)).toMatch(/and Cy gain 1 prestige/);
  expect(news({ encounter: 'blood-altar' }, '0 choose 10', '1 choose 0', '2 choose 10')).toEqual([
    'Ada and Cy choose “10 life”. Bo chooses “None”.',
  ]);
});

test("a trial's cards stay on the table in camp", () => {
  const given = { hands, encounter: 'shrine', encounters: ['champions-door'] };
  const entries = [...all('choose mercy'), ...all('ready'), '0 set jab', '1 set cleave', '2 set trip'];
  const { scene } = position(given, ...entries);
  const cards = cardsOnTable(scene, scene.shared, scene.events.length).toSorted((a, b) => a.seat - b.seat);
  expect([scene.shared.prompt, cards.map(({ damage }) => damage)]).toEqual([{ type: 'camp' }, [10, 50, 0]]);
});

test.each([
  [{}, undefined, undefined],
  [{ encounter: 'wisp' }, undefined, 0],
  [{ items: [['whetstone'], [], []] }, undefined, 55],
  [{ encounter: 'wolf-pack' }, undefined, undefined],
  [{ encounter: 'wolf-pack' }, 1, 25],
  [{ encounter: 'champions-door', items: [['whetstone'], [], []] }, undefined, undefined],
])('with %j and aimed at %s, a Cleave is overprinted with %s', (given, creature, damage) => {
  expect(damageHere(position({ hands, ...given }).view.shared, 0, 'cleave', creature)).toBe(damage);
});

test('a hand is held in order', () => {
  expect(fanned(['trip', 'cleave', 'dodge', 'jab']).join(' ')).toBe('3,jab 1,cleave 2,dodge 0,trip');
});

test.each([
  ['wolf-pack', 'Alpha Wolf attacks the weakest. Wolf attacks the last in line.'],
  ['emperor-lich', 'Skeleton attacks initiative 1, 2, 3.'],
])('the banner says whom each of %s attacks', (encounter, line) => {
  const { scene } = position({ hands, encounter });
  expect(preyLine(scene, scene.shared.creatures)).toBe(line);
});

import { seededChance } from '@foolsgold/rules';
import { describe, expect, test } from '@jest/globals';
import { chooser, type Input, type Offered, type TapKey } from '../plain/chooser.ts';
import { sayLabel } from '../plain/labels.ts';
import { plainOffers } from '../plain/offers.ts';
import { seatsIn, withNames } from '../plain/seat-numbers.ts';
import { guardedSpread, spreadOf } from '../plain/spread.ts';
import { plainSentence } from '../plain/telling.ts';

const teams = (from: number[], size: number): number[][] =>
  size ? from.flatMap((seat, at) => teams(from.slice(at + 1), size - 1).map((rest) => [seat, ...rest])) : [[]];
const TEN = [...Array(10).keys()];
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Io', 'Jo'];
const players = NAMES.map((name) => ({ name }));

const move = (text: string, ...taps: TapKey[]): Offered => ({ text, taps, button: text });
const tap = (key: TapKey, id: string = key): Input => ({ type: 'tap', target: { id, key, name: key } });
const CONFIRM: Input = { type: 'confirm' };

function after(moves: readonly Offered[], ...inputs: Input[]) {
  let choice: ReturnType<typeof chooser.choose> = { selection: chooser.nothing };
  for (const input of inputs) {
    expect(choice.send).toBeUndefined();
    choice = chooser.choose(chooser.offerOf(moves, choice.selection)!, input, moves, choice.selection);
  }
  return { ...choice, offer: chooser.offerOf(moves, choice.selection)! };
}

describe('choosing', () => {
  const fives = teams(TEN, 5).map((team) => move(`team ${team.join(' ')}`, ...team.map((s): TapKey => `seat ${s}`)));

  test('a team out of 252 is made by its five taps in any order, and a confirmation', () => {
    const chance = seededChance('orders');
    for (const { text, taps } of fives.filter((_, at) => at % 7 === 0)) {
      const inputs = chance.shuffle(taps).map((key) => tap(key));
      expect(after(fives, ...inputs.slice(1), CONFIRM).send).toBeUndefined();
      expect(after(fives, ...inputs, CONFIRM).send).toEqual([text]);
    }
  });

  test('a second tap puts back, and one too many takes the place of the oldest that may go', () => {
    const withFirst = fives.filter(({ taps }) => taps.includes('seat 0'));
    const five = [0, 1, 2, 3, 4].map((seat) => tap(`seat ${seat}`));
    expect(after(withFirst, ...five, tap('seat 9'), CONFIRM).send).toEqual(['team 0 2 3 4 9']);
    expect([...after(withFirst, ...five, tap('seat 0')).offer.lit]).toEqual(['seat 0']);
  });

  test('equal cards stand for each other, and what no move wants is refused by name', () => {
    const moves = [move('pair', 'card a', 'card a'), move('give', 'card b', 'seat 1'), move('buy', 'spot x')];
    expect(after(moves, tap('card a', 'third'), tap('card a', 'first'), CONFIRM).send).toEqual(['pair']);
    expect(after(moves, tap('seat 1'), tap('card b'), CONFIRM).send).toEqual(['give']);
    expect(after(moves, tap('seat 1'), tap('card b'), tap('spot x'), CONFIRM).send).toEqual(['buy']);
    expect(after(moves, tap('seat 1'), tap('seat 2'))).toMatchObject({
      selection: { picked: [{ key: 'seat 1' }] },
      objection: { refusal: { facts: { name: 'seat 2' } } },
    });
  });

  test('no single input sends a move, and Enter chooses between no two', () => {
    const moves = [move('pass'), move('up', 'card a'), move('down', 'card a')];
    const [pass] = after(moves).offer.branches;
    expect(after(moves, CONFIRM).send).toBeUndefined();
    expect(after(moves, pass!.input, CONFIRM).send).toEqual(['pass']);
    expect(after(moves, tap('card a'), CONFIRM).send).toBeUndefined();
    const [, down] = after(moves, tap('card a')).offer.branches;
    expect(after(moves, tap('card a'), down!.input).send).toEqual(['down']);
  });

  test('moves without taps are narrowed word by word, and every one can be reached', () => {
    const moves = [move('team'), move('team 0'), ...fives.map(({ text }) => move(text))];
    const reached = (inputs: Input[]): string[] => {
      const { branches, previewed } = after(moves, ...inputs).offer;
      expect(branches.length).toBeLessThanOrEqual(8);
      return previewed ? [previewed.text] : branches.flatMap(({ input }) => reached([...inputs, input]));
    };
    expect(reached([]).sort()).toEqual(moves.map(({ text }) => text).sort());
  });
});

describe('a game that describes no table', () => {
  test.each([
    ['leader', 2, [2]],
    ['lastTeam', [0, 3], [0, 3]],
    ['team', 1, undefined],
    ['players', 4, undefined],
    ['target', 10, undefined],
    ['seats', [1, 1], undefined],
    ['rejected', 3, undefined],
  ])('%s: %j is taken for the seats %j', (key, value, seats) => {
    expect(seatsIn(key, value, 10)).toEqual(seats);
  });

  test('has names in its moves and its log, unless a number could be either', () => {
    expect(withNames('Give 3 to 1', [1], NAMES)).toBe('Give 3 to Bo');
    expect(withNames('Give 1 to 1', [1], NAMES)).toBe('Give 1 to 1');
    expect(plainSentence({ seat: 0, type: 'proposes', team: [1, 2] }, { names: NAMES, language: 'en' })).toBe(
      'Ada proposes: team Bo and Cy',
    );
  });

  test('has those seats tapped that its description of a move names, but not under a scene', () => {
    const rules = { moves: () => [{ at: 1 }], makeMove: () => 'dig 1' };
    const modded = { rules, mod: { describeMove: ({ at }, { names }) => `Dig at ${names[at]}` } };
    const offers = (hasSeats: boolean) => plainOffers(modded, { players }, {}, hasSeats);
    expect(offers(true)).toEqual([{ text: 'dig 1', taps: ['seat 1'], button: 'Confirm', preview: 'Dig at Bo' }]);
    expect(offers(false)).toMatchObject([{ taps: [], button: 'Dig at Bo' }]);
  });
});

describe('a described table', () => {
  const table = {
    words: { spy: 'Spy', says: '{who} calls {role} {times} times: {what}' },
    pieces: { spy: '<svg/>' },
    layout: ({ seat, own }) => ({
      seats: TEN.map((each) => ({ role: each === seat ? own.role : null })),
      hand: own ? [own.role] : [],
    }),
  };
  const modded = { rules: { shared: () => ({}), own: () => ({ role: 'spy' }) }, mod: { table } };
  const scene = { players, seat: 1, shared: {}, own: { role: 'spy' }, open: null };
  const known = (spread) => TEN.filter((seat) => spread.seats[seat].role);

  test('a name is never read as a gap or a key', () => {
    const label = ['says', { who: [0, 1], role: 'spy', times: 1000, what: { text: 'spy' } }];
    expect(sayLabel(table, label, ['{role}', '$& spy'])).toBe('{role} and $& spy calls Spy 1,000 times: spy');
  });

  test('a neighbour sees what a spectator does, and an open replay what each seat does', () => {
    const own = spreadOf(modded, scene);
    expect(known(own)).toEqual([1]);
    expect(guardedSpread(modded, scene, own, false)).toMatchObject({ hand: [] });
    expect(guardedSpread(modded, scene, own, true)).toMatchObject({ hand: [{ name: 'Spy' }] });
    expect(known(guardedSpread(modded, scene, own, true))).toEqual([]);
    expect(known(spreadOf(modded, { ...scene, seat: null, own: null, open: {} }))).toEqual(TEN);
  });
});

import { describe, expect, test } from '@jest/globals';
import { seededHead, startMatch } from '../../../index.ts';
import { PARTS } from '../index.ts';
import { caverns } from '../told.ts';
import { fight } from './fight.ts';

const start = (seats, seed = 'deal', options = {}) =>
  startMatch(caverns, seededHead(caverns, seats, seed, options)).state;

describe('the deal', () => {
  test('the box has 94 cards, 25 encounters of which 5 have no creature, 15 events and 10 relics', () => {
    const { encounters, events, relics } = caverns.content.standard;
    expect(caverns.census(start(3))).toHaveLength(94);
    expect([encounters, events, relics].map((all) => Object.keys(all).length)).toEqual([25, 15, 10]);
    expect(Object.values(encounters).filter(({ creatures }) => creatures.length === 0)).toHaveLength(5);
  });

  test('each hero has 100 life and 7 cards, and its items lie face up besides', () => {
    const { board, hands } = start(6);
    expect(board.heroes.map(({ life, cards }) => [life, cards])).toEqual(
      board.heroes.map(({ items }) => [100, items.includes('satchel') ? 8 : 7]),
    );
    expect(hands.flat().filter((card) => PARTS.get(card).kind === 'item')).toEqual([]);
    expect(board.heroes.flatMap(({ items }) => items)).not.toEqual([]);
  });

  test('initiative is dealt at random, face up', () => {
    const orders = Array.from({ length: 40 }, (_, seed) => start(3, `${seed}`).board.initiative.join(''));
    expect(new Set(orders).size).toBe(6);
  });

  test("a creature's life is set by the number of players who started", () => {
    const content = {
      creatures: {
        ...caverns.content.standard.creatures,
        ogre: { life: [30, 40, 50, 60], prestige: 3, prey: 1, damage: 5 },
      },
    };
    expect(fight({ players: 5, content, life: [100, 0, 0, 100, 100] }).position.creatures).toEqual([50]);
  });
});

describe('a round', () => {
  test('everyone sets at the same time, face down', () => {
    const game = fight().play('2 set hew');
    expect(game.waiting).toEqual([0, 1]);
    expect(game.board.stack).toMatchObject([{ seat: 2, face: 'down', card: null }]);
    expect([game.view(2).own.set, game.view(0).own.set]).toEqual([{ 2: { card: 'hew', aim: {} } }, {}]);
    expect(game.refusalOf('2 set jab')).toBe('not-asked');
  });

  test('cards turn in initiative order, and the one that reaches its life kills and takes the prestige', () => {
    const game = fight({ initiative: [2, 0, 1], creatures: [60] }).round('jab', 'cleave', 'cleave');
    expect(game.told(0, 'revealed').map(({ blow }) => [blow.seat, blow.kills])).toEqual([
      [2, false],
      [0, true],
    ]);
    expect(game.position).toMatchObject({ prestige: [3, 0, 0], life: [100, 100, 100], encounter: null });
  });

  test('if it lives, initiative is dealt again, it attacks by that deal, and everyone draws one', () => {
    const game = fight({ encounter: 'minotaur', deals: [[1, 2, 0]] }).round('jab', 'slash', 'hew');
    expect(game.position).toMatchObject({ creatures: [140], life: [100, 90, 100], initiative: [1, 2, 0] });
    expect(game.board.heroes.map(({ cards }) => cards)).toEqual([5, 5, 5]);
  });

  test.each([
    [2, [100, 90, 100]],
    [5, [100, 90, 100]],
    ['last', [100, 100, 90]],
    ['first-hitter', [100, 90, 100]],
    ['hardest', [100, 100, 90]],
    ['softest', [90, 100, 100]],
    ['leader', [100, 90, 100]],
    ['weakest', [90, 100, 100]],
    ['richest', [100, 100, 90]],
    ['front-half', [90, 90, 100]],
    ['everyone', [90, 90, 90]],
    ['nobody', [100, 100, 100]],
  ])('a creature whose prey is %s leaves %j', (prey, life) => {
    const content = {
      creatures: { ...caverns.content.standard.creatures, ogre: { life: 200, prestige: 3, prey, damage: 10 } },
    };
    const game = fight({ content, hands: [['feint']], prestige: [0, 1, 0], items: [[], [], ['satchel']] });
    expect(game.round('feint', 'jab', 'hew').position.life).toEqual(life);
  });

  test('a card that is no attack can be set and does nothing, and an empty hand sets none', () => {
    const game = fight({ only: true, hands: [['trip'], [], ['hew']] });
    expect(game.waiting).toEqual([0, 2]);
    expect(game.round('trip', '', 'hew').position.creatures).toEqual([170]);
  });

  test('a blow whose creature is already dead goes to the first that lives', () => {
    const game = fight({ encounter: 'hydra', creatures: [50, 50, 10] });
    expect(game.refusalOf('0 set jab')).toBe('bad-aim');
    expect(game.round('jab c3', 'hew c3', 'jab c2').position.creatures.slice(0, 3)).toEqual([20, 40, 0]);
  });

  test('a drawn item goes face up, without limit, and another card is drawn', () => {
    const game = fight({ deck: ['potion', 'potion', 'might', 'hew', 'jab', 'jab'] }).round('jab', 'jab', 'jab');
    expect(game.position.items[0]).toEqual(['potion', 'potion', 'might']);
    expect(game.told(0, 'drew-cards')).toMatchObject([{ cards: ['hew'] }]);
  });

  test('an empty pile is made anew from the discards', () => {
    const game = fight({ deck: [] }).round('hew', 'hew', 'hew');
    expect(game.told(1, 'drew-cards')).toMatchObject([{ cards: ['hew'] }]);
  });

  test('between encounters players discard what they like and refill', () => {
    const game = fight({ creatures: [10], encounters: ['troll'] }).round('jab', 'jab', 'jab');
    game.play('0 discard cleave', '0 discard hew').all('ready');
    expect(game.position.hands[0].toSorted()).toEqual([...Array(6).fill('jab'), 'slash']);
    expect(game.position).toMatchObject({ number: 2, encounter: 'troll' });
  });
});

describe('windows', () => {
  const moments = (game) => {
    const seen = [];
    for (; game.board.prompt.type === 'window'; game.all('pass'))
      seen.push([game.board.prompt.moment, game.waiting, caverns.timing(game.state)]);
    return seen;
  };
  const sixJabs = Array(6).fill('jab');

  test('a round that nobody answers has three, however many play, and asks only its victim about an attack', () => {
    const seen = moments(fight({ players: 6 }).set(...sixJabs));
    expect(seen.map(([moment, seats]) => [moment, seats.length])).toEqual([
      ['before', 6],
      ['after', 6],
      ['attack', 1],
    ]);
  });

  test('who is asked, and for how long, is the same whoever holds an answer', () => {
    const armed = fight({ players: 6, hands: [['dodge'], ['trip'], ['jostle']] });
    const unarmed = fight({ players: 6, hands: [['jab'], ['jab'], ['jab']] });
    expect(moments(armed.set(...sixJabs))).toEqual(moments(unarmed.set(...sixJabs)));
  });

  test('anyone may hold a window open, once, and the host picks its length', () => {
    const lengthOf = (game) => caverns.timing(game.state).window.ms;
    const game = fight().set('jab', 'jab', 'jab');
    const normal = lengthOf(game);
    expect(lengthOf(game.play('1 hold'))).toBeGreaterThan(normal);
    expect(game.refusalOf('2 hold')).toBe('not-now');
    expect(lengthOf(fight({ options: { windows: 'short' } }).set('jab', 'jab', 'jab'))).toBeLessThan(normal);
  });

  test('after an action the window opens anew, also for those who had passed', () => {
    const game = fight({ hands: [[], ['trip']] })
      .set('jab', 'jab', 'jab')
      .until('after');
    game.play('0 pass', '1 play trip b2');
    expect([game.board.prompt.moment, game.waiting]).toEqual(['answer', [0, 2]]);
    expect([game.all('pass').board.prompt.moment, game.waiting]).toEqual(['after', [0, 1, 2]]);
  });

  test('an action is refused outside its own moment', () => {
    expect(
      fight({ hands: [['trip']] })
        .set('jab', 'jab', 'jab')
        .refusalOf('0 play trip b1'),
    ).toBe('card-not-now');
  });
});

describe('the end', () => {
  const kill = (given) => fight({ creatures: [10], ...given }).round('jab', 'jab', 'jab');

  test.each([
    [6, 3],
    [7, 6],
    [8, 6],
    [9, 8],
  ])('the kill of encounter %i pays %i with its bonus', (number, prestige) => {
    expect(kill({ number }).position.prestige[0]).toBe(prestige);
  });

  test('after 9 encounters the living player with the most prestige wins', () => {
    expect(kill({ number: 8 }).outcome).toBeUndefined();
    expect(kill({ number: 9, prestige: [0, 9, 0] }).outcome).toEqual({ winners: [1], scores: [8, 9, 0] });
  });

  test('a player at 0 life is out, and cannot win', () => {
    const game = fight({
      number: 9,
      creatures: [60],
      life: [100, 100, 10],
      prestige: [0, 0, 20],
      items: [[], [], ['satchel']],
    });
    game.round('jab', 'jab', 'hew');
    expect([game.waiting, game.position.hands[2], game.position.items[2]]).toEqual([[0, 1], [], []]);
    expect(game.round('jab', 'jab').outcome.winners).toEqual([0]);
  });

  test('if all die, nobody wins', () => {
    const game = fight({ encounter: 'penitent', life: [10, 10, 10], prestige: [5, 0, 0] }).round('jab', 'jab', 'jab');
    expect([game.outcome.winners, game.board.ending.why]).toEqual([[], 'wiped-out']);
  });

  test('a game stopped early is scored as it stands', () => {
    const { state } = fight({ life: [100, 0, 100], prestige: [2, 9, 1] });
    expect(caverns.outcome(caverns.stop(state))).toEqual({ winners: [0], scores: [2, 9, 1] });
  });

  test('a tie is settled by further encounters, numbered 10 and up, which pay no bonus', () => {
    const game = kill({ number: 9, prestige: [0, 8, 0], encounters: ['wisp'], deck: Array(30).fill('slash') });
    expect(game.all('ready').board).toMatchObject({ number: 10, encounter: { bonus: 0 }, ending: null });
    while (!game.outcome) game.round('slash', 'slash', 'slash');
    expect(game.outcome.winners).toEqual([0]);
  });

  test('a tie stands when no encounter is left', () => {
    const content = { encounters: { ogre: { creatures: ['ogre'] } } };
    expect(kill({ number: 9, prestige: [0, 8, 0], content }).outcome.winners).toEqual([0, 1]);
  });

  test('only the last encounter can be the Lich, and the first and the last three have a creature', () => {
    const drawn = (number) =>
      Array.from({ length: 60 }, (_, seed) => fight({ number, encounter: undefined, seed: `${seed}` }).board.encounter);
    const [first, fifth, eighth, ninth] = [1, 5, 8, 9].map(drawn);
    const isLich = ({ id }) => id === 'emperor-lich';
    const isTrial = ({ kind }) => kind !== 'fight';
    expect([first, fifth, eighth, ninth].map((all) => [all.some(isLich), all.some(isTrial)])).toEqual([
      [false, false],
      [false, true],
      [false, false],
      [true, false],
    ]);
  });
});

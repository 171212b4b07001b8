import { describe, expect, test } from '@jest/globals';
import { fight } from './fight.ts';

const dealt = (game) => game.board.heroes.map(({ tally }) => tally.dealt);

describe('attacks', () => {
  test.each(Object.entries({ jab: 10, slash: 20, hew: 30, smash: 40, cleave: 50, deathblow: 100 }))(
    '%s deals %i',
    (card, damage) => {
      expect(dealt(fight({ hands: [[card]] }).round(card, 'jab', 'jab'))[0]).toBe(damage);
    },
  );

  test('feint deals nothing and draws two', () => {
    const game = fight({ hands: [['feint']] }).round('feint', 'jab', 'jab');
    expect([dealt(game)[0], game.board.heroes[0].cards]).toEqual([0, 8]);
  });

  test('set-up doubles the next card, unless it is foiled', () => {
    const begin = () =>
      fight({ hands: [['set-up'], [], ['trip']] })
        .set('set-up', 'hew', 'hew')
        .until('after');
    expect(dealt(begin().until())).toEqual([10, 60, 30]);
    expect(dealt(begin().act('2 play trip b0').until())).toEqual([0, 30, 30]);
  });

  test('backstab is doubled for the last in initiative', () => {
    expect(dealt(fight({ hands: [['backstab'], [], ['backstab']] }).round('backstab', 'jab', 'backstab'))).toEqual([
      20, 10, 40,
    ]);
  });

  test('wild-swing costs its owner 10', () => {
    const game = fight({ hands: [['wild-swing'], ['deathblow']] }).round('wild-swing', 'deathblow', 'jab');
    expect([dealt(game)[0], game.position.life[0]]).toEqual([60, 90]);
  });

  test('shield-bash halves attacks on its owner, for one round', () => {
    const game = fight({ encounter: 'penitent', hands: [['shield-bash']] }).round('shield-bash', 'jab', 'jab');
    expect(game.position.life).toEqual([95, 90, 90]);
    expect(game.round('jab', 'jab', 'jab').position.life).toEqual([85, 80, 80]);
  });

  test('stab-and-grab steals the item named, if it is still there', () => {
    const game = fight({ hands: [['stab-and-grab'], ['stab-and-grab']], items: [[], [], ['potion', 'satchel']] });
    game.round('stab-and-grab p2 satchel', 'stab-and-grab p2 satchel', 'jab');
    expect([game.position.items, dealt(game)]).toEqual([
      [['satchel'], [], ['potion']],
      [10, 10, 10],
    ]);
  });

  test('ugly turns the creature on the player named, for one round', () => {
    const game = fight({ encounter: 'penitent', hands: [['ugly']] }).round('ugly p1', 'jab', 'jab');
    expect(game.position.life).toEqual([100, 90, 100]);
    expect(game.round('jab', 'jab', 'jab').position.life).toEqual([90, 80, 90]);
  });
});

describe('actions', () => {
  const holding = (cards, moment, given = {}) =>
    fight({ hands: cards, ...given })
      .set('hew', 'slash', 'jab')
      .until(moment);

  test('trip makes a killing blow do nothing, and the next card turns', () => {
    const game = holding([[], ['trip']], 'after', { creatures: [20] });
    expect(game.board.stack.map(({ face }) => face)).toEqual(['up', 'down', 'down']);
    expect(game.act('1 play trip b0').until().position.prestige).toEqual([0, 3, 0]);
  });

  test('critical-miss does the same, and its victim takes 10', () => {
    const game = holding([[], ['critical-miss']], 'after').act('1 play critical-miss b0');
    expect([game.position.life, dealt(game.until())]).toEqual([
      [90, 100, 100],
      [0, 20, 10],
    ]);
  });

  test('war-cry doubles a revealed attack, and the forecast shows it at once', () => {
    const game = holding([[], ['war-cry']], 'after', { creatures: [65] }).act('1 play war-cry b1');
    expect(game.board.stack).toMatchObject([{ damage: 30 }, { damage: 40, kills: true }, { damage: 0 }]);
    expect(game.until().position.prestige).toEqual([0, 3, 0]);
  });

  test('smoke halves the next two attacks', () => {
    expect(
      dealt(
        holding([['smoke']], 'before')
          .act('0 play smoke')
          .until(),
      ),
    ).toEqual([15, 10, 10]);
  });

  test('jostle discards a set card unseen', () => {
    const game = holding([[], ['jostle']], 'before')
      .act('1 play jostle b0')
      .until();
    expect([dealt(game), game.told(1, 'revealed').map(({ blow }) => blow.card)]).toEqual([
      [0, 20, 10],
      ['slash', 'jab'],
    ]);
  });

  test('mixed-signals swaps two set cards, and each owner may look at the new one', () => {
    const game = holding([[], ['mixed-signals']], 'before').act('1 play mixed-signals b2 b0');
    expect([game.view(2).own.set[2].card, dealt(game.until())]).toEqual(['hew', [10, 20, 30]]);
  });

  test('not-so-fast cancels an action, and can itself be cancelled', () => {
    const begin = () =>
      holding([['not-so-fast'], ['trip'], ['not-so-fast']], 'after').play('1 play trip b0', '0 play not-so-fast');
    expect(dealt(begin().until())[0]).toBe(30);
    expect(dealt(begin().play('2 play not-so-fast').until())[0]).toBe(0);
  });

  test('counter-strike hits first, and the attack still falls unless it kills', () => {
    const counter = (life) =>
      holding([['counter-strike']], 'attack', { creatures: [life] })
        .act('0 play counter-strike')
        .set('cleave')
        .until();
    expect(counter(200).position).toMatchObject({ creatures: [90], life: [90, 100, 100] });
    expect(counter(110).position).toMatchObject({ prestige: [3, 0, 0], life: [100, 100, 100] });
  });

  test('dodge makes the attack miss', () => {
    expect(
      holding([['dodge']], 'attack')
        .act('0 play dodge')
        .until().position.life,
    ).toEqual([100, 100, 100]);
  });

  test('human-shield passes the attack on, to one who may answer it in turn', () => {
    const game = holding([['human-shield']], 'attack').act('0 play human-shield p2');
    expect([game.waiting, game.until().position.life]).toEqual([[2], [100, 100, 90]]);
  });
});

describe('items', () => {
  const using = (item, given = {}) => fight({ items: [[item], [], []], ...given });

  test.each([
    ['potion', 15, 2],
    ['elixir', 25, 3],
  ])('%s heals %i up to 100, or pays %i prestige as a gift', (item, life, prestige) => {
    expect(using(item, { life: [50, 50, 50] }).play(`0 use ${item}`).position).toMatchObject({
      life: [50 + life, 50, 50],
      prestige: [0, 0, 0],
    });
    const game = using(item, { life: [50, 95, 50] }).play('2 set jab', `0 use ${item} p1`, '1 choose yes');
    expect(game.position).toMatchObject({ life: [50, 100, 50], prestige: [prestige, 0, 0], items: [[], [], []] });
    expect(game.waiting).toEqual([0, 1]);
  });

  test('a gift needs a willing taker, who cannot be pestered', () => {
    const game = using('potion', { life: [50, 50, 50] }).play('0 use potion p1', '1 choose no');
    expect(game.position).toMatchObject({ life: [50, 50, 50], prestige: [0, 0, 0], items: [['potion'], [], []] });
    expect(game.refusalOf('0 use potion p1')).toBe('bad-aim');
  });

  test('iron-skin stops all damage until the encounter ends', () => {
    const game = using('iron-skin', { creatures: [130] })
      .play('0 use iron-skin')
      .round('cleave', 'jab', 'jab')
      .round('hew', 'jab', 'jab');
    expect(game.position.life[0]).toBe(100);
    expect(game.round('jab', 'jab', 'jab').board.heroes[0].effects).toEqual([]);
  });

  test('haste gives two attacks for two rounds', () => {
    const game = using('haste', { hands: [['jab']] }).play('0 use haste');
    for (let round = 0; round < 2; round++) game.play('0 set jab').round('jab', 'jab', 'jab');
    expect(dealt(game.round('hew', 'jab', 'jab'))).toEqual([70, 30, 30]);
  });

  test('might doubles damage for two rounds', () => {
    const game = using('might').play('0 use might');
    for (let round = 0; round < 3; round++) game.round('jab', 'jab', 'jab');
    expect(dealt(game)).toEqual([50, 30, 30]);
  });

  test('fire-flask deals 30 to every creature and 10 to every other player, and its kills count', () => {
    const game = using('fire-flask', { encounter: 'hydra', creatures: [30, 40, 50] }).set('jab c1', 'jab c1', 'jab c1');
    expect(game.play('0 use fire-flask').position).toMatchObject({
      creatures: [0, 10, 20],
      life: [100, 90, 90],
      prestige: [2, 0, 0],
    });
  });

  test('satchel makes a hand of 8', () => {
    const game = using('satchel', { creatures: [10], encounters: ['troll'] })
      .round('jab', 'jab', 'jab')
      .all('ready');
    expect(game.board.heroes.map(({ cards }) => cards)).toEqual([8, 7, 7]);
  });
});

describe('relics', () => {
  const wearing = (relic, given = {}) => fight({ items: [[relic], [], []], ...given });
  const jabs = ['jab', 'jab', 'jab'];

  test('a relic is an item, so it can be stolen, and its prestige goes with it', () => {
    const game = wearing('tyrants-crown', { hands: [[], ['stab-and-grab']], prestige: [4, 0, 0] });
    expect(game.round('jab', 'stab-and-grab p0 tyrants-crown', 'jab').position.prestige).toEqual([0, 4, 0]);
  });

  test('reapers-bell deals 5 after each encounter, and pays 3 when a player dies', () => {
    const game = wearing('reapers-bell', { creatures: [20], life: [100, 100, 5] })
      .round(...jabs)
      .play('0 choose p2');
    expect(game.position).toMatchObject({ life: [100, 100, 0], prestige: [3, 3, 0] });
  });

  test('echo-stone keeps a played action for one more use', () => {
    const game = wearing('echo-stone', { hands: [['trip']] })
      .set(...jabs)
      .until('after');
    game.act('0 play trip b1').act('0 play trip b2');
    expect([game.position.hands[0].includes('trip'), dealt(game.until())]).toEqual([false, [10, 0, 0]]);
  });

  test('thorn-mail punishes a player who harms its wearer', () => {
    const game = wearing('thorn-mail', { hands: [[], ['critical-miss']] })
      .set(...jabs)
      .until('after');
    expect(game.act('1 play critical-miss b0').position.life).toEqual([90, 90, 100]);
  });

  test('tyrants-crown draws harder blows', () => {
    expect(wearing('tyrants-crown', { encounter: 'penitent' }).round(...jabs).position.life).toEqual([85, 90, 90]);
  });

  test('troll-heart heals 10 after each encounter', () => {
    expect(wearing('troll-heart', { creatures: [10], life: [50, 50, 50] }).round(...jabs).position.life).toEqual([
      60, 50, 50,
    ]);
  });

  test('whetstone adds 5', () => {
    expect(dealt(wearing('whetstone').round(...jabs))).toEqual([15, 10, 10]);
  });

  test('hourglass puts its holder last', () => {
    expect(wearing('hourglass').position.initiative).toEqual([1, 2, 0]);
  });

  test('trophy-hook adds 1 to a kill', () => {
    expect(wearing('trophy-hook', { creatures: [10] }).round(...jabs).position.prestige).toEqual([4, 0, 0]);
  });

  test('warding-eye keeps Trip and Critical Miss off its holder', () => {
    const game = wearing('warding-eye', { hands: [[], ['trip', 'critical-miss']] })
      .set(...jabs)
      .until('after');
    expect(['trip b0', 'critical-miss b0', 'trip b2'].map((move) => game.refusalOf(`1 play ${move}`))).toEqual([
      'bad-aim',
      'bad-aim',
      undefined,
    ]);
  });

  test('golden-egg pays for a fight without a scratch', () => {
    expect(wearing('golden-egg', { creatures: [20] }).round(...jabs).position.prestige[0]).toBe(1);
    expect(
      wearing('golden-egg', { creatures: [50] })
        .round(...jabs)
        .round(...jabs).position.prestige[0],
    ).toBe(0);
  });
});

import { describe, expect, test } from '@jest/globals';
import { fight } from './fight.ts';

const jabs = ['jab', 'jab', 'jab'];
const meet = (encounter, given = {}) => fight({ encounter, ...given });
const alive = (game) => game.board.creatures.filter(({ life }) => life > 0);

describe('house creatures', () => {
  test('ogre attacks the hardest hitter', () => {
    expect(meet('ogre').round('jab', 'hew', 'slash').position.life).toEqual([100, 90, 100]);
  });

  test('wolf-pack: the alpha takes half damage until the last wolf is dead', () => {
    const game = meet('wolf-pack', { players: 4, creatures: [100, 10, 10] }).round(
      'hew c1',
      'jab c2',
      'jab c3',
      'hew c1',
    );
    expect(game.position).toMatchObject({ creatures: [55, 0, 0], prestige: [0, 1, 1, 0] });
  });

  test('troll heals unless one blow dealt 40', () => {
    expect(meet('troll').round('hew', 'hew', 'jab').position.creatures).toEqual([170]);
    expect(meet('troll').round('cleave', 'jab', 'jab').position.creatures).toEqual([130]);
  });

  test('mimic swallows an item, and its slayer takes it', () => {
    const game = meet('mimic', { creatures: [40], items: [[], ['satchel', 'haste'], []] }).round(...jabs);
    expect(game.position.items).toEqual([[], ['haste'], []]);
    expect(game.round(...jabs).position.items).toEqual([['satchel'], ['haste'], []]);
  });

  test('powder-beetle deals the excess to its slayer', () => {
    expect(meet('powder-beetle', { creatures: [25] }).round('jab', 'cleave', 'jab').position.life).toEqual([
      100, 65, 100,
    ]);
  });

  test('mirror-knight turns a repeated card on its owner', () => {
    expect(meet('mirror-knight').round('hew', 'jab', 'hew').position).toMatchObject({
      creatures: [160],
      life: [100, 90, 90],
    });
  });

  test('golem ignores blows under 30', () => {
    expect(meet('golem').round('slash', 'hew', 'jab').position.creatures).toEqual([170]);
  });

  test('wisp ignores blows over 20', () => {
    expect(meet('wisp').round('slash', 'hew', 'jab').position.creatures).toEqual([170]);
  });

  test("gold-goblin flees after round 2 with the leader's prestige, even below zero, and no bonus is paid", () => {
    const game = meet('gold-goblin', { number: 7, prestige: [0, 1, 0] })
      .round(...jabs)
      .round(...jabs);
    expect(game.position).toMatchObject({ encounter: null, prestige: [0, -1, 0], life: [100, 100, 100] });
  });

  test('dragon sleeps until round 3, or a blow of 40', () => {
    const game = meet('dragon')
      .round('hew', 'hew', 'hew')
      .round(...jabs);
    expect(game.position.life).toEqual([100, 100, 100]);
    expect(game.round(...jabs).position.life).toEqual([90, 90, 90]);
    expect(meet('dragon').round('cleave', 'jab', 'jab').position.life).toEqual([90, 90, 90]);
  });

  test('hydra grows a worthless head back, twice', () => {
    const game = meet('hydra', { creatures: [10, 10, 10] }).round('jab c1', 'jab c2', 'jab c3');
    expect(game.position).toMatchObject({ encounter: null, prestige: [2, 2, 2] });
    const slow = meet('hydra', { creatures: [10, 10, 200] });
    for (const target of [1, 2, 3, 3]) slow.round(`jab c${target}`, 'jab c3', 'jab c3');
    expect(alive(slow).map(({ prestige }) => prestige)).toEqual([2, 0, 0]);
  });

  test('gorgon petrifies the first hitter for one round', () => {
    const game = meet('gorgon', { hands: [['feint']] }).round('feint', 'jab', 'jab');
    expect(game.waiting).toEqual([0, 2]);
    expect(game.round('jab', '', 'jab').waiting).toEqual([1, 2]);
  });

  test('gorgon lets a last hero strike every other round', () => {
    const game = meet('gorgon', { life: [100, 0, 0] }).round('jab');
    expect([game.board.encounter.round, game.waiting, game.position.life]).toEqual([3, [0], [80, 0, 0]]);
  });

  test('vampire bites the weakest and heals by it', () => {
    expect(meet('vampire', { life: [100, 50, 100] }).round(...jabs).position).toMatchObject({
      life: [100, 40, 100],
      creatures: [180],
    });
  });

  test('minotaur grows fiercer and dearer each round', () => {
    const game = meet('minotaur', { creatures: [70] })
      .round(...jabs)
      .round(...jabs)
      .round(...jabs);
    expect(game.position).toMatchObject({ life: [70, 100, 100], prestige: [4, 0, 0] });
  });

  test('penitent costs its slayer prestige, and pays the hitter before', () => {
    expect(meet('penitent', { creatures: [30] }).round(...jabs).position.prestige).toEqual([0, 4, -1]);
  });
});

describe('encounters without a creature', () => {
  const choose = (game, ...options) => game.play(...options.map((option, seat) => `${seat} choose ${option}`)).position;

  test('pendulum-hall hurts the lowest cards', () => {
    expect(meet('pendulum-hall').round('slash', 'hew', 'slash').position.life).toEqual([80, 100, 80]);
  });

  test('rope-bridge drops everyone unless the cards add up, and then pays the meanest', () => {
    expect(meet('rope-bridge').round('hew', 'hew', 'slash').position).toMatchObject({
      life: [85, 85, 85],
      prestige: [0, 0, 0],
    });
    expect(meet('rope-bridge').round('cleave', 'hew', 'jab').position).toMatchObject({
      life: [100, 100, 100],
      prestige: [0, 0, 1],
    });
  });

  test('champions-door pays the highest card that nobody matches', () => {
    expect(meet('champions-door').round('cleave', 'jab', 'cleave').position.prestige).toEqual([0, 3, 0]);
  });

  test('shrine heals the humble, and pays the proud unless they are over half', () => {
    const life = [50, 50, 50];
    expect(choose(meet('shrine', { life }), 'glory', 'mercy', 'mercy')).toMatchObject({
      life: [50, 70, 70],
      prestige: [2, 0, 0],
    });
    expect(choose(meet('shrine', { life }), 'glory', 'glory', 'mercy')).toMatchObject({
      life: [50, 50, 70],
      prestige: [0, 0, 0],
    });
  });

  test('blood-altar takes every bid, and pays the one highest', () => {
    expect(choose(meet('blood-altar'), 10, 20, 0)).toMatchObject({ life: [90, 80, 100], prestige: [0, 4, 0] });
    expect(choose(meet('blood-altar'), 20, 20, 10).prestige).toEqual([0, 0, 0]);
  });
});

describe('emperor-lich', () => {
  const lich = (given) => meet('emperor-lich', { players: 4, number: 9, life: [100, 100, 100, 0], ...given });
  const risen = (given = {}) => lich({ creatures: [10, 10, 10], ...given }).round('jab c1', 'jab c2', 'jab c3');

  test('phase 1 has a skeleton per living player, of 50 life and no prestige, each attacking the next in initiative for 5', () => {
    const game = lich({ life: [100, 100, 5, 0] });
    expect(alive(game)).toMatchObject(Array(3).fill({ kind: 'skeleton', life: 50, prestige: 0 }));
    expect(game.round('jab c1', 'jab c2', 'jab c3').position.life).toEqual([95, 95, 0, 0]);
    expect(game.round('jab c1', 'jab c2').position.life).toEqual([85, 90, 0, 0]);
  });

  test('in phase 2 the earlier dead rise, with 100 life, worth 2, and 4 cards that are attacks, Critical Miss or Trip', () => {
    const game = risen({
      deck: ['dodge', 'trip', 'potion', 'hew', 'smoke', 'critical-miss', 'smash', ...Array(20).fill('jab')],
    });
    expect(alive(game)).toMatchObject([{ kind: 'risen', seat: 3, life: 100, prestige: 2 }]);
    expect(game.position).toMatchObject({ initiative: [0, 1, 2], items: [[], [], [], []], prestige: [0, 0, 0, 0] });
    expect(game.position.hands[3]).toEqual(['trip', 'hew', 'critical-miss', 'smash']);
  });

  test('one who dies in this encounter does not rise, and with no dead phase 2 is skipped', () => {
    const game = meet('emperor-lich', { life: [100, 100, 5], creatures: [10, 10, 30] }).round(
      'jab c1',
      'jab c3',
      'jab c3',
    );
    expect(game.round('jab c2', 'jab c3').board).toMatchObject({ encounter: { phase: 3 } });
    expect(alive(game)).toMatchObject([{ kind: 'emperor-lich' }]);
  });

  test("the dead player chooses its cards, can trip, and attacks at the round's end, open to Counter Strike", () => {
    const game = risen({ hands: [[], ['counter-strike']], deck: ['trip', 'smash', ...Array(20).fill('jab')] });
    game
      .set(...jabs)
      .until('after')
      .act('3 play trip b0')
      .until();
    expect([game.waiting, game.board.prompt.purpose]).toEqual([[3], 'risen']);
    game.play('3 set smash p1').act('1 play counter-strike').set('', 'hew').until();
    expect([game.position.life, alive(game)[0].life]).toEqual([[100, 60, 100, 0], 50]);
  });

  test("only the Lich's death pays the bonus, and the risen cannot win", () => {
    const game = risen({ prestige: [0, 0, 0, 50], hands: [['deathblow'], ['deathblow'], ['deathblow']] });
    expect(game.round('deathblow', 'jab', 'jab').position.prestige).toEqual([2, 0, 0, 50]);
    expect(game.position.hands[3]).toEqual([]);
    expect(game.round('jab', 'deathblow', 'deathblow').outcome).toEqual({ winners: [2], scores: [2, 0, 11, 50] });
  });
});

describe('hivemind', () => {
  test('the swarm attacks as one, and ugly turns only the token that it struck', () => {
    expect(meet('hivemind').round('jab c1', 'jab c2', 'jab c3').position.life).toEqual([80, 100, 100]);
    expect(meet('hivemind', { hands: [['ugly']] }).round('ugly c1 p2', 'jab c2', 'jab c3').position.life).toEqual([
      85, 100, 95,
    ]);
  });

  test('only the last token pays', () => {
    const game = meet('hivemind').round('hew c1', 'hew c2', 'hew c3');
    expect(game.position.prestige).toEqual([0, 0, 0]);
    expect(game.round(...jabs).position.prestige).toEqual([0, 0, 4]);
  });
});

describe('thantigist', () => {
  const given = {
    players: 4,
    only: true,
    hands: [['jab'], [], ['hew'], ['cleave']],
    life: [10, 0, 30, 40],
    prestige: [1, 2, 3, 4],
    items: [['potion'], [], [], []],
  };
  const swapped = () => meet('thantigist', { ...given, initiative: [3, 0, 2], creatures: [50] });

  test('card n leads to the nth living seat, with its hand, life, prestige and items', () => {
    expect(swapped().position).toMatchObject({
      hands: [['hew'], [], ['cleave'], ['jab']],
      life: [30, 0, 40, 10],
      prestige: [3, 2, 4, 1],
      items: [[], [], [], ['potion']],
    });
  });

  test('what each client may see moves with it, and players stay where they are afterwards', () => {
    const game = swapped();
    expect(game.view(0).own.hand).toEqual(['hew']);
    game.round('hew', '', 'cleave', 'jab');
    expect([game.position.encounter, game.board.heroes.map(({ figure }) => figure)]).toEqual([null, [2, 1, 3, 0]]);
  });
});

describe('ragnarok', () => {
  const won = () =>
    meet('ragnarok', { players: 4, life: [10, 10, 100, 0], creatures: [40] })
      .round(...jabs)
      .round('', '', 'jab');

  test('it kills several, and its slayer may bring back all who fell to it, for prestige that grows with their number', () => {
    expect(won().play('2 choose yes').position).toMatchObject({ life: [25, 25, 100, 0], prestige: [0, 0, 10, 0] });
  });

  test('or none', () => {
    expect(won().play('2 choose no').position).toMatchObject({ life: [0, 0, 100, 0], prestige: [0, 0, 6, 0] });
  });
});

describe('barrier-magus', () => {
  test('the barrier takes damage first, and he attacks while it is up', () => {
    expect(meet('barrier-magus').round(...jabs).position).toMatchObject({ creatures: [200, 10], life: [90, 100, 100] });
  });

  test('the excess reaches him, the burst opens no window for Counter Strike, and he raises it instead of attacking', () => {
    const game = meet('barrier-magus', { hands: [[], ['counter-strike']] })
      .set('hew', 'hew', 'jab')
      .until('after')
      .all('pass');
    expect(game.board.prompt.type).toBe('set');
    expect(game.position).toMatchObject({ creatures: [170, 40], life: [100, 90, 100] });
  });
});

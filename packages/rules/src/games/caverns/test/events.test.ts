import { describe, expect, test } from '@jest/globals';
import { caverns } from '../told.ts';
import { fight } from './fight.ts';

const jabs = ['jab', 'jab', 'jab'];

describe('drawing an event', () => {
  const content = { events: { hush: { track: [2, 10] }, ambush: { track: [1], starred: true } } };

  test.each([
    [1, null],
    [2, 'hush'],
    [9, null],
    [10, 'hush'],
    [12, 'hush'],
  ])('at encounter %i a track of 2 and 10 gives %s, and the card is spent', (number, event) => {
    const game = fight({ content, number, events: ['hush'] });
    expect([game.position.event, game.state.events]).toEqual([event, []]);
  });

  test('none is drawn without a creature', () => {
    expect(fight({ content, number: 2, encounter: 'shrine', events: ['hush'] }).state.events).toEqual(['hush']);
  });

  test('starred events are in the deck only by option', () => {
    const box = (options) => fight({ content, options, encounter: undefined, encounters: ['shrine'] }).state.events;
    expect([box({}), box({ deadly: true }), box({ events: false, deadly: true })]).toEqual([
      ['hush'],
      ['ambush', 'hush'],
      [],
    ]);
  });
});

describe('events', () => {
  test('hush forbids actions, so no window opens', () => {
    expect(fight({ event: 'hush', hands: [['trip']] }).set(...jabs).board).toMatchObject({
      prompt: { type: 'set' },
      encounter: { round: 2 },
    });
  });

  test('shifting-floor deals initiative again after the cards are set', () => {
    expect(
      fight({ event: 'shifting-floor', deals: [[2, 1, 0]], creatures: [10] }).round(...jabs).position.prestige,
    ).toEqual([0, 0, 3]);
  });

  test('whirlwind passes hands to the next living player', () => {
    const game = fight({
      event: 'whirlwind',
      players: 4,
      life: [100, 0, 100, 100],
      only: true,
      hands: [['jab'], [], ['hew'], ['trip']],
    });
    expect(game.position.hands).toEqual([['trip'], [], ['jab'], ['hew']]);
  });

  test('underdog doubles the one poorest in prestige', () => {
    expect(fight({ event: 'underdog', prestige: [1, 0, 1] }).round('jab', 'hew', 'jab').position.creatures).toEqual([
      120,
    ]);
    expect(fight({ event: 'underdog', prestige: [1, 0, 0] }).round('jab', 'hew', 'jab').position.creatures).toEqual([
      150,
    ]);
  });

  test('scavenger adds a creature that must die too', () => {
    const game = fight({ event: 'scavenger', creatures: [10, 40] }).round('jab c1', 'jab c2', 'jab c2');
    expect(game.round(...jabs).position).toMatchObject({ encounter: null, prestige: [3, 2, 0] });
  });

  test('ambush attacks before the first round', () => {
    expect(fight({ event: 'ambush' }).until().position).toMatchObject({ life: [90, 100, 100], creatures: [200] });
  });

  test('frenzy doubles the attack, and adds 2 to the last blow', () => {
    const game = fight({ event: 'frenzy', creatures: [40] })
      .round(...jabs)
      .round(...jabs);
    expect(game.position).toMatchObject({ life: [80, 100, 100], prestige: [5, 0, 0] });
  });

  test('cave-in hurts everyone more each round', () => {
    expect(
      fight({ event: 'cave-in' })
        .round(...jabs)
        .round(...jabs).position.life,
    ).toEqual([65, 85, 85]);
  });
});

describe('treasures', () => {
  /** Seat 1 hits hardest and is hit for it, seat 2 plays an action, and seat 1 kills after a hit by seat 0. */
  function contest(event, last = 'jab') {
    const game = fight({ event, relic: 'tyrants-crown', creatures: [100], hands: [[], [], ['war-cry']] });
    game.set('jab', 'cleave', 'jab').until('after').act('2 play war-cry b0').until();
    expect(game.position.items).toEqual([[], [], []]);
    return game.round('jab', last, 'jab').position;
  }

  test.each([
    ['heavy-hand', 1],
    ['light-touch', 2],
    ['scars', 1],
    ['trickster', 2],
    ['kingmaker', 0],
    ['clean-kill', 1],
  ])('%s is settled when the encounter ends, and gives seat %i the relic and its prestige', (event, seat) => {
    const { items, prestige } = contest(event);
    expect([items[seat], prestige[seat]]).toEqual([['tyrants-crown'], seat === 1 ? 7 : 4]);
  });

  test('a tie, or a contest that nobody meets, awards nothing', () => {
    expect(contest('clean-kill', 'hew').items.flat()).toEqual([]);
    expect(
      fight({ event: 'heavy-hand', creatures: [30] })
        .round(...jabs)
        .position.items.flat(),
    ).toEqual([]);
  });
});

describe('fog-of-war', () => {
  const fog = (given = {}) =>
    fight({ event: 'fog-of-war', hands: [[], ['trip']], ...given })
      .set('jab as cleave', 'hew', 'jab')
      .until('after');

  test('a card stays face down and counts as announced', () => {
    const game = fog();
    expect(game.board.stack[0]).toMatchObject({ face: 'announced', card: 'cleave' });
    expect(game.until().position.creatures).toEqual([110]);
  });

  test("a caught liar's card is cancelled, and they lose 3 prestige", () => {
    expect(fog().play('2 challenge b0').until().position).toMatchObject({ creatures: [160], prestige: [-3, 0, 0] });
  });

  test('a wrong challenger loses 1, and the card stands', () => {
    const game = fog().play('2 challenge b1');
    expect(game.refusalOf('0 challenge b1')).toBe('bad-aim');
    expect(game.until().position).toMatchObject({ creatures: [110], prestige: [0, 0, -1] });
  });

  test('actions are announced and challenged too', () => {
    expect(fog().act('2 play slash as trip b0').until().position.creatures).toEqual([160]);
    expect(fog().play('2 play slash as trip b0', '0 challenge').until().position).toMatchObject({
      creatures: [110],
      prestige: [0, 0, -3],
    });
    expect(fog().play('1 play trip b0', '0 challenge').until().position).toMatchObject({
      creatures: [160],
      prestige: [-1, 0, 0],
    });
  });

  test('nobody can lie without it, or pass an attack off as an action', () => {
    expect(fight().refusalOf('0 set jab as cleave')).toBe('no-fog');
    expect(fight({ event: 'fog-of-war' }).refusalOf('0 set jab as trip')).toBe('bad-lie');
  });

  test('it is skipped for creatures that tamper with the damage stack', () => {
    const fights = Object.entries(caverns.content.standard.encounters).filter(
      ([, { creatures }]) => creatures.length > 0,
    );
    const clear = fights
      .map(([encounter]) => encounter)
      .filter((encounter) => !fight({ event: 'fog-of-war', encounter }).position.event);
    expect(clear.toSorted()).toEqual([
      'barrier-magus',
      'emperor-lich',
      'golem',
      'mirror-knight',
      'troll',
      'vampire',
      'wisp',
      'wolf-pack',
    ]);
  });
});

describe('the quest', () => {
  const quest = (given = {}) => fight({ options: { quest: true }, traveller: 20, ...given });

  test('the traveller is hit whenever creatures attack', () => {
    const game = quest()
      .round(...jabs)
      .round(...jabs)
      .round(...jabs);
    expect([game.position.traveller, game.told(0, 'died')]).toMatchObject([0, [{ seat: 'traveller' }]]);
  });

  test('the last in initiative may take the blow, and earns her favour', () => {
    const game = quest()
      .set(...jabs)
      .until('attack');
    expect(game.refusalOf('0 shield')).toBe('not-now');
    expect(game.play('2 shield').until().position).toMatchObject({
      traveller: 20,
      life: [90, 100, 90],
      favour: [0, 0, 1],
    });
  });

  test.each([
    [20, [0, 1, 2], [0, 2]],
    [20, [0, 2, 2], [0]],
    [0, [0, 1, 2], [0]],
  ])('with %i life left and favour %j, %j win', (traveller, favour, winners) => {
    expect(quest({ number: 9, creatures: [10], traveller, favour }).round(...jabs).outcome.winners).toEqual(winners);
  });
});

import { describe, expect, test } from '@jest/globals';
import { ADVENTURES } from '../index.ts';
import { openWays, TRAVELLER_LOST } from '../story.ts';
import { caverns } from '../told.ts';
import { fight } from './fight.ts';

const { standard } = caverns.content;
const page = (more) => ({ title: 'A room', text: 'It is dark.', ...more });
const tale = (passages, more = {}) => ({ format: 1, title: 'A tale', start: 'a', passages, ...more });
const playing = (adventure, given = {}) => fight({ content: { adventure }, ...given });
const choices = (...ways) => ways.map((way) => ({ text: `To ${way.to ?? way}`, ...(way.to ? way : { to: way }) }));

describe('telling a story', () => {
  const forked = tale({
    a: page({ choices: choices('b', 'c', { to: 'd', if: 'key' }) }),
    b: page({ text: 'Left.', sets: 'key', effects: [{ who: 'everyone', life: -10, prestige: 1 }], next: 'a' }),
    c: page({ text: 'Right.', ending: 'life' }),
    d: page({ text: 'Unlocked.', ending: 'survivors' }),
  });
  const vote = (game, ...votes) => game.play(...votes.map((option, seat) => `${seat} choose ${option}`));

  test('most votes win, and they are secret until all are in', () => {
    const game = vote(playing(forked), 1, 2);
    expect([game.view(2).own.choice, game.told(2, 'chose')]).toEqual([null, []]);
    expect(game.play('2 choose 2').position.passage).toBe('c');
  });

  test('one who knows the story can abstain, and a deadlock is settled at random', () => {
    expect(vote(playing(forked), 'abstain', 'abstain', 1).position.passage).toBe('b');
    const ends = Array.from(
      { length: 12 },
      (_, seed) => vote(playing(forked, { seed: `${seed}` }), 1, 2, 'abstain').position.passage,
    );
    expect(new Set(ends)).toEqual(new Set(['b', 'c']));
  });

  test('a flag opens a way, and a passage does its work on the first visit only', () => {
    const game = playing(forked);
    expect(game.refusalOf('0 choose 3')).toBe('no-such-option');
    for (let visit = 0; visit < 2; visit++) vote(game, 1, 1, 1).all('choose on');
    expect(game.position).toMatchObject({ life: [90, 90, 90], prestige: [1, 1, 1] });
    expect(vote(game, 3, 3, 3).outcome.winners).toEqual([0, 1, 2]);
  });

  test('the party camps before the page that leads into an encounter, and not after it', () => {
    const game = playing(
      tale({
        a: page({ encounter: 'shrine', next: 'b' }),
        b: page({ text: 'An ogre!', encounter: 'ogre', next: 'c' }),
        c: page({ ending: 'prestige' }),
      }),
    );
    game.all('choose on').all('choose mercy');
    expect([game.board.prompt.type, game.board.story.page]).toEqual(['camp', null]);
    expect(game.all('ready').board.story.page.text.en).toBe('An ogre!');
    expect(game.all('choose on').board.encounter.id).toBe('ogre');
  });

  test('text that the party has not reached is in no view and no event', () => {
    const game = vote(playing(forked), 1, 1, 1);
    const known = JSON.stringify([game.view(0), game.told(0, 'page'), game.told(0, 'voted')]);
    expect(known).toContain('Left.');
    expect(known).not.toMatch(/Right\.|Unlocked\.|To d/);
  });

  test.each([
    ['prestige', [0]],
    ['favour', [1]],
    ['life', [2]],
    ['survivors', [0, 1, 2]],
    ['nobody', []],
  ])('an ending by %s is won by %j', (ending, winners) => {
    const given = { players: 4, prestige: [5, 0, 0, 9], favour: [0, 2, 0, 9], life: [10, 10, 50, 0] };
    expect(playing(tale({ a: page({ ending }) }), given).outcome.winners).toEqual(winners);
  });

  test('it may alter a creature, and add one that follows a house rule', () => {
    const adventure = tale(
      { a: page({ encounter: 'statue', bonus: 4, next: 'b' }), b: page({ ending: 'prestige' }) },
      {
        creatures: {
          wolf: { life: 30, prestige: 2 },
          statue: { name: 'Statue', look: 'golem', life: 30, prestige: 1, prey: 1, damage: 5 },
        },
        encounters: { statue: { name: 'The Statue', rule: 'golem', creatures: ['statue', 'wolf'] } },
      },
    );
    const game = playing(adventure, { events: [] }).all('choose on');
    expect(game.board.creatures).toMatchObject([
      { name: { en: 'Statue' }, look: 'golem' },
      { name: null, look: 'wolf', life: 30 },
    ]);
    expect(game.round('slash c1', 'hew c2', 'hew c1').outcome).toEqual({ winners: [2], scores: [0, 2, 5] });
  });
});

describe('checking a story', () => {
  const end = page({ ending: 'prestige' });
  const faults = (adventure) =>
    caverns.content.schema
      .safeParse({ ...standard, adventures: {}, adventure })
      .error?.issues.map(({ path, message }) => `${path.slice(1).join('.')}: ${message}`);

  test.each([
    [{ a: page({ next: 'b' }), b: page({}) }, ['passages.b: dead end: "b" has no next, choices or ending']],
    [
      { a: page({ choices: choices('b', 'c') }), b: page({ next: 'b' }), c: end },
      ['passages.b: dead end: no ending can be reached from "b"'],
    ],
    [
      {
        a: page({ choices: choices('b', 'c') }),
        b: page({ sets: 'key', next: 'c' }),
        c: page({ next: [{ to: 'd', if: 'key' }] }),
        d: end,
      },
      ['passages.c: dead end: "c" can be reached with every way on closed'],
    ],
    [{ a: end, b: end }, ['passages.b: unreachable passage: no way leads to "b"']],
    [
      { a: page({ choices: choices({ to: 'b', if: 'key' }, 'c') }), b: { ...end, sets: 'key' }, c: end },
      ['passages.b: unreachable passage: no way leads to "b"'],
    ],
    [{ a: page({ choices: choices('b', 'x') }), b: end }, ['passages.a.choices.1.to: there is no passage "x"']],
    [
      { a: page({ choices: choices('b', { to: 'a', if: 'kye' }) }), b: end },
      ['passages.a.choices.1.if: no passage sets "kye"'],
    ],
    [{ a: page({ choices: choices('b', 'b') }), b: end }, ['passages.a.choices.1.text: two choices read the same']],
    [{ a: { ...end, next: 'a' } }, ['passages.a: expected only one of next, choices and ending']],
    [{ a: { ...end, encounter: 'orge' } }, ['passages.a.encounter: unknown creature or encounter "orge"']],
    [
      { a: { ...end, effects: [{ who: 'traveller', life: 5 }] } },
      ['passages.a.effects.0.who: this adventure has no traveller'],
    ],
    [{ b: end }, ['start: there is no passage "a"']],
  ])('%# finds the one fault at its place', (passages, expected) => {
    expect(faults(tale(passages))).toEqual(expected);
  });

  test('it finds every unknown creature', () => {
    const more = {
      creatures: { orge: { life: 10 } },
      encounters: { den: { name: 'Den', creatures: ['wolf', 'wulf'] } },
    };
    expect(faults(tale({ a: end }, more))).toEqual([
      'creatures.orge: unknown creature "orge"; a new one needs name, look, prestige, prey, damage',
      'encounters.den.creatures.1: unknown creature "wulf"',
    ]);
  });
});

describe.each(ADVENTURES.map(({ id }) => [id, standard.adventures[id]]))('%s', (id, { start, passages, traveller }) => {
  /** The number of encounters on each way through. */
  function lengths(here, before): number[] {
    const { sets, encounter, next, choices, ending } = passages[here];
    const flags = [...before, sets ?? []].flat();
    const futures =
      traveller && encounter && !flags.includes(TRAVELLER_LOST) ? [flags, [...flags, TRAVELLER_LOST]] : [flags];
    const onward = (set) =>
      openWays(choices ?? next, set)
        .slice(0, choices ? undefined : 1)
        .flatMap(({ to }) => lengths(to, set));
    return (ending ? [0] : futures.flatMap(onward)).map((length) => length + (encounter ? 1 : 0));
  }

  test('has 9 to 12 encounters on every way through, and all its text in both languages', () => {
    const all = lengths(start, []);
    expect(Math.min(...all)).toBeGreaterThanOrEqual(9);
    expect(Math.max(...all)).toBeLessThanOrEqual(12);
    const texts = Object.values(passages).flatMap(({ title, text, choices = [] }) => [
      title,
      text,
      ...choices.map((choice) => choice.text),
    ]);
    expect(texts.filter(({ en, de }) => !de || de === en)).toEqual([]);
  });

  test('every passage and every branch is reached in play', () => {
    const wanted = Object.entries(passages).flatMap(([from, { next, choices }]) =>
      (choices ?? next ?? []).map(({ to }) => `${from} ${to}`),
    );
    const taken = new Set();
    // Creatures that fall to any blow make the walk short. Every second traveller is dead from the start.
    const frail = (all) =>
      Object.fromEntries(Object.entries(all).map(([kind, data]) => [kind, { ...data, life: 1, damage: 0 }]));
    const adventure = standard.adventures[id];
    const content = {
      creatures: frail(standard.creatures),
      adventure: { ...adventure, creatures: frail(adventure.creatures) },
    };
    for (let run = 0; run < 30 && taken.size < wanted.length; run++) {
      const game = fight({
        content,
        events: [],
        seed: `${run}`,
        deck: Array(100).fill(['hew', 'slash']).flat(),
        ...(traveller && run % 2 && { traveller: 0 }),
      });
      for (let moves = 0; !game.outcome; moves++) {
        const [seat] = game.waiting;
        const legal = game.legal(seat);
        game.play(
          `${seat} ${['pass', 'ready', 'choose abstain', 'choose 0'].find((move) => legal.includes(move)) ?? legal[moves % legal.length]}`,
        );
      }
      game.state.trail.slice(1).forEach((to, index) => taken.add(`${game.state.trail[index]} ${to}`));
    }
    expect(wanted.filter((way) => !taken.has(way))).toEqual([]);
  });
});

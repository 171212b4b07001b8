import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import * as z from 'zod';
import { darkCave } from '../../games/dark-cave/index.ts';
import { games } from '../../games/index.ts';
import { saboteur } from '../../games/saboteur/index.ts';
import { makePlace } from '../../input-error.ts';
import { logHashOf, seededHead } from '../../match/hashes.ts';
import { startMatch } from '../../match/match.ts';
import { jsonSchemaOf, Shelf } from '../host.ts';
import { withMods } from '../index.ts';

const { standard } = darkCave.content;
const variant = (content, more = {}) => ({ title: 'A mod', parent: 'dark-cave', content, ...more });
const contentOf = (...contents) =>
  withMods(darkCave, Object.fromEntries(contents.map((content, index) => ['ab'[index], variant(content)]))).content
    .standard;
const feature = (name) => ({ kind: 'feature', name, title: name, does: name, svg: '' });

function faultsOf(mods, game = darkCave) {
  try {
    withMods(game, mods);
    return [];
  } catch (error) {
    return error.faults.map(({ mod, place, reason }) => `${mod} ${makePlace(place)}: ${reason}`);
  }
}

test('a mod changes what it names, and nothing else', () => {
  expect(contentOf({ gold: 5, steps: { rat: 1 } })).toEqual({
    ...standard,
    gold: 5,
    steps: { ...standard.steps, rat: 1 },
  });
  expect(contentOf({})).toEqual(standard);
});

test('keys and values are read in any letter case, and numbers in quotes', () => {
  const written = {
    Gold: ' 5',
    'removed per level': '2',
    DEALS: { 1: { roles_shown: 'No', Roles: ['Blue', 'YELLOW saboteur'] } },
  };
  const clean = {
    gold: 5,
    removedPerLevel: 2,
    deals: { 1: { rolesShown: false, roles: ['blue', 'yellow-saboteur'] } },
  };
  expect(contentOf(written)).toEqual(contentOf(clean));
  expect(contentOf(clean).deals[0]).toEqual({ ...standard.deals[0], ...clean.deals[1] });
});

test("a card is the parent's card whichever way up it is written, and two spellings add up", () => {
  const [level] = contentOf({ levels: { 1: { wn: 2, SE: 3, Peek: 6, rat: null } } }).levels;
  const { rat: _, ...rest } = standard.levels[0];
  expect(level).toEqual({ ...rest, ES: 5, peek: 6 });
});

test('a list is replaced whole, or edited by place, everywhere or at its end', () => {
  const box = [{ NS: 50, EW: 10 }, { NESW: 30 }];
  expect(contentOf({ levels: box }).levels).toEqual(box);
  const { deals } = contentOf({
    deals: { 2: { goalDistance: 1, roles: { $add: ['blue'] } }, $all: { goalDistance: 2 } },
  });
  expect(deals.map(({ goalDistance }) => goalDistance)).toEqual([2, 1, 2, 2, 2]);
  expect(deals[1].roles).toEqual([...standard.deals[1].roles, 'blue']);
});

test('$replace drops what a map had', () => {
  const mod = { ...variant({ cards: { $replace: true, NESW: 50 } }), parent: 'saboteur' };
  expect(withMods(saboteur, { mod }).content.standard.cards).toEqual({ NESW: 50 });
});

test('a card is added to a deck that another mod replaces, in either order', () => {
  const [box, extra] = [{ levels: [{ NS: 50 }, { EW: 30 }] }, { levels: { 1: { rat: 2 } } }];
  expect(contentOf(box, extra).levels).toEqual([{ NS: 50, rat: 2 }, { EW: 30 }]);
  expect(contentOf(extra, box)).toEqual(contentOf(box, extra));
});

test.each([
  [{ glod: 1 }, ['content.glod: there is no such key; is "gold" meant?']],
  [
    { gold: 'lots', Steps: { Rat: 21 } },
    ['content.gold: expected a number, not "lots"', 'content.Steps.Rat: expected at most 20, not 21'],
  ],
  [{ gold: 1, GOLD: 2 }, ['content.GOLD: this is the same as "gold", which is given already']],
  [{ gold: null }, ['content.gold: this is missing']],
  [
    { steps: { dwraf: 4 } },
    ['content.steps.dwraf: nothing of that name moves; there are dwarf, rat, lindworm, goblin'],
  ],
  [
    { levels: { 0: {} } },
    ['content.levels["0"]: this is a list: name a place in it from 1 to 3, $all or $add, or give a whole list'],
  ],
  [{ levels: { 1: { swap: null } } }, ['content.levels["1"].swap: the game has no such entry to remove']],
  [{ levels: [{ NS: 50 }, { nsn: 1, EW: 50 }] }, ['content.levels[1].nsn: "nsn" names an edge twice']],
  [{ deals: { $all: { hand: [9] } } }, ['content.deals["$all"].hand: level 1 has too few cards for 4 players']],
  [{ goals: { exit: 'NESW' } }, ['content.goals.exit: one goal is named exit, and it alone has a space with +exit']],
  [JSON.parse('{ "steps": { "__proto__": 1 } }'), ['content.steps["__proto__"]: this cannot be a key']],
])('each mistake is placed where it was written: %j', (content, faults) => {
  expect(faultsOf({ a: variant(content) })).toEqual(faults.map((fault) => `a ${fault}`));
});

test("any game's schema guides the reading, and all of its objections are placed", () => {
  const page = z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('end'), won: z.boolean() }),
    z.strictObject({ kind: z.literal('way'), to: z.string() }),
  ]);
  const story = z.record(z.string(), page).superRefine((pages, context) => {
    for (const [name, { to }] of Object.entries(pages)) {
      if (to && !pages[to]) context.addIssue({ code: 'custom', path: [name, 'to'], message: 'a dead end' });
    }
  });
  const game = {
    ...darkCave,
    content: { schema: z.strictObject({ story: story.nullable() }), standard: { story: null } },
  };
  const pages = { one: { Kind: 'Way', To: 2 }, 2: { kind: 'END', won: 'yes' } };
  expect(withMods(game, { a: variant({ story: pages }) }).content.standard).toEqual({
    story: { one: { kind: 'way', to: '2' }, 2: { kind: 'end', won: true } },
  });
  expect(
    faultsOf({ a: variant({ Story: { a: { kind: 'way', To: 'x' }, b: { kind: 'way', to: 'y' } } }) }, game),
  ).toEqual(['a content.Story.a.To: a dead end', 'a content.Story.b.to: a dead end']);
});

test.each([
  [variant({ gold: 1 }), variant({ Gold: 2 }), ['b content.Gold: clashes with the mod a, which sets this otherwise']],
  [variant({ gold: 1 }), variant({ gold: '1' }), []],
  [
    variant({ levels: [{ NS: 50 }, { EW: 30 }] }),
    variant({ levels: { 3: { rat: 1 } } }),
    ['b content.levels["3"].rat: clashes with the mod a, which removes this'],
  ],
  [
    variant({}, { parts: [feature('lava')] }),
    variant({}, { parts: [feature('lava')] }),
    ['b parts[0].name: clashes with the mod a, which also adds "lava"'],
  ],
  [
    variant({}),
    variant({}, { parts: [feature('rat')] }),
    ['b parts[0].name: clashes with The Dark Cave, which has "rat" already'],
  ],
  [variant({}), variant({}, { parts: [feature('news')] }), ['b parts[0].name: "news" would be read as a shape']],
  [
    variant({}),
    variant({}, { parts: [{ ...feature('bat'), kind: 'creature' }] }),
    ['b parts[0].harm: expected a function'],
  ],
])('a clash is reported by name: %#', (a, b, faults) => {
  expect(faultsOf({ b, a })).toEqual(faults);
});

test.each(games.map((game) => [game.id, game]))(
  'the JSON Schema of %s takes its whole content, and no stray key',
  (id, game) => {
    const isValid = new Ajv({ strict: false }).compile(jsonSchemaOf(game));
    const mod = { title: 'A mod', parent: id, content: game.content.standard };
    expect([isValid(mod), isValid.errors]).toEqual([true, null]);
    const { schema } = game.content;
    expect(schema.parse(withMods(game, { mod }).content.standard)).toEqual(schema.parse(mod.content));
    expect(isValid({ ...mod, content: { nonsense: 1 } })).toBe(false);
  },
);

test('the JSON Schema knows the ways to edit', () => {
  const isValid = new Ajv({ strict: false }).compile(jsonSchemaOf(darkCave));
  expect(
    isValid(variant({ levels: { 2: { rat: null } }, deals: { $all: { hand: [3] } }, goals: { $replace: true } })),
  ).toBe(true);
  expect(
    [{ gold: -1 }, { deals: { 0: {} } }, { deals: { 1: { roles: ['red'] } } }].map((each) => isValid(variant(each))),
  ).toEqual([false, false, false]);
});

test('a match names its mods, hashes them, and is played by no other code', () => {
  const shelfWith = (hash) => {
    const shelf = new Shelf(games);
    shelf.add({ stamp: { id: 'hot', kind: 'code', hash }, mod: variant({}, { parts: [feature('lava')] }) });
    return shelf;
  };
  const shelf = shelfWith('1');
  shelf.add({ stamp: { id: 'rich', kind: 'data', hash: '2' }, mod: variant({ gold: 9 }) });
  const head = seededHead(shelf.combine(darkCave, ['rich', 'hot']), 3, 'seed');
  expect(head.mods.map(({ id }) => id)).toEqual(['hot', 'rich']);
  expect(logHashOf({ ...head, log: [] })).not.toBe(logHashOf({ ...head, mods: head.mods.slice(1), log: [] }));

  expect(startMatch(shelfWith('1').rulesOf(head), head).state.board.dwarfs[0].gold).toBe(9);
  expect(
    shelfWith('3')
      .lacks(head)
      .map(({ id, state }) => [id, state]),
  ).toEqual([
    ['hot', 'changed'],
    ['rich', 'missing'],
  ]);
  expect(shelfWith('3').rulesOf(head)).toBeUndefined();
  expect(() => startMatch(darkCave, head)).toThrow('the match used hot (1), and these rules have none');
});

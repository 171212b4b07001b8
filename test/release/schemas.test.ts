import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { loadMods } from '../../apps/server/src/mods/index.ts';
import { botsFor, playOut } from '../../packages/bots/src/index.ts';
import { games } from '../../packages/rules/src/games/index.ts';
import { type Game, playersOf, seededChance, seededHead, startMatch } from '../../packages/rules/src/index.ts';
import { viewSchemaOf } from '../../packages/rules/src/schemas/index.ts';
import { ROOT } from './releases.ts';

test('the schemas are what the types say. If not, run `npx pnpm schemas`', () => {
  // In a process of its own, where the generator's compiler loads several times faster than under Jest.
  const print = `console.log(JSON.stringify((await import('./scripts/schemas.mjs')).generateSchemas()))`;
  const generated = execFileSync(process.execPath, ['--input-type=module', '--eval', print], { cwd: ROOT });
  const folder = join(ROOT, 'packages/rules/src/schemas');
  const kept = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => [file.replace('.json', ''), JSON.parse(readFileSync(join(folder, file), 'utf8'))]);
  expect(Object.fromEntries(kept)).toEqual(JSON.parse(String(generated)));
});

/** As the wire carries it: a key whose value is `undefined` is not there. */
const sent = (value) => JSON.parse(JSON.stringify(value));

const compiled = new Map();

function faultsIn(told): string[] {
  const key = `${told.game} ${told.version}`;
  if (!compiled.has(key)) {
    const ajv = new Ajv({ strict: true, allowUnionTypes: true, inlineRefs: false });
    compiled.set(key, ajv.compile(viewSchemaOf(told.game, told.version)!));
  }
  const validate = compiled.get(key);
  return validate(told) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

/** Every view and event of a seeded match. Bots of each kind take turns, so that it gets far and also goes astray. */
function* toldIn(game: Game, seats: number, options: object = {}) {
  const kinds = botsFor(game).filter(({ name }) => name === 'steady' || name === 'random');
  const bots = Array.from({ length: seats }, (_, seat) => kinds[seat % 3 === 2 ? 1 : 0]);
  const start = startMatch(game, seededHead(game, seats, `schemas ${seats}`, options));
  function* at(state, events) {
    const told = { game: game.id, version: game.version, shared: sent(game.shared(state)) };
    yield { ...told, own: null, events: events.map(({ event }) => sent(event)) };
    for (let seat = 0; seat < seats; seat++) yield { ...told, own: sent(game.own(state, seat)), events: [] };
  }
  yield* at(start.state, []);
  yield* at(game.stop(start.state), []);
  for (const { match, events } of playOut(start, bots, seededChance('schemas'))) yield* at(match.state, events);
}

function expectAllValid(game: Game, seats: number, options?: object): void {
  const faults = new Set<string>();
  const types = new Set<string>();
  for (const told of toldIn(game, seats, options)) {
    for (const fault of faultsIn(told)) faults.add(fault);
    for (const { type } of told.events) types.add(type);
  }
  expect([...faults]).toEqual([]);
  expect(types.size).toBeGreaterThan(5);
}

/** Copies of a value, each with one scalar of another type, or with an object made a list. */
function* spoiled(value, path = '') {
  if (value === null || typeof value !== 'object') return yield [path, [[[{ wrong: true }]]]];
  const isList = Array.isArray(value);
  if (!isList) yield [`${path}/unknown`, { ...value, unknown: [[[{ wrong: true }]]] }];
  for (const [key, part] of Object.entries(value).slice(0, isList ? 2 : 30)) {
    for (const [where, wrong] of spoiled(part, `${path}/${key}`)) {
      yield [where, isList ? value.with(Number(key), wrong) : { ...value, [key]: wrong }];
    }
  }
}

describe.each(games.map((game) => [`${game.id} ${game.version}`, game] as const))('%s', (_, game) => {
  const { min, max } = playersOf(game, game.options.parse({}));
  const brief = game.id.startsWith('saboteur') ? { rounds: 2 } : {};

  test.each([min, max])('every view and event of a match of %i fits the schema', (seats) => {
    expectAllValid(game, seats, brief);
  });

  test('no wrong value or unknown key passes anywhere in a view or an event, and no missing key at their tops', () => {
    const all = [...toldIn(game, min, brief)];
    const events = new Map(all.flatMap((told) => told.events).map((event) => [event.type, event]));
    const told = sent({ ...all.findLast(({ own }, index) => own && index < all.length / 2), events: [] });
    const wrongs = [
      ...['shared', 'own'].flatMap((key) =>
        [...spoiled(told[key], key), [`${key} empty`, {}]].map(([where, wrong]) => [where, { ...told, [key]: wrong }]),
      ),
      ...[...events.values(), { type: 'unheard-of' }].flatMap((event) =>
        [...spoiled(sent(event), event.type), [`${event.type} untyped`, sent({ ...event, type: undefined })]].map(
          ([where, wrong]) => [where, { ...told, events: [wrong] }],
        ),
      ),
      ['event of no known type', { ...told, events: [{ type: 'unheard-of' }] }],
    ];
    expect(faultsIn(told)).toEqual([]);
    expect(wrongs.length).toBeGreaterThan(50);
    expect(wrongs.filter(([, wrong]) => faultsIn(wrong).length === 0).map(([where]) => where)).toEqual([]);
  });
});

test('a game with the example mods fits its schema too', async () => {
  const { shelf } = await loadMods([join(ROOT, 'examples/mods')], games);
  const changed = games.filter(({ id, previous }) => shelf.variantsOf(id).length > 0 && (previous || id !== 'caverns'));
  expect(changed).not.toEqual([]);
  for (const game of changed) expectAllValid(shelf.combine(game, shelf.variantsOf(game.id)), 5);
});

test('seats, cells and the version are held to their form', () => {
  const [told] = toldIn(games[0], 2);
  const faultsOf = (event) => faultsIn(sent({ ...told, events: [{ type: 'laid', shape: 'EW', ...event }] }));
  expect(faultsOf({ seat: 1, cell: '-1,0' })).toEqual([]);
  expect(faultsOf({ seat: 0.5, cell: '-1,0' })).toContain('/events/0/seat must be integer');
  expect(faultsOf({ seat: 1, cell: 'a1' }).join()).toContain('/events/0/cell must match pattern');
  expect(new Ajv({ allowUnionTypes: true }).validate(viewSchemaOf(told.game)!, { ...told, version: 99 })).toBe(false);
  expect([viewSchemaOf('dark-cave', 99), viewSchemaOf('powder-keg')]).toEqual([undefined, undefined]);
});

import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { botsFor, playOut } from '@foolsgold/bots';
import { seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { findGame, games } from '@foolsgold/rules/games';
import { jsonSchemaOf } from '@foolsgold/rules/mod-host';
import { loadMods } from '@foolsgold/server/mods';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { folder, foolsgold } from './run.ts';

const example = (name) => fileURLToPath(new URL(`../../../../examples/mods/${name}`, import.meta.url));

/** A card that tells the whole table what its target holds. */
const TELLTALE = `export default {
  title: 'Telltale',
  parent: 'dark-cave',
  content: { levels: { 1: { blab: 20 } } },
  parts: [{
    kind: 'action', name: 'blab', title: 'Blab', does: 'Too much.', svg: '<svg xmlns="http://www.w3.org/2000/svg"/>',
    aims: ['seat'],
    objection() {},
    play(play, { seat }) {
      play.tell({ type: 'effect', part: 'blab', says: play.hand(seat).join(), seat });
    },
  }],
};`;

test('a leak fails the check, with the shortest game as a scenario file that runs', () => {
  const check = foolsgold('mod check telltale.js', { 'telltale.js': TELLTALE });
  expect(check).toMatchObject({ status: 1, stderr: expect.stringContaining('The law "event-leak" is broken') });
  expect(JSON.parse(check.stdout).moves).toEqual([expect.stringMatching(/^\d blab \d$/)]);

  const run = foolsgold('scenario failing.json --json --mod telltale.js', { 'failing.json': check.stdout });
  expect(JSON.parse(run.stdout)).toMatchObject([{ refused: null }]);
  expect(foolsgold('scenario failing.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no mod "telltale"'),
  });
});

test('a card that throws is traced to its line', () => {
  const check = foolsgold('mod check clumsy.js --json', { 'clumsy.js': TELLTALE.replace('play.hand', 'play.foot') });
  expect(JSON.parse(check.stdout).mods[0].fault).toMatchObject({
    law: 'throws',
    detail: expect.stringMatching(/^clumsy\.js:10: in play: .*foot/),
  });
});

/** Powder Keg for four, with one piece of its rules rewritten. */
function checkKeg(name, piece, rewritten) {
  cpSync(example('powder-keg'), join(folder, name), { recursive: true });
  const rules = readFileSync(example('powder-keg/rules.ts'), 'utf8').replace('max: 8', 'max: 4');
  return foolsgold(`mod check ${name}`, { [`${name}/rules.ts`]: rules.replace(piece, rewritten) });
}

test('a new game has a secret move, and telling it fails the check even with no appearance', () => {
  expect(foolsgold('mod new blabbing --kind game').status).toBe(0);
  const rules = readFileSync(join(folder, 'blabbing/rules.ts'), 'utf8')
    .replace('toAll({ type: move.type, seat })', 'toAll({ ...move, seat })')
    .replace(/ {2}appearance: .*/, '');
  expect(foolsgold('mod check blabbing', { 'blabbing/rules.ts': rules })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"event-leak" is broken: blabbing.rules\.ts:\d+: in apply: .* can tell /),
  });
});

test('a census may be a list of the state, and a pass says what it assumed', () => {
  const { status, stdout } = checkKeg('listed', /census: [^]*?\n {2}\],/, 'census: ({ roles }) => roles,');
  expect(status).toBe(0);
  expect(stdout).toContain('deals anew: heaps, roles.');
  expect(stdout).toMatch(/Assumed, and not tested: .*no secret.*: table\.\n.*Assumed.*openly.*: dig, say\./);
});

test.each([
  ['heap: heaps[seat] })', 'heap: heaps[seat].reverse() })', /"pure".*rules\.ts:101: in own: it changes what it was/],
  ['    ...table,\n    faceDown', '    ...table, heaps,\n    faceDown', /"view-leak".*rules\.ts:96: in shared: /],
])("a fault names the game's function and line: %#", (piece, rewritten, said) => {
  expect(checkKeg('faulty', piece, rewritten)).toMatchObject({ status: 1, stderr: expect.stringMatching(said) });
});

test("a bot that hangs fails the check, be it a game's own or brought for another", () => {
  cpSync(example('powder-keg'), join(folder, 'stuck/keg'), { recursive: true });
  const { stdout } = foolsgold('mod check stuck --timeout 1 --json', {
    'stuck/keg/rules.ts': readFileSync(example('powder-keg/rules.ts'), 'utf8').replace('max: 8', 'max: 4'),
    'stuck/keg/bot.ts': 'export function bot() { for (;;); }',
    'stuck/slow.js': `export default { title: 'Slow', parent: 'saboteur', bots: { slow: { move() { for (;;); } } } };`,
  });
  expect(JSON.parse(stdout).mods.map(({ fault }) => fault)).toEqual([
    { law: 'bots', detail: expect.stringContaining('the bot steady gave no answer in 1 s') },
    { law: 'bots', detail: expect.stringContaining('the bot slow gave no answer in 1 s') },
  ]);
});

test('a data file with mistakes fails the check by line', () => {
  expect(
    foolsgold('mod check bad.yaml', { 'bad.yaml': 'title: A\nparent: saboteur\ncontent:\n  setAside: x\n' }),
  ).toEqual({
    status: 1,
    stdout: '',
    stderr: 'bad.yaml:4: setAside: expected a number, not "x"\n',
  });
});

test('a scenario that was left behind by a change of parent is named as such', () => {
  foolsgold('mod new moved --kind data');
  const check = foolsgold('mod check moved', { 'moved/mod.yaml': 'title: A\nparent: reactor\n' });
  expect(check.stderr).toMatch(
    /scenario for "dark-cave" is played without this mod.*rewrite it for reactor, or delete/,
  );
});

test('a position that the rules cannot play is traced to their line', () => {
  const scenario = { game: 'powder-keg', players: 4, given: { table: { says: null } } };
  expect(foolsgold(`scenario odd.json --mod ${example('powder-keg')}`, { 'odd.json': scenario })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^odd\.json: given: the rules cannot play .*rules\.ts:\d+: it throws/),
  });
});

test('mod new overwrites nothing', () => {
  expect(foolsgold('mod new mine --kind data').status).toBe(0);
  expect(foolsgold('mod new mine')).toMatchObject({ status: 2, stderr: expect.stringContaining('not empty') });
});

test('bots play the cards of mods that are combined', () => {
  const mods = `--mod ${example('lower-deeps')} --mod ${example('short-shift')}`;
  const { stdout } = foolsgold(`simulate --game dark-cave --players 5 --games 6 --bots sharp,steady --json ${mods}`);
  const { finished, played } = JSON.parse(stdout);
  expect(finished).toBe(6);
  expect(Math.min(played.pickpocket, played.bat, played['N-EW+vein-S'])).toBeGreaterThan(0);
});

test.each(['sharp', 'steady'])("%s plays a mod's Saboteur cards", (bot) => {
  const table = `--game saboteur --players 5 --games 3 --bots ${bot} --mod ${example('dirty-tricks')}`;
  const { finished, played } = JSON.parse(foolsgold(`simulate ${table} --json`).stdout);
  expect(finished).toBe(3);
  expect(Math.min(played.dynamite, played.switcheroo)).toBeGreaterThan(0);
});

test('a replay needs the code that the match used, and says which', async () => {
  const game = (await loadMods([example('powder-keg')], games)).shelf.games.at(-1);
  const head = seededHead(game, 4, 'deal');
  const steps = playOut(startMatch(game, head), Array(4).fill(botsFor(game)[0]), seededChance('bots'));
  const record = { ...head, log: [...steps].map(({ entry }) => entry) };
  const withMod = `replay keg.json --json --mod ${example('powder-keg')}`;
  expect(JSON.parse(foolsgold(withMod, { 'keg.json': record }).stdout)).toMatchObject({
    verified: true,
    mods: [{ state: 'same' }],
  });
  expect(foolsgold('replay keg.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the mod powder-keg is missing'),
  });
  const older = { ...record, mods: [{ ...head.mods[0], hash: '0' }] };
  expect(foolsgold(withMod, { 'keg.json': older })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('powder-keg has changed'),
  });

  expect(foolsgold(`mod keep ${example('powder-keg')}`).stdout).toContain(`Kept powder-keg ${head.mods[0].hash}`);
  cpSync(example('powder-keg'), join(folder, 'edited/powder-keg'), { recursive: true });
  const edit = { 'keg.json': record, 'edited/powder-keg/bot.ts': 'export const bot = undefined;' };
  const kept = foolsgold('replay keg.json --json --mod edited', edit);
  expect([JSON.parse(kept.stdout).verified, kept.stderr]).toEqual([true, expect.stringContaining('that was kept')]);
  // A match file alone makes no code run.
  expect(foolsgold('replay keg.json').stderr).toContain('the mod powder-keg is missing');
});

test.each(games.filter((game) => game === findGame(game.id)))(
  'a copy of $id lists all of its content, and reads back as it',
  async (game) => {
    const { id } = game;
    const { dir } = JSON.parse(foolsgold(`mod new box-of-${id} --from ${id} --json`).stdout);
    const { shelf, complaints } = await loadMods([join(folder, dir)], games);
    expect(complaints).toEqual([]);
    expect(shelf.mods[0].mod.content).toEqual({ $replace: true, ...game.content.standard });
    expect(new Ajv({ strict: false }).validate(jsonSchemaOf(game), shelf.mods[0].mod)).toBe(true);
    const { schema, standard } = game.content;
    expect(schema.parse(shelf.combine(game, [dir]).content.standard)).toEqual(schema.parse(standard));
  },
);

test('a mistake in the description of a table fails the check by its line', () => {
  const files = readdirSync(example('moth-watch')).map((name) => [
    `moths/${name}`,
    readFileSync(join(example('moth-watch'), name), 'utf8')
      .replace('own?.hand', 'own.hand')
      .replace('max: 10', 'max: 5'),
  ]);
  mkdirSync(join(folder, 'moths'));
  const check = foolsgold('mod check moths --games 1 --json', Object.fromEntries(files));
  expect(JSON.parse(check.stdout).mods[0].fault).toMatchObject({
    law: 'table',
    detail: expect.stringMatching(/table\.ts:\d+: it throws: .*'hand'/),
  });
});

import { appendFileSync, cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createTable, fetchMatch, fetchMods, lookUpTable } from '@foolsgold/protocol/api';
import { seededChance } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { inThreads } from '../../bots/threads.ts';
import { systemClock } from '../../settings/clock.ts';
import { codeOf } from '../../test/party.ts';
import { play, shows, site } from '../../test/site.ts';
import { loadMods } from '../index.ts';
import { EXAMPLES, folderWith } from './folder.ts';

const POOR = 'title: Poor\nparent: dark-cave\ncontent: { gold: 0 }\n';

function modsFolder(files = {}) {
  const folder = folderWith(files);
  cpSync(EXAMPLES, folder, { recursive: true });
  return folder;
}

async function serving(folder) {
  const served = await site({ environment: { MODS_DIR: folder }, server: { games } });
  const restart = async (change) => {
    await served.server.close();
    change();
    await served.start();
  };
  return { served, restart };
}

test('a host chooses among the mods that work, and is told by name of those that do not go together', async () => {
  const { served } = await serving(
    modsFolder({ 'poor.yaml': POOR, 'broken.js': 'throw 1;', 'powder-keg/secret.md': 'x' }),
  );
  const mods = await fetchMods(served.url);
  expect(Object.fromEntries(mods.map(({ id, clashes }) => [id, clashes]))).toMatchObject({
    poor: ['short-shift'],
    'lower-deeps': [],
  });
  expect(served.stage.logged.join('')).toMatch(/broken\.js: it throws: 1.*mod left out/);
  // Only code is served: a data mod may be a story that is yet to be told.
  expect(Object.keys(mods.find(({ id }) => id === 'poor')).sort()).toEqual([
    'clashes',
    'game',
    'hash',
    'id',
    'kind',
    'title',
  ]);
  expect((await fetch(served.url + mods.find(({ id }) => id === 'lower-deeps').script.path)).status).toBe(200);
  for (const path of ['poor.yaml', 'powder-keg/secret.md'])
    expect((await fetch(`${served.url}api/mods/${path}`)).status).toBe(404);

  const tab = served.open(await createTable(served.url, { name: 'Ann', game: 'dark-cave', bots: 1 }));
  const choose = (choices) => tab.send({ type: 'choose', choices });
  expect(await choose({ mods: ['short-shift', 'poor'] })).toMatchObject({
    code: 'mods-clash',
    facts: { mods: 'poor, short-shift' },
  });
  expect(await choose({ mods: ['broken'] })).toMatchObject({ code: 'no-such-mod', facts: { mods: 'broken' } });
  await choose({ options: { vein: 'stop' } });
  await choose({ mods: ['poor'] });
  expect(tab.snapshot.table).toMatchObject({ mods: ['poor'], options: { vein: 'stop' }, content: { gold: 0 } });
  await choose({ game: 'powder-keg' });
  expect(tab.snapshot.table.mods).toBeUndefined();
});

test('a match waits for code that is missing, plays on after an edit, and needs no data file', async () => {
  const [folder, attic] = [modsFolder({ 'poor.yaml': POOR }), folderWith({})];
  const { served, restart } = await serving(folder);
  const ticket = await createTable(served.url, {
    name: 'Ann',
    game: 'dark-cave',
    mods: ['poor', 'lower-deeps'],
    bots: 1,
    start: true,
  });
  const first = served.open(ticket);
  const { match } = await shows(first, (snapshot) => snapshot.match);
  first.close();
  expect(match.mods).toMatchObject([
    { id: 'lower-deeps', kind: 'code' },
    { id: 'poor', kind: 'data' },
  ]);

  const [home, away] = [join(folder, 'lower-deeps'), join(attic, 'lower-deeps')];
  await restart(() => renameSync(home, away));
  await expect(lookUpTable(served.url, ticket.code)).rejects.toMatchObject({
    code: 'mod-missing',
    facts: { mods: 'lower-deeps' },
  });
  await restart(() => {
    cpSync(away, home, { recursive: true });
    appendFileSync(join(home, 'bat.ts'), '// changed');
    rmSync(join(folder, 'poor.yaml'));
  });
  const tab = served.open(ticket);
  expect((await shows(tab)).match).toMatchObject({ id: match.id, own: match.own, shared: { content: { gold: 0 } } });
  await tab.send({ type: 'vote-stop', stop: true });
  await shows(tab, ({ table }) => table.phase === 'over');
  expect(await tab.send({ type: 'start' })).toMatchObject({ code: 'no-such-mod', facts: { mods: 'poor' } });
  tab.close();

  await restart(() => rmSync(home, { recursive: true }));
  expect((await lookUpTable(served.url, ticket.code)).phase).toBe('lobby');
  expect((await fetchMatch(served.url, match.id)).mods).toEqual(match.mods);
});

test("a mod's game has seats, storage and a clock", async () => {
  const { served, restart } = await serving(modsFolder());
  const { tabs, tickets } = await served.playing({ game: 'powder-keg', people: 4, clock: 30 });
  expect(await play(tabs[0], 'SAY 2')).toBe('ok');
  expect(codeOf(await tabs[1].move(['say 9']))).toBe('too-much');
  for (const tab of tabs) tab.close();
  await restart(() => {});
  const back = tickets.map((ticket) => served.open(ticket));
  await Promise.all(back.map((tab) => shows(tab)));
  expect(back[0].snapshot.match.shared.says).toEqual([2, null, null, null]);
  await served.stage.pass(40_000);
  await shows(back[0], ({ match }) => !match.shared.says.includes(null));
});

test("bots' threads play by the mods' code", async () => {
  const { shelf, loaded } = await loadMods([modsFolder()], games);
  const thinker = inThreads({
    count: 1,
    mods: [...loaded.values()],
    clock: systemClock,
    log: pino({ enabled: false }),
  });
  const moveIn = (game, seats, given) => {
    const setup = { seats, options: game.options.parse({}), content: game.content.standard };
    const state = game.scenario.arrange(game.setup(setup, seededChance('deal')), given);
    const view = { seat: 0, shared: game.shared(state), own: game.own(state, 0) };
    const question = { game, bot: null, seed: '', sight: { view, events: [], claims: [] } };
    return thinker.lend(game, (mind) => mind.move(question)).then(game.makeMove);
  };
  try {
    const cave = shelf.combine(games[0], ['lower-deeps']);
    expect(await moveIn(cave, 2, { hands: [['pickpocket'], ['NS']] })).toBe('pickpocket 1');
    const heaps = [['gold', 'gold', 'gold'], ['gold'], ['keg'], ['rubble']];
    expect(await moveIn(shelf.games.at(-1), 4, { heaps, roles: ['miner'] })).toBe('say 3');
  } finally {
    await thinker.close();
  }
});

import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTable, fetchMatch, fetchMods, lookUpTable } from '@foolsgold/protocol/api';
import { seededChance, viewOf } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { inThreads } from '../../bots/threads.ts';
import { DAY, systemClock } from '../../settings/clock.ts';
import { codeOf } from '../../test/party.ts';
import { play, shows, site } from '../../test/site.ts';
import { loadMods, ModCopies } from '../index.ts';
import { EXAMPLES, folderWith } from './folder.ts';

function folderOf(name) {
  const folder = folderWith({});
  cpSync(new URL(name, EXAMPLES), join(folder, name), { recursive: true });
  return folder;
}

function rewrite(file, piece, rewritten) {
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(piece);
  writeFileSync(file, text.replace(piece, rewritten));
}

async function serving(name) {
  const folder = folderOf(name);
  const served = await site({ environment: { MODS_DIR: folder }, server: { games } });
  const kept = join(served.stage.folder, 'kept-mods');
  /** Gives what the start logged about versions. */
  async function restart(change: () => unknown) {
    await served.server.close();
    await change();
    const before = served.stage.logged.length;
    await served.start();
    const lines = served.stage.logged.slice(before).map((line) => JSON.parse(line));
    return lines.filter(({ msg }) => /mod version|kept-mods/.test(msg));
  }
  const copies = () => readdirSync(kept).filter((file) => file.endsWith('.json'));
  return { served, restart, kept, copies, home: join(folder, name) };
}

async function dealWithDeeps(served) {
  const wanted = { name: 'Ann', game: 'dark-cave', mods: ['lower-deeps'], bots: 1, start: true };
  const ticket = await createTable(served.url, wanted);
  const tab = served.open(ticket);
  const { match } = await shows(tab, (snapshot) => snapshot.match);
  tab.close();
  return { ticket, match, hash: match.mods[0].hash };
}

test('a match plays on by the rules that it was dealt with, and the next one gets the new', async () => {
  const { served, restart, home } = await serving('powder-keg');
  const { tabs, tickets } = await served.playing({ game: 'powder-keg', people: 4 });
  const [{ hash }] = tabs[0].snapshot.match.mods;
  for (const tab of tabs) tab.close();

  const said = await restart(() => rewrite(join(home, 'rules.ts'), 'move.gold > heaps[seat].length', 'move.gold > 0'));
  expect(said).toMatchObject([{ msg: 'earlier mod version loaded', mod: 'powder-keg', hash, matches: 1, playing: 1 }]);
  const back = tickets.map((ticket) => served.open(ticket));
  await Promise.all(back.map((tab) => shows(tab)));
  expect(await play(back[0], 'say 2')).toBe('ok');

  const listing = await (await fetch(`${served.url}api/mods/powder-keg/versions/${hash}`)).json();
  expect(await (await fetch(served.url + listing.script.path)).text()).toContain('move.gold > heaps[seat].length');
  expect((await fetch(served.url + listing.scene.path)).status).toBe(200);
  expect((await fetchMods(served.url)).map((mod) => mod.hash)).toEqual([expect.not.stringContaining(hash)]);
  expect(await (await fetch(`${served.url}api/mods/powder-keg/versions/0`)).json()).toMatchObject({
    code: 'mod-changed',
  });

  for (const tab of back) await tab.send({ type: 'vote-stop', stop: true });
  const { match } = await shows(back[0], ({ table }) => table.phase === 'over');
  expect(codeOf(await back[0].send({ type: 'start' }))).toBe('ok');
  await shows(back[0], ({ table }) => table.phase === 'playing');
  expect(await play(back[0], 'say 2')).toBe('too-much');
  for (const tab of back) tab.close();

  // An edit that breaks the mod stops new matches alone.
  const broken = await restart(() => appendFileSync(join(home, 'rules.ts'), 'const = ;'));
  expect(broken.map(({ msg, playing }) => `${msg} ${playing}`).sort((a, b) => a.localeCompare(b))).toEqual([
    'earlier mod version loaded 0',
    'earlier mod version loaded 1',
  ]);
  const last = served.open(tickets[0]);
  expect(await play(last, 'say 0')).toBe('ok');
  expect((await fetchMatch(served.url, match.id)).mods).toMatchObject([{ hash }]);
});

test('no copy runs that was altered, or whose mod was taken out, and the start says what to do', async () => {
  const { served, restart, kept, home } = await serving('lower-deeps');
  const { ticket, hash } = await dealWithDeeps(served);
  const copy = join(kept, `lower-deeps.${hash}.json`);
  const holdup = () => lookUpTable(served.url, ticket.code).catch(({ code }) => code);
  const warning = (state, advice) => [
    { msg: `mod version ${state}`, mod: 'lower-deeps', hash, matches: 1, advice: expect.stringContaining(advice) },
  ];

  expect(await restart(() => rmSync(home, { recursive: true }))).toMatchObject(warning('withdrawn', 'not in MODS_DIR'));
  expect(await holdup()).toBe('mod-missing');
  expect((await fetch(`${served.url}api/mods/lower-deeps/versions/${hash}`)).status).toBe(409);

  const altered = await restart(() => {
    cpSync(new URL('lower-deeps', EXAMPLES), home, { recursive: true });
    appendFileSync(join(home, 'bat.ts'), '// edited');
    rewrite(copy, 'use strict\\";', 'use strict\\"; globalThis.hasRun = true;');
  });
  expect(altered).toMatchObject(warning('missing', 'has been altered'));
  expect([await holdup(), 'hasRun' in globalThis]).toEqual(['mod-changed', false]);
  expect(await restart(() => writeFileSync(copy, '{'))).toMatchObject(warning('missing', 'damaged'));
  // As after a restore on a new machine, or for a match from before versions were kept.
  expect(await restart(() => rmSync(kept, { recursive: true }))).toMatchObject(warning('missing', 'mod keep PATH'));

  const { loaded } = await loadMods([folderOf('lower-deeps')], games);
  await restart(() => new ModCopies(served.stage.folder).save(loaded.get('lower-deeps')));
  expect(await holdup()).toMatchObject({ phase: 'playing' });
});

test('a version goes when nothing has used it for 30 days, and not before', async () => {
  const { served, restart, copies, home } = await serving('lower-deeps');
  const edit = () => appendFileSync(join(home, 'bat.ts'), '// edited');
  const { ticket, hash } = await dealWithDeeps(served);
  const tab = served.open(ticket);
  await shows(tab);
  await tab.send({ type: 'vote-stop', stop: true });
  await shows(tab, ({ table }) => table.phase === 'over');
  tab.close();

  await restart(edit);
  await restart(edit);
  await restart(() => served.stage.jump(29 * DAY));
  expect(copies()).toHaveLength(3);
  expect((await restart(() => served.stage.jump(DAY))).map(({ msg }) => msg)).toContain('unused mod version deleted');
  const [current] = await fetchMods(served.url);
  expect(new Set(copies())).toEqual(new Set([hash, current.hash].map((each) => `lower-deeps.${each}.json`)));
});

test('a server that cannot keep a copy says so, and plays', async () => {
  const { served, restart, kept } = await serving('lower-deeps');
  const said = await restart(() => {
    rmSync(kept, { recursive: true });
    writeFileSync(kept, 'not a folder');
  });
  expect(said[0]).toMatchObject({ msg: 'mod version not kept', advice: expect.stringContaining('writable') });
  expect((await dealWithDeeps(served)).match.mods).toHaveLength(1);
});

test("bots' threads play each match by its own version", async () => {
  const [folder, data] = [folderOf('powder-keg'), folderWith({})];
  const copies = new ModCopies(data);
  const before = (await loadMods([folder], games)).loaded.get('powder-keg');
  await copies.save(before);
  rewrite(join(folder, 'powder-keg/bot.ts'), 'hasKeg ? 0 : goldIn(own.heap)', '1');
  const { shelf, loaded } = await loadMods([folder], games);
  const kept = [await copies.load(before.stamp, shelf)];
  const log = pino({ enabled: false });
  const thinker = inThreads({ count: 1, mods: [...loaded.values()], kept, clock: systemClock, log });
  const moveBy = ({ stamp }) => {
    const game = shelf.rulesOf({ game: 'powder-keg', version: 1, mods: [stamp] });
    const dealt = game.setup({ seats: 4, options: { rounds: 3 }, content: {} }, seededChance('deal'));
    const state = { ...dealt, heaps: dealt.heaps.with(0, ['gold', 'gold']), roles: ['miner'] };
    const question = { game, bot: null, seed: '', sight: { view: viewOf(game, state, 0), events: [], claims: [] } };
    return thinker.lend(game, (mind) => mind.move(question)).then((move) => game.makeMove(move));
  };
  try {
    expect([await moveBy(before), await moveBy(loaded.get('powder-keg'))]).toEqual(['say 2', 'say 1']);
  } finally {
    await thinker.close();
  }
});

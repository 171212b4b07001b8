import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sightOf } from '@foolsgold/bots';
import { createTable, fetchMods } from '@foolsgold/protocol/api';
import { seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { findGame, games } from '@foolsgold/rules/games';
import { broughtBots } from '@foolsgold/rules/mod-host';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { PATIENCE_MS } from '../../bots/thread.ts';
import { inThreads } from '../../bots/threads.ts';
import { codeOf } from '../../test/party.ts';
import { shows, site } from '../../test/site.ts';
import { afterwards, Stage } from '../../test/stage.ts';
import { complaintText, loadMods } from '../index.ts';
import { folderWith } from './folder.ts';

const modWith = (bots, more = '') =>
  `export default { title: 'Bots', parent: 'saboteur', bots: { ${bots} }, ${more} };`;

/** It only ever discards, and then says what no built-in bot would say unprompted. */
const IDLER = `(game) => ({
  move: ({ view }) => game.moves(view).find(({ type }) => type === 'discard'),
  speak: ({ view }) => game.claims(view.shared).slice(0, 1),
})`;

test("a mod's bot is offered at its game's tables and plays there, and the match does not depend on the mod", async () => {
  const MODS_DIR = folderWith({
    'idle.js': modWith(`idler: ${IDLER}`),
    'near.js': modWith(`local: ${IDLER}`, 'content: { goalDistance: 2 }'),
  });
  const served = await site({ environment: { MODS_DIR }, server: { games } });
  expect((await fetchMods(served.url)).map(({ id }) => id)).toEqual(['near']);
  const listed = (await (await fetch(`${served.url}api/games`)).json()).games.find(({ id }) => id === 'saboteur');
  expect(listed.bots).toEqual(['sharp', 'steady', 'random', 'deep', 'idler']);
  expect(readdirSync(join(served.stage.folder, 'kept-mods'))).toEqual([expect.stringMatching(/^near\./)]);
  const tab = served.open(await createTable(served.url, { name: 'Ann', game: 'saboteur' }));
  const send = async (command) => codeOf(await tab.send(command));
  const choose = (choices) => send({ type: 'choose', choices });
  const add = (bot) => send({ type: 'add-bot', bot });
  const seated = () => tab.snapshot.table.seats.map(({ bot }) => bot);

  expect((await shows(tab)).table.botKinds).toEqual(['sharp', 'steady', 'random', 'deep', 'idler']);
  expect([await add('local'), await choose({ mods: ['idle'] })]).toEqual(['no-such-bot', 'no-such-mod']);
  expect([await choose({ mods: ['near'] }), await add('local'), await add('idler')]).toEqual(['ok', 'ok', 'ok']);
  expect([await choose({ options: { rounds: 1 } }), seated()]).toEqual(['ok', [null, 'local', 'idler']]);
  expect([await choose({ mods: [] }), seated()]).toEqual(['ok', [null, 'sharp', 'idler']]);

  await served.deal([tab]);
  const game = findGame('saboteur');
  for (let turn = 0; turn < 2; turn++) {
    const { match } = await shows(tab, (snapshot) => snapshot.match.waiting.includes(0));
    await tab.move([game.makeMove(game.moves({ seat: 0, ...match }).at(-1))]);
  }
  const { match } = await shows(tab, (snapshot) => snapshot.match.waiting.includes(0));
  const deeds = match.events.filter(({ seat, type }) => seat === 2 && ['laid', 'played', 'discarded'].includes(type));
  expect(new Set(deeds.map(({ type }) => type))).toEqual(new Set(['discarded']));
  expect(match.claims).toContainEqual(expect.objectContaining({ by: 2, ...game.claims(match.shared)[0] }));
  expect(match.mods).toBeUndefined();
});

test('a stored match keeps the bot that came with its rules, whatever an edit makes of it', async () => {
  const near = (bots) => modWith(bots, 'content: { goalDistance: 2 }');
  const MODS_DIR = folderWith({ 'near.js': near(`local: ${IDLER}`) });
  const served = await site({ environment: { MODS_DIR }, server: { games } });
  const ticket = await createTable(served.url, { name: 'Ann', game: 'saboteur', mods: ['near'] });
  const before = served.open(ticket);
  await shows(before);
  for (const bot of ['local', 'local']) await before.send({ type: 'add-bot', bot });
  await served.deal([before]);
  const { match: dealt } = await shows(before, (snapshot) => snapshot.match?.waiting.includes(0));
  before.close();
  await served.server.close();
  writeFileSync(join(MODS_DIR, 'near.js'), near(''));
  await served.start();

  const [tab, game] = [served.open(ticket), findGame('saboteur')];
  const myTurn = async () => (await shows(tab, (snapshot) => snapshot.match?.waiting.includes(0))).match;
  for (let turn = 0; turn < 2; turn++)
    await tab.move([game.makeMove(game.moves({ seat: 0, ...(await myTurn()) }).at(-1))]);
  const deeds = (await myTurn()).events.slice(dealt.events.length).filter(({ seat }) => seat > 0);
  expect(deeds.filter(({ type }) => type === 'discarded')).toHaveLength(4);
});

test("in threads, a mod's bot can build on ours, and one that hangs suspends its mod alone", async () => {
  const folder = folderWith({
    'copy.js': `import { botsFor } from '@foolsgold/bots'; ${modWith('copy: (game) => botsFor(game)[1]')}`,
    'stuck.js': modWith('stuck: { move() { for (;;); } }'),
  });
  const { shelf, loaded } = await loadMods([folder], games);
  const clock = new Stage();
  const thinker = inThreads({ count: 1, mods: [...loaded.values()], clock, log: pino({ enabled: false }) });
  afterwards(() => thinker.close());
  const game = findGame('saboteur');
  const { state } = startMatch(game, seededHead(game, 3, 'threads'));
  const sight = sightOf({ ...viewOf(game, state, game.waiting(state)[0]), events: [], claims: [] });
  function ask(bot, onAsked = () => {}) {
    const brought = broughtBots(shelf, game.id).find(({ name }) => name === bot);
    const work = (mind) => (onAsked(), mind.move({ game, bot, brought, sight, seed: 'seed' }));
    return thinker.lend(game, work, { bot, brought }).catch(({ name }) => name);
  }

  let hung!: Promise<unknown>;
  await new Promise((asked) => void (hung = ask('stuck', asked)));
  expect(await ask('copy')).toEqual(await ask('steady'));
  await clock.pass(PATIENCE_MS);
  expect([await hung, await ask('stuck')]).toEqual(['BotHung', 'BotSuspended']);
  expect(await ask('copy')).toHaveProperty('type');
});

test('a mod whose bots are wrong is left out, with the cause', async () => {
  const folder = folderWith({
    'a.js': modWith(`idler: ${IDLER}`),
    'b.js': modWith(`idler: ${IDLER}`),
    'c.js': modWith(`sharp: ${IDLER}`),
    'd.js': modWith('empty: {}'),
    'e.js': modWith('maker: () => 7'),
    'f.js': `import '@foolsgold/bots'; ${modWith(`f: ${IDLER}`, 'content: { goalDistance: 2 }')}`,
  });
  const { loaded, complaints } = await loadMods([folder], games);
  expect([...loaded.keys()]).toEqual(['a']);
  expect(complaints.map(complaintText).sort()).toEqual([
    expect.stringContaining('b.js: bots.idler: clashes with the mod a'),
    expect.stringContaining('c.js: bots.sharp: saboteur has a bot "sharp"'),
    expect.stringContaining('d.js: bots.empty'),
    expect.stringContaining('maker is no bot'),
    expect.stringContaining('f.js: "@foolsgold/bots" cannot be imported here'),
  ]);
});

import { botsFor } from '@foolsgold/bots';
import { seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { HOUR, MINUTE } from '../settings/clock.ts';
import { botAct } from '../tables/bot-play.ts';
import { playing } from '../test/party.ts';
import { afterwards, Stage } from '../test/stage.ts';
import { vault } from '../test/vault.ts';
import { localMind, thisThread } from './thinker.ts';
import { PATIENCE_MS } from './thread.ts';
import { inThreads } from './threads.ts';

const BROODING = new URL('../test/brooding-worker.js', import.meta.url);

function questionAbout(game, bot = null, seed = 'seed') {
  const { state } = startMatch(game, seededHead(game, 3, 'threads', game.options.parse({})));
  return { game, bot, seed, sight: { view: viewOf(game, state, game.waiting(state)[0]), events: [], claims: [] } };
}

function modded(...names: string[]) {
  return { ...games[0], mods: names.map((id) => ({ id, kind: 'code', hash: '' })) };
}

/** Real threads, on a clock that stands still: whatever answers has not waited for a hung bot to be given up on. */
function threads(count: number, worker?: URL) {
  const stage = new Stage();
  const log = pino({}, { write: (line) => void stage.logged.push(line) });
  const thinker = inThreads({ count, mods: [], clock: stage, log, worker });
  afterwards(() => thinker.close());

  /** `answer` is the seed, or the name of the error. `asked` is when a thread has the question. */
  function ask(game, seed = 'seed', bot = null) {
    let answer!: Promise<unknown>;
    const asked = new Promise((resolve) => {
      answer = thinker
        .lend(game, (mind) => (resolve(undefined), mind.move(questionAbout(game, bot, seed))), { bot })
        .catch(({ name }) => name);
    });
    return { asked, answer };
  }

  async function hang(game, bot = null) {
    const { asked, answer } = ask(game, 'brood', bot);
    await asked;
    await stage.pass(PATIENCE_MS);
    return answer;
  }
  return { stage, thinker, ask, hang };
}

test('every bot of every game, and of a game that the threads do not know, decides as it would on the spot', async () => {
  const { thinker } = threads(1);
  for (const game of [...games, vault]) {
    for (const { name } of botsFor(game)) {
      const question = questionAbout(game, name);
      const decide = async (mind) => [await mind.move(question), await mind.speak(question)];
      expect(await thinker.lend(game, decide)).toEqual(await decide(localMind));
    }
  }
});

test('nobody gets between the questions of one who has a thread', async () => {
  const { thinker } = threads(1, BROODING);
  const order = [];
  const thrice = (seed) =>
    thinker.lend(games[0], async (mind) => {
      for (let times = 0; times < 3; times++) order.push(await mind.move(questionAbout(games[0], null, seed)));
    });
  await Promise.all(['a', 'b', 'c'].map(thrice));
  expect(order.join('')).toBe('aaabbbccc');
});

test.each([1, 2, 3])('with %i threads, many tables of a hung mod hold up no other game or mod', async (count) => {
  const { stage, ask } = threads(count, BROODING);
  const hung = Array.from({ length: 20 }, (_, table) =>
    ask(table < 10 ? modded('brood') : modded('brood', `m${table}`)),
  );
  const held = Math.max(1, count - 1);
  await Promise.all(hung.slice(0, held).map(({ asked }) => asked));
  const withData = { ...games[0], mods: [{ id: 'deck', kind: 'data', hash: '' }] };
  for (const game of [games[0], games[1], withData, modded('sound')]) expect(await ask(game).answer).toBe('seed');

  // One wait serves all its tables.
  await stage.pass(PATIENCE_MS);
  expect(await Promise.all(hung.map(({ answer }) => answer))).toEqual(
    hung.map((_, table) => (table < held ? 'BotHung' : 'BotSuspended')),
  );
  expect(stage.logged.map((line) => JSON.parse(line))).toMatchObject([{ msg: 'bots suspended', mods: ['brood'] }]);
  expect(await ask(modded('sound')).answer).toBe('seed');
});

test.each([1, 2])('with %i threads, any number of deep bots in thought hold up no other bot', async (count) => {
  const { ask } = threads(count, BROODING);
  const tables = [games[0], modded('a'), modded('b')];
  const thinking = Array.from({ length: 30 }, (_, table) => ask(tables[table % 3], 'brood', 'deep'));
  await Promise.all(thinking.slice(0, 3).map(({ asked }) => asked));
  for (const game of tables) expect(await ask(game, 'seed', 'sharp').answer).toBe('seed');
});

test("deep's thread rehearses each game once before its first question, and again when it is started anew", async () => {
  const { ask, hang } = threads(1, BROODING);
  const rehearsed = (game, bot = 'deep') => ask(game, 'rehearsed', bot).answer;
  const [first, second] = games;
  expect(await rehearsed(first, 'sharp')).toEqual([]);
  expect(await rehearsed(first)).toEqual([first.id]);
  expect(await rehearsed(second)).toEqual([first.id, second.id]);
  expect(await rehearsed(first)).toEqual([first.id, second.id]);
  await hang(first, 'deep');
  expect(await rehearsed(second)).toEqual([second.id]);
});

test('however many mods hang, the built-in games go on', async () => {
  const { ask } = threads(2, BROODING);
  const hung = ['a', 'b', 'c', 'd'].map((name) => ask(modded(name), 'brood'));
  await Promise.all([hung[0].asked, hung[1].asked]);
  expect(await ask(games[0]).answer).toBe('seed');
});

test('a mod that hung is asked again later, and later still each time', async () => {
  const { stage, ask, hang } = threads(1, BROODING);
  for (const minutes of [2, 4, 8]) {
    expect(await hang(modded('moody'))).toBe('BotHung');
    await stage.pass(minutes * MINUTE - 1);
    expect(await ask(modded('moody')).answer).toBe('BotSuspended');
    await stage.pass(1);
    expect(await ask(modded('moody')).answer).toBe('seed');
  }
});

test('a bot that hoards memory counts as hung; one that throws, or is built in, is asked again at once', async () => {
  const { ask, hang } = threads(1, BROODING);
  expect([await ask(modded('a'), 'hoard').answer, await ask(modded('a')).answer]).toEqual(['BotHung', 'BotSuspended']);
  expect([await ask(modded('b'), 'throw').answer, await ask(modded('b')).answer]).toEqual(['Error', 'seed']);
  expect([await hang(games[0]), await ask(games[0]).answer]).toEqual(['BotHung', 'seed']);
});

test('a table whose mod is suspended makes legal moves at once, and reports no more faults', async () => {
  const { thinker, hang } = threads(1, BROODING);
  const game = modded('brood');
  await hang(game);
  const lend = (_, work) => thinker.lend(game, work);
  const party = await playing({ people: 1, bots: 1, clock: 30, services: { thinker: { ...thinker, lend } } });
  const act = await botAct(party.services, party.table.state, party.match.waiting[0]);
  expect(act(party.table.state).live.log.length).toBeGreaterThan(party.log.length);
  await party.stage.pass(HOUR);
  expect([party.info.phase, party.stage.logged.filter((line) => line.includes('failed'))]).toEqual(['over', []]);
});

test('while a bot thinks its table takes requests, which neither start the thought anew nor are lost', async () => {
  const thoughts = [];
  const move = (question) => new Promise((resolve) => thoughts.push(() => resolve(localMind.move(question))));
  const party = await playing({
    game: games[0].id,
    people: 1,
    bots: 1,
    clock: 30,
    services: { thinker: { ...thisThread, lend: (_, work) => work({ ...localMind, move }) } },
  });
  await party.stage.pass(MINUTE);
  expect(await party.ask(0, { type: 'chat', text: 'Take your time.' })).toBe('ok');
  await party.stage.pass(MINUTE);
  expect([thoughts.length, party.log.length]).toEqual([1, 0]);

  thoughts[0]();
  await party.stage.pass(0);
  expect(party.log).toHaveLength(1);
  expect(party.table.state.chat).toMatchObject([{ text: 'Take your time.' }]);
});

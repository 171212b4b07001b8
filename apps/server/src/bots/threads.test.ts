import { botsFor } from '@foolsgold/bots';
import { seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { MINUTE } from '../clock.ts';
import { playing } from '../test/party.ts';
import { afterwards } from '../test/stage.ts';
import { vault } from '../test/vault.ts';
import { thisThread } from './thinker.ts';
import { inThreads } from './threads.ts';

const BROODING = new URL('../test/brooding-worker.js', import.meta.url);

function threads(...settings) {
  const thinker = inThreads(...settings);
  afterwards(() => thinker.close());
  return thinker;
}

function questionAbout(game, bot = null, seed = 'seed') {
  const { state } = startMatch(game, seededHead(game, 3, 'threads', game.options.parse({})));
  return { game, bot, seed, sight: { view: viewOf(game, state, game.waiting(state)[0]), events: [], claims: [] } };
}

test('every bot of every game, and of a game that the threads do not know, decides as it would on the spot', async () => {
  const thinker = threads(1);
  for (const game of [...games, vault]) {
    for (const { name } of botsFor(game)) {
      const question = questionAbout(game, name);
      expect(await thinker.move(question)).toEqual(await thisThread.move(question));
      expect(await thinker.speak(question)).toEqual(await thisThread.speak(question));
    }
  }
});

test('a bot that thinks for ever holds up neither this thread nor another bot', async () => {
  const thinker = threads(2, [], BROODING);
  const endless = thinker.move(questionAbout(games[0], null, 'brood'));
  expect(await Promise.race([endless, thinker.move(questionAbout(games[0]))])).toBe('seed');
});

test('a bot that thinks for ever is given up on', async () => {
  await expect(threads(1, [], BROODING, 100).move(questionAbout(games[0], null, 'brood'))).rejects.toThrow(/abort/i);
});

test('while a bot thinks its table takes requests, which neither start the thought anew nor are lost', async () => {
  const thoughts = [];
  const move = (question) => new Promise((resolve) => thoughts.push(() => resolve(thisThread.move(question))));
  const party = await playing({
    game: games[0].id,
    people: 1,
    bots: 1,
    clock: 30,
    services: { thinker: { ...thisThread, move } },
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

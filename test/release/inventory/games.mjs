import { register } from 'node:module';
import { factsIn, jsonSchemaOf } from './server.mjs';

/** By folder of the rules, every refusal's code and facts. Call it before anything else has loaded the rules. */
export async function watchRefusals(checkout) {
  const refusals = {};
  globalThis.noteReasons = (reasons, stack) => {
    const [, folder] = /\/([\w-]+)\/(?:refusals|match)\.js/.exec(stack) ?? [];
    if (folder === undefined) return;
    for (const [code, sentence] of Object.entries(reasons)) (refusals[folder] ??= {})[code] = factsIn(sentence);
  };
  register('./refuser-hook.mjs', import.meta.url);
  await checkout.import('@foolsgold/rules/games');
  return refusals;
}

/** Each version of each game: how many can play, its options with their defaults, and its bots. */
export async function gamesOf(checkout) {
  const { games } = await checkout.import('@foolsgold/rules/games');
  const { botsFor } = await checkout.import('@foolsgold/bots');
  const entries = games.map((game) => [
    `${game.id} ${game.version}`,
    {
      players: { minimum: game.players.min, maximum: game.players.max },
      options: jsonSchemaOf(game.options, 'input'),
      bots: botsFor(game).map(({ name }) => name),
    },
  ]);
  return Object.fromEntries(entries);
}

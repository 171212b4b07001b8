import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { tap } from '../wire/tap.mjs';
import { play, steadyServer } from './play.mjs';

/** The checkout's client with the libraries that it had, as a page that is still open has them. */
async function bundleClient(checkout, outfile) {
  const contents = "export * from '@foolsgold/protocol/api'; export * from '@foolsgold/protocol/client';";
  const js =
    "// A release's client, bundled with Colyseus's SDK and schema, msgpackr and ws, all under the MIT licence.";
  const stdin = { contents, resolveDir: checkout.path('apps/cli') };
  await build({ stdin, outfile, bundle: true, minify: true, platform: 'node', format: 'cjs', banner: { js } });
}

/** Records the checkout's own client and server at play. */
export async function recordWire(checkout, out, scratch) {
  const { readSettings, startServer } = await checkout.import('@foolsgold/server');
  const { seededChance } = await checkout.import('@foolsgold/rules');
  const game = (await checkout.import('@foolsgold/rules/games')).findGame('saboteur');
  const client = {
    ...(await checkout.import('@foolsgold/protocol/api')),
    ...(await checkout.import('@foolsgold/protocol/client')),
  };
  const chance = seededChance('wire');
  function moveFor({ you: { seat }, match: { shared, own } }) {
    const moves = game.moves({ seat, shared, own }).map((move) => game.makeMove(move));
    return moves.find((move) => move.startsWith('map')) ?? chance.pick(moves);
  }

  const environment = {
    HOST: '127.0.0.1',
    PORT: '0',
    DATA_DIR: scratch,
    LOG_LEVEL: 'error',
    MESSAGES_PER_SECOND: '1000',
  };
  const server = await startServer({ settings: readSettings(environment), ...steadyServer(randomBytes) });
  const wiretap = await tap(server.url);
  const seen = await play(client, wiretap.url, moveFor);
  wiretap.close();
  await server.close();

  mkdirSync(out);
  writeFileSync(
    join(out, 'transcript.jsonl'),
    wiretap.transcript.map((entry) => `${JSON.stringify(entry)}\n`).join(''),
  );
  writeFileSync(join(out, 'seen.json'), `${JSON.stringify(seen)}\n`);
  copyFileSync(new URL('play.mjs', import.meta.url), join(out, 'play.mjs'));
  await bundleClient(checkout, join(out, 'client.cjs'));
}

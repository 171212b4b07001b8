// Prints the inventory of a built checkout, as JSON: node take.mjs CHECKOUT
// It loads that checkout's own code and asks it, so the same script serves a release and today's code.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Checkout } from '../checkout.mjs';
import { commandsOf, jsonOutputsOf, loadProgram } from './commands.mjs';
import { gamesOf, watchRefusals } from './games.mjs';
import { messagesOf, watchServer } from './server.mjs';
import { settingsOf } from './settings.mjs';

const checkout = new Checkout(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), 'foolsgold-inventory-'));
try {
  const refusals = await watchRefusals(checkout);
  const server = await watchServer(checkout, folder);
  const program = await loadProgram(checkout);
  const inventory = {
    commands: commandsOf(program),
    json: await jsonOutputsOf(program, { url: server.url, folder }),
    settings: await settingsOf(checkout),
    routes: server.routes,
    ...(await messagesOf(checkout)),
    metrics: await server.metrics(),
    failures: await server.failures(),
    refusals,
    games: await gamesOf(checkout),
  };
  await server.close();
  console.log(JSON.stringify(inventory));
} finally {
  rmSync(folder, { recursive: true, force: true });
}

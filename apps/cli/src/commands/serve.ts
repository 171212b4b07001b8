import { InputError } from '@foolsgold/rules';
import { missingFlags } from '@foolsgold/server/flags';
import { Command } from 'commander';
import { greeting } from '../greeting.ts';
import { onParentGone, restartWith, STOP_SIGNALS } from '../restart.ts';

/** How long a shutdown may take. Every acknowledged move is on disk long before that. */
const SHUTDOWN_MS = 10_000;

async function serve(): Promise<void> {
  const missing = missingFlags([...process.execArgv, ...(process.env.NODE_OPTIONS?.split(' ') ?? [])]);
  if (missing.length > 0) return restartWith(missing);
  let stop = (): void => process.exit(1);
  onParentGone(() => stop());
  // Loaded here, so that the other commands start without Express, Colyseus and SQLite.
  const { createLog, readSettings, StartError, startServer } = await import('@foolsgold/server');
  try {
    const settings = readSettings(process.env);
    const log = createLog(settings);
    const server = await startServer({ settings, log });
    stop = (): void => {
      setTimeout(() => process.exit(1), SHUTDOWN_MS);
      void server.close().then(() => process.exit(0));
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
    const addresses = { url: server.url, network: server.network, publicUrl: settings.PUBLIC_URL };
    if (process.stdout.isTTY) console.log(greeting(addresses));
    else log.info(addresses, 'listening');
  } catch (error) {
    throw error instanceof StartError ? new InputError([], error.message) : error;
  }
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('host tables and serve the page')
    .addHelpText(
      'after',
      '\nSettings come from the environment: PORT (2567), HOST, DATA_DIR, PUBLIC_URL, LOG_LEVEL,\nDATABASE_URL, REDIS_URL and those in docs/operators/settings.md.',
    )
    .action(serve);
}

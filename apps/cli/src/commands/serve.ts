import { networkInterfaces } from 'node:os';
import { InputError } from '@foolsgold/rules';
import type { RunningServer, Settings } from '@foolsgold/server';
import { Command } from 'commander';

/** How long a shutdown may take. Every acknowledged move is on disk long before that. */
const SHUTDOWN_MS = 10_000;

function networkUrls({ isEverywhere, port }: RunningServer): string[] {
  const addresses = isEverywhere ? Object.values(networkInterfaces()).flatMap((list) => list ?? []) : [];
  return addresses
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => `http://${address}:${port}/`);
}

function greeting(server: RunningServer, { PUBLIC_URL }: Settings): string {
  const nearby = networkUrls(server).map((url) => `  On your network:  ${url}`);
  return [
    "Fool's Gold is running.",
    `  On this machine:  ${server.url}`,
    ...nearby,
    ...(PUBLIC_URL ? [`  From anywhere:    ${PUBLIC_URL}`] : []),
    ...(nearby.length > 0 && !PUBLIC_URL
      ? ["To invite phones, open the network address yourself: a table's link copies yours."]
      : []),
    'Ctrl+C stops it. Tables are kept.',
  ].join('\n');
}

async function serve(): Promise<void> {
  // Loaded here, so that the other commands start without Express, Colyseus and SQLite.
  const { createLog, readSettings, StartError, startServer } = await import('@foolsgold/server');
  try {
    const settings = readSettings(process.env);
    const log = createLog(settings);
    const server = await startServer({ settings, log });
    const stop = (): void => {
      setTimeout(() => process.exit(1), SHUTDOWN_MS);
      void server.close().then(() => process.exit(0));
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
    if (process.stdout.isTTY) console.log(greeting(server, settings));
    else log.info({ url: server.url, network: networkUrls(server), publicUrl: settings.PUBLIC_URL }, 'listening');
  } catch (error) {
    throw error instanceof StartError ? new InputError([], error.message) : error;
  }
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('host tables and serve the page')
    .addHelpText(
      'after',
      '\nSettings come from the environment: PORT (2567), HOST, DATA_DIR, PUBLIC_URL, LOG_LEVEL\nand those in docs/hosting.md.',
    )
    .action(serve);
}

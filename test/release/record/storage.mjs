import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { postgresProgram, PostgresServer } from '../../../bench/src/daemons.ts';
import { Served } from '../../soak/served.ts';
import { fillBrowser } from './browser.mjs';
import { scenarioFile } from './scenarios.mjs';
import { fillTables } from './tables.mjs';

/** Nothing expires for as long as the settings allow, and nobody is slowed down or stood in for. */
const SETTINGS = {
  LOBBY_DAYS: '3650',
  TABLE_DAYS: '3650',
  MATCH_DAYS: '3650',
  AWAY_SECONDS: '86400',
  MESSAGES_PER_SECOND: '1000',
};

const writeJson = (file, json) => writeFileSync(file, `${JSON.stringify(json)}\n`);

/** Has the checkout's own command, client and page write one sample of each stored format. */
export async function recordStorage(checkout, out) {
  const main = checkout.path('apps/cli/dist/main.js');
  const MODS_DIR = join(out, 'mods');
  cpSync(checkout.path('examples/mods'), MODS_DIR, { recursive: true });
  writeFileSync(join(out, 'scenarios.json'), await scenarioFile(checkout));

  /** `keep` copies what it wants of a filled server's storage, and may stop it. */
  async function record(name, storage, keep) {
    const folder = join(out, name);
    const server = new Served([process.execPath, main]);
    const backUp = () => {
      const env = { DATA_DIR: server.folder, ...storage };
      execFileSync(process.execPath, [main, 'backup', join(folder, 'backup.sqlite')], { env });
    };
    mkdirSync(folder);
    try {
      await server.start({ ...SETTINGS, ...storage, MODS_DIR });
      const tables = await fillTables(checkout, server.url, MODS_DIR);
      for (const [table, { finished }] of Object.entries(tables)) {
        if (!finished) continue;
        mkdirSync(join(folder, 'matches'), { recursive: true });
        for (const part of ['export', 'receipt']) {
          writeJson(join(folder, 'matches', `${table}.${part}.json`), finished[part]);
          delete finished[part];
        }
      }
      writeJson(join(folder, 'tables.json'), tables);
      await keep({ server, folder, backUp });
    } finally {
      await server.discard();
    }
  }

  async function sqlite({ server, folder, backUp }) {
    writeJson(join(out, 'browser.json'), await fillBrowser(server.url));
    backUp();
    copyFileSync(join(server.folder, 'server.json'), join(folder, 'server.json'));
    await server.stop('SIGTERM');
    // With the write-ahead log, if it has left one.
    cpSync(server.folder, join(folder, 'data'), { recursive: true });
  }

  await record('sqlite', {}, sqlite);

  const postgres = new PostgresServer();
  try {
    await postgres.start();
    const DATABASE_URL = await postgres.newDatabase();
    await record('postgres', { DATABASE_URL }, async ({ server, folder, backUp }) => {
      backUp();
      await server.stop('SIGTERM');
      execFileSync(postgresProgram('pg_dump'), ['--no-owner', '--file', join(folder, 'dump.sql'), DATABASE_URL]);
    });
  } finally {
    await postgres.discard();
  }
}

import { cpSync } from 'node:fs';
import { expect } from '@jest/globals';
import { codeOf } from '../../apps/server/src/test/party.ts';
import { shows, Site } from '../../apps/server/src/test/site.ts';
import { fetchMatch } from '../../packages/protocol/src/client/api.ts';
import { frozen, frozenJson } from './releases.ts';

/** The database that a release's server had when it wrote a set of samples. */
export type Source = 'sqlite' | 'postgres';

/** A server with a release's mods, which opens its store as the real one does. Its clock is years before any expiry. */
export function serverFor(release: string, settings: Record<string, string> = {}): Site {
  return new Site({
    environment: { MODS_DIR: frozen(release, 'stored/mods'), ...settings },
    server: { db: undefined },
  });
}

export function onDataOf(release: string, settings?: Record<string, string>): Promise<Site> {
  const site = serverFor(release, settings);
  cpSync(frozen(release, 'stored/sqlite/data'), site.stage.folder, { recursive: true });
  return site.start();
}

/**
 * Expects that each person is shown all that the release last showed them, that each finished match is exported as it
 * was, and that each running match takes its next move.
 */
export async function expectTables(site: Site, release: string, source: Source): Promise<void> {
  const tables = Object.entries(frozenJson(release, 'stored', source, 'tables.json'));
  expect(tables).not.toEqual([]);
  for (const [name, { tickets, snapshots, moves, finished }] of tables) {
    const tabs = tickets.map((ticket) => site.open(ticket));
    await Promise.all(tabs.map((tab) => opens(tab, name)));
    // An answer comes after every update before it, and an empty line changes nothing.
    await Promise.all(tabs.map((tab) => tab.send({ type: 'chat', text: '' })));
    expect({ [name]: tabs.map(({ snapshot }) => snapshot) }).toMatchObject({ [name]: snapshots });

    if (finished) {
      const exported = frozenJson(release, 'stored', source, `matches/${name}.export.json`);
      expect(await fetchMatch(site.url, finished.id)).toMatchObject(exported);
    }
    if (snapshots[0].table.phase === 'playing') {
      const mover = moves.findIndex((move) => move !== null);
      await tabs[mover].send({ type: 'pause', paused: false });
      expect([name, codeOf(await tabs[mover].move([moves[mover]]))]).toEqual([name, 'ok']);
    }
    for (const tab of tabs) tab.close();
  }
}

/** A client knocks for ever at a table that is kept shut, so this fails instead. */
export function opens(tab, name: string): Promise<unknown> {
  const shut = new Promise((_, reject) =>
    tab.subscribe(() => {
      if (tab.holdup || tab.status === 'gone') reject(new Error(`${name}: ${tab.holdup?.message ?? 'It is gone.'}`));
    }),
  );
  return Promise.race([shows(tab), shut]);
}

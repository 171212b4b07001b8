import { expect, test } from '@jest/globals';
import { shows } from '../../apps/server/src/test/site.ts';
import type { Ticket } from '../../packages/protocol/src/client/index.ts';
import { Agent } from '../people/agent.ts';
import { ListWatcher } from '../people/finding/list-watcher.ts';
import { open, startCluster } from './cluster.ts';

test('people who ask different processes at once meet, and watchers behind nginx see their tables', async () => {
  const { servers, front } = await startCluster();
  const urls = [front.replace(/\/?$/, '/'), ...servers.map(({ url }) => url)];
  const watchers = await Promise.all(urls.map((url) => ListWatcher.open(url)));
  const games = ['dark-cave', 'saboteur', 'saboteur-2', 'caverns'];
  const seek = (url: string, game: string): Promise<Ticket> =>
    new Agent(url).ok('POST', 'seats', { name: 'Ann', game });
  const pairs: Ticket[][] = [];
  for (const game of games) pairs.push(await Promise.all(servers.map(({ url }) => seek(url, game))));
  expect(pairs.map(([first]) => first.code)).toEqual(pairs.map(([, second]) => second.code));

  // Either of the two may have opened the table.
  const tabs = pairs[0].map((ticket) => open(front, ticket));
  await Promise.all(tabs.map((tab) => shows(tab, ({ table }) => table.seats.every(({ present }) => present))));
  const host = tabs.find(({ snapshot }) => snapshot!.you.id === snapshot!.table.host)!;
  expect(await host.send({ type: 'choose', choices: { listed: false } })).toEqual({ ok: true });
  const stillListed = games.slice(1).map((game) => `${game} 2`);
  for (const watcher of watchers) {
    const shown = () => watcher.tables.map(({ game, seats, free }) => `${game} ${seats - free}`);
    await watcher.until(() => shown().join() === stillListed.join());
  }
});

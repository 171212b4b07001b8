import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createTable } from '@foolsgold/protocol/api';
import { connect } from '@foolsgold/protocol/client';
import { at } from '@foolsgold/rules';
import { gradually } from '../contender.ts';
import { ours, shown } from '../contenders/ours.ts';
import { medians, progress } from '../figures.ts';
import { type Host, hosting } from '../host.ts';
import { Crowd, type Measured, paced } from '../play.ts';
import type { Recording } from '../recordings.ts';

const PACE_MS = 3000;
const WARM_UP_MOVES = 15;
const CHANGE_MS = 500;
/** The lobby at the head of the list goes through this many states, so that no two readings in a row are alike. */
const HOST_NAMES = 1000;

interface Watcher {
  readonly response: IncomingMessage;
  /** How many pages it has been sent since the first. */
  updates: number;
}

async function watch(url: string): Promise<Watcher> {
  const [response] = (await once(get(`${url}api/listing`, { agent: false }), 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`A watcher was answered with ${response.statusCode}.`);
  await once(response, 'data');
  const watcher = { response, updates: 0 };
  response.on('data', (chunk: Buffer) => (watcher.updates += chunk.includes('data: ') ? 1 : 0));
  return watcher;
}

/** Keeps the list's first page changing, which is the worst case. Returns what stops it. */
async function keepChanging(url: string): Promise<() => void> {
  const tab = connect({ url, ticket: await createTable(url, { name: 'Host', game: 'dark-cave', listed: true }) });
  await shown(tab);
  let changes = 0;
  const timer = setInterval(() => void tab.send({ type: 'rename', name: `Host ${changes++ % HOST_NAMES}` }), CHANGE_MS);
  return () => {
    clearInterval(timer);
    tab.close();
  };
}

async function countListed(url: string): Promise<number> {
  let count = 0;
  for (let after: string | null = ''; after !== null;) {
    const response = await fetch(`${url}api/tables?limit=100${after && `&after=${after}`}`);
    const page = (await response.json()) as { tables: unknown[]; next: string | null };
    count += page.tables.length;
    after = page.next;
  }
  return count;
}

function percentOfCore({ cpuMicrosPerMove, movesPerSecond }: Measured): number {
  return (cpuMicrosPerMove * movesPerSecond) / 10_000;
}

async function whileWatched(host: Host, count: number, play: () => Promise<Measured>) {
  const before = await host.usage();
  const watchers = await gradually(count, () => watch(host.url));
  const arrivalCpuMicros = ((await host.usage()).cpuMicros - before.cpuMicros) / count;
  for (const watcher of watchers) watcher.updates = 0;
  const measured = await play();
  const updates = Math.min(...watchers.map((watcher) => watcher.updates));
  if (updates === 0 || watchers.some(({ response }) => response.destroyed)) throw new Error('A watcher was let down.');
  for (const { response } of watchers) response.destroy();
  return { measured, arrivalCpuMicros, secondsPerUpdate: measured.moves / measured.movesPerSecond / updates };
}

/** The server's CPU for listed tables in play, with people watching the list against with none, in turns. */
export function watching(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const [tables, watchers, pairs, moves] = isQuick ? [200, 100, 3, 2] : [2000, 1000, 5, 4];
  const needed = WARM_UP_MOVES + moves * (1 + 2 * pairs);
  if (recordings.some((game) => game.moves.length < needed)) throw new Error(`A game has fewer than ${needed} moves.`);
  return hosting(ours, async (host) => {
    progress(`${tables} listed tables`);
    const sittings = await ours.seat(host.url, tables, recordings);
    await gradually(tables, (index) =>
      at(at(sittings, index).tabs, 0).send({ type: 'choose', choices: { listed: true } }),
    );
    const listed = await countListed(host.url);
    if (listed !== tables) throw new Error(`The list has ${listed} tables.`);
    const stopChanging = await keepChanging(host.url);
    const crowd = new Crowd(host, sittings);
    const play = (): Promise<Measured> => crowd.play(paced(moves, PACE_MS));
    try {
      await crowd.play({ upTo: () => WARM_UP_MOVES });
      await whileWatched(host, watchers, play);
      const runs = [];
      for (let pair = 0; pair < pairs; pair++) {
        progress(`Pair ${pair + 1} of ${pairs}`);
        // Each goes first in turn, so that whatever drifts over a game favours neither.
        const first = pair % 2 === 0 ? await play() : undefined;
        const { measured, ...ofWatchers } = await whileWatched(host, watchers, play);
        const alone = first ?? (await play());
        if (alone.moves !== measured.moves) throw new Error('A game has ended too soon.');
        runs.push({
          cpuRatio: measured.cpuMicrosPerMove / alone.cpuMicrosPerMove,
          alonePercent: percentOfCore(alone),
          watchedPercent: percentOfCore(measured),
          aloneP99Ms: alone.p99Ms,
          watchedP99Ms: measured.p99Ms,
          ...ofWatchers,
        });
      }
      return { tables, watchers, runs, ...medians(runs) };
    } finally {
      stopChanging();
      crowd.leave();
    }
  });
}

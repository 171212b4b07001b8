import { randomBytes } from 'node:crypto';
import { at } from '@foolsgold/rules';
import { openDatabase } from '@foolsgold/server';
import pg from 'pg';
import { ours } from '../contenders/ours.ts';
import { percentile, progress } from '../figures.ts';
import { type Host, hosting } from '../host.ts';
import { MATCHES_A_PLAYER, stock, type Stocked, TABLES_A_PLAYER } from '../stock.ts';

const SMALL = 1000;
/** None makes a request twice, so that the larger database is not measured on a few hot pages. */
const ASKERS = 600;
const WARM_UP = 200;

/** Each request, how many things its answer must hold, and how many it does. */
const REQUESTS: Record<string, { path(id: string): string; count: number; countIn(body: never): number }> = {
  'a page of history': {
    path: (id) => `players/${id}/matches`,
    count: MATCHES_A_PLAYER,
    countIn: ({ matches }: { matches: [] }) => matches.length,
  },
  'my tables': {
    path: () => 'me/tables',
    count: TABLES_A_PLAYER,
    countIn: ({ tables }: { tables: [] }) => tables.length,
  },
  statistics: {
    path: (id) => `players/${id}/statistics`,
    count: MATCHES_A_PLAYER,
    countIn: ({ played }: { played: number }) => played,
  },
};

interface Site extends Host {
  readonly askers: readonly Stocked[];
}

/** With `BENCH_POSTGRES`, `work` gets a database of its own on that server, which is dropped afterwards. */
async function withDatabase<Result>(work: (url: string | undefined) => Promise<Result>): Promise<Result> {
  const server = process.env.BENCH_POSTGRES;
  if (!server) return work(undefined);
  const name = `foolsgold_bench_${randomBytes(4).toString('hex')}`;
  const client = new pg.Client(server);
  await client.connect();
  try {
    await client.query(`create database ${name}`);
    return await work(Object.assign(new URL(server), { pathname: name }).href);
  } finally {
    await client.query(`drop database if exists ${name} with (force)`).finally(() => client.end());
  }
}

function withSite<Result>(players: number, work: (site: Site) => Promise<Result>): Promise<Result> {
  let askers: Stocked[] = [];
  progress(`Filling a database with ${players} players`);
  return withDatabase((DATABASE_URL) =>
    hosting(
      ours,
      (host) => work({ ...host, askers }),
      async (DATA_DIR) => {
        const db = await openDatabase({ DATA_DIR, DATABASE_URL }, 'server');
        askers = await stock(db, players, ASKERS).finally(() => db.close());
        return { BENCH_STOCKED_URL: DATABASE_URL ?? '' };
      },
    ),
  );
}

async function timeOf({ url, askers }: Site, asker: number, request: (typeof REQUESTS)[string]): Promise<number> {
  const { id, token } = at(askers, asker);
  const began = performance.now();
  const response = await fetch(`${url}api/${request.path(id)}`, { headers: { authorization: `Bearer ${token}` } });
  const text = await response.text();
  const took = performance.now() - began;
  if (response.ok && request.countIn(JSON.parse(text) as never) === request.count) return took;
  throw new Error(`api/${request.path(id)} gave a wrong answer: ${text.slice(0, 200)}`);
}

/** The two servers take turns, so that whatever else slows the machine slows both. */
async function compare(small: Site, large: Site, request: (typeof REQUESTS)[string]): Promise<object> {
  const times: [number[], number[]] = [[], []];
  const cpu = (): Promise<number[]> => Promise.all([small, large].map(async (site) => (await site.usage()).cpuMicros));
  let before: number[] = [];
  for (let asker = 0; asker < ASKERS; asker++) {
    if (asker === WARM_UP) before = await cpu();
    for (const which of asker % 2 === 0 ? [0, 1] : [1, 0])
      at(times, which).push(await timeOf(at([small, large], which), asker, request));
  }
  const used = (await cpu()).map((micros, which) => micros - at(before, which));
  const figure = (which: number, percent: number): number => percentile(at(times, which).slice(WARM_UP), percent);
  const [smallMs, largeMs] = [figure(0, 50), figure(1, 50)];
  return {
    smallMs,
    largeMs,
    ratio: largeMs / smallMs,
    p95Ratio: figure(1, 95) / figure(0, 95),
    cpuRatio: at(used, 1) / at(used, 0),
  };
}

/** What a player's lists cost on a large server, against one with a hundredth of its players and matches. */
export function history(isQuick: boolean): Promise<object> {
  const players = isQuick ? 10_000 : 100_000;
  return withSite(players, (large) =>
    withSite(SMALL, async (small) => {
      const requests: Record<string, object> = {};
      for (const [name, request] of Object.entries(REQUESTS)) requests[name] = await compare(small, large, request);
      return { database: process.env.BENCH_POSTGRES ? 'PostgreSQL' : 'SQLite', players, requests };
    }),
  );
}

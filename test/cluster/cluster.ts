import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll } from '@jest/globals';
import { codeOf } from '../../apps/server/src/test/party.ts';
import { shows } from '../../apps/server/src/test/site.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import { createTable, enterTable } from '../../packages/protocol/src/client/api.ts';
import { connect, type Connection, type Ticket } from '../../packages/protocol/src/client/index.ts';
import { darkCave } from '../../packages/rules/src/games/dark-cave/index.ts';
import { COMPILED_ONCE } from '../bundled.ts';
import { Nginx } from '../soak/proxy-nginx.ts';
import { MAIN, Served } from '../soak/served.ts';
import { PostgresServer, RedisServer } from '../../bench/src/daemons.ts';

export const postgres = new PostgresServer();
export const redis = new RedisServer();
beforeAll(() => Promise.all([postgres.start(), redis.start()]));
afterAll(() => Promise.all([postgres.discard(), redis.discard()]));

export function newServer(): Served {
  const served = new Served();
  afterwards(() => served.discard());
  return served;
}

/** Two servers on one Redis and an empty database, behind nginx. */
export async function startCluster(editProxy?: (site: string) => string) {
  // No stand-in may move, or an audit could not tell its moves from doubled ones.
  const settings = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url, AWAY_SECONDS: '3600' };
  const servers = [newServer(), newServer()];
  await Promise.all(servers.map((server) => server.start(settings)));
  const nginx = new Nginx();
  afterwards(() => nginx.discard());
  return {
    settings,
    servers,
    front: await nginx.startCluster(
      servers.map(({ url }) => url),
      editProxy,
    ),
  };
}

export function foolsgold(words: string[], env: Record<string, string> = {}) {
  return new Promise<{ status: number; text: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [MAIN, ...words],
      { env: { ...COMPILED_ONCE, ...env } },
      (error, out, errors) => resolve({ status: Number(error?.code ?? 0), text: out + errors }),
    );
    afterwards(() => child.kill('SIGKILL'));
  });
}

export async function until(isSo: () => Promise<unknown>): Promise<void> {
  while (!(await isSo())) await sleep(50);
}

/** What `/readyz` says: `ready`, or the code of its failure. */
export async function readiness({ url }: Served): Promise<string> {
  return ((await (await fetch(`${url}readyz`)).json()) as { code?: string }).code ?? 'ready';
}

export async function metric({ url }: Served, name: string): Promise<number> {
  const text = await (await fetch(`${url}metrics`)).text();
  return Number(
    text
      .split('\n')
      .find((line) => line.startsWith(`foolsgold_${name} `))
      ?.split(' ')[1] ?? 0,
  );
}

export function open(url: string, ticket: Ticket): Connection {
  const tab = connect({ url, ticket });
  afterwards(() => tab.close());
  return tab;
}

/** A dealt game for two. The table is first asked for at `home`, and each player connects to their own address. */
export async function dealt(home: string, urls = [home, home]) {
  const host = await createTable(home, { name: 'Ann', game: 'dark-cave' });
  const tickets = [host, await enterTable(home, host.code, { name: 'Bob' })];
  const tabs = tickets.map((ticket, seat) => open(urls[seat], ticket));
  await Promise.all(tabs.map((tab) => shows(tab)));
  await tabs[0].send({ type: 'start' });
  await Promise.all(tabs.map((tab) => shows(tab, ({ match }) => match)));
  return { code: host.code, tickets, tabs };
}

export function legalMoves({ snapshot }: Connection): string[] {
  const { match, you } = snapshot!;
  return darkCave
    .moves({ seat: you.seat, shared: match!.shared, own: match!.own })
    .map((move) => darkCave.makeMove(move));
}

export function mover(tabs: readonly Connection[]): Connection {
  return tabs[tabs[0].snapshot!.match!.waiting[0]];
}

/** Plays a turn of whoever is next, and waits until the other has seen it. Returns the answer's code. */
export async function playTurn(tabs: readonly Connection[]): Promise<string> {
  const tab = mover(tabs);
  const { seat } = tab.snapshot!.you;
  const discard = legalMoves(tab).find((move) => move.startsWith('discard'))!;
  const code = codeOf(await tab.move([discard, 'end']));
  if (code === 'ok') await Promise.all(tabs.map((each) => shows(each, ({ match }) => match!.waiting[0] !== seat)));
  return code;
}

import { randomBytes } from 'node:crypto';
import type { Snapshot } from '@foolsgold/protocol';
import { createTable, enterTable } from '@foolsgold/protocol/api';
import { connect, type Connection, type Keeper, type Ticket } from '@foolsgold/protocol/client';
import { at, commitmentOf, type Game } from '@foolsgold/rules';
import { COLLECTOR_FLAGS } from '@foolsgold/server/flags';
import { bySeat, type Contender, Echo, gradually, type Sitting } from '../contender.ts';
import { ENTROPY, headOf, type Recording, SEATS } from '../recordings.ts';

const SEED_BYTES = 32;
/** A client rejoins for ever, so a server that turns it away would hang the run. */
const PATIENCE_MS = 60_000;
/** All of the load comes from one address. */
export const LIMITS: Readonly<Record<string, string>> = {
  REQUESTS_PER_MINUTE: '100000000',
  TABLES_PER_HOUR: '100000000',
};

export interface OurSitting extends Sitting {
  readonly tickets: readonly Ticket[];
  readonly tabs: readonly Connection[];
}

export function shown(tab: Connection, isSo: (snapshot: Snapshot) => boolean = () => true): Promise<Snapshot> {
  return new Promise((resolve, reject) => {
    const watchdog = setTimeout(() => reject(new Error(`A client waited in vain, and is ${tab.status}.`)), PATIENCE_MS);
    const look = (): void => {
      if (!tab.snapshot || !isSo(tab.snapshot)) return;
      stop();
      clearTimeout(watchdog);
      resolve(tab.snapshot);
    };
    const stop = tab.subscribe(look);
    look();
  });
}

/** A browser that has already chosen its random input for each recorded deal. */
function keeperOf(commitments: readonly string[], seat: number): Keeper {
  const stubs = JSON.stringify(commitments.map((commitment) => ({ commitment, person: seat + 1, entropy: ENTROPY })));
  return { getItem: () => stubs, setItem() {}, removeItem() {} };
}

async function ticketsFor(url: string): Promise<Ticket[]> {
  const host = await createTable(url, { name: 'Seat 0', game: 'dark-cave' });
  const tickets = [host];
  while (tickets.length < SEATS) tickets.push(await enterTable(url, host.code, { name: `Seat ${tickets.length}` }));
  return tickets;
}

async function deal(tabs: readonly Connection[], tickets: Ticket[], recording: Recording): Promise<OurSitting> {
  const host = at(tabs, 0);
  await host.send({ type: 'start' });
  await Promise.all(tabs.map((tab) => shown(tab, ({ match }) => match !== null)));
  const echo = new Echo();
  for (const [seat, tab] of tabs.entries()) tab.subscribe(() => echo.hear(seat));
  return {
    recording,
    tickets,
    tabs,
    async play(seat, text) {
      const everyone = echo.next();
      const answer = await at(tabs, seat).move([text]);
      if (!answer.ok) throw new Error(`"${seat} ${text}" was refused: ${answer.message}`);
      await everyone;
    },
    outcome: () => host.snapshot?.match?.result?.outcome,
    close: () => tabs.forEach((tab) => tab.close()),
  };
}

/** The address of the server that one seat of one table connects to. */
export type Route = (table: number, seat: number) => string;

export async function seatOurs(route: Route, tables: number, recordings: readonly Recording[]): Promise<OurSitting[]> {
  const commitments = recordings.map(({ head }) => commitmentOf(head.seed));
  const keepers = bySeat((seat) => keeperOf(commitments, seat));
  // Every table is made before any deals, since a deal draws a seed too.
  const parties = await gradually(tables, (table) => ticketsFor(route(table, 0)));
  return gradually(tables, async (table) => {
    const tickets = at(parties, table);
    const tabs = tickets.map((ticket, seat) => connect({ url: route(table, seat), ticket, keeper: keepers[seat] }));
    const snapshots = await Promise.all(tabs.map((tab) => shown(tab)));
    return deal(tabs, tickets, at(recordings, commitments.indexOf(at(snapshots, 0).table.commitment)));
  });
}

export async function serveOurs(
  folder: string,
  environment: Record<string, string>,
  games?: readonly Game[],
): Promise<string> {
  const { readSettings, startServer } = await import('@foolsgold/server');
  const settings = readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: folder, ...environment });
  let drawn = 0;
  const random = (bytes: number): Buffer =>
    bytes === SEED_BYTES ? Buffer.from(headOf(drawn++).seed, 'hex') : randomBytes(bytes);
  return (await startServer({ settings, random, games })).url;
}

/** The server with the flags that `foolsgold serve` gives it, on SQLite with every commit flushed. Only its seeds are the recorded ones. */
export const ours: Contender<OurSitting> = {
  name: 'ours',
  flags: COLLECTOR_FLAGS,
  serve: (folder) => serveOurs(folder, { ...LIMITS, DATABASE_URL: process.env.BENCH_STOCKED_URL ?? '' }),

  seat: (url, tables, recordings) => seatOurs(() => url, tables, recordings),
};

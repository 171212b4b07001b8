import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, enterTable } from '@foolsgold/protocol/api';
import { connect, type Ticket } from '@foolsgold/protocol/client';
import { openDatabase, readSettings, startServer } from '@foolsgold/server';
import { ours, shown } from '../contenders/ours.ts';
import { progress } from '../figures.ts';
import { hosting } from '../host.ts';

const HOUR = 3_600_000;
const TURN_HOURS = 336;
/** A server compiles and collects for a while after its start. */
const SETTLE_MS = 30_000;
/** Long enough to include one of the server's notes of its uptime. */
const WATCH_MS = 330_000;
/** For the codes of the copies: letters of the alphabet that real codes have. */
const DIGITS = 'BCDFGHJKMN';

/** A slow table of five that has been dealt, with everybody gone. Returns the host's ticket. */
async function dealOne(environment: Record<string, string>): Promise<Ticket> {
  const server = await startServer({ settings: readSettings(environment) });
  const host = await createTable(server.url, { name: 'Seat 0', game: 'dark-cave', turnHours: TURN_HOURS });
  for (let seat = 1; seat < 5; seat++) await enterTable(server.url, host.code, { name: `Seat ${seat}` });
  const tab = connect({ url: server.url, ticket: host });
  await shown(tab);
  await tab.send({ type: 'start' });
  tab.close();
  await server.close();
  return host;
}

/** Copies the database's one table with all its rows. The copies are due at times spread over ten days, from tomorrow. */
async function multiply(environment: Record<string, string>, count: number): Promise<void> {
  const db = await openDatabase(readSettings(environment), 'server');
  const { code, match_id } = await db.selectFrom('tables').select(['code', 'match_id']).executeTakeFirstOrThrow();
  const letters = [1e5, 1e4, 1e3, 100, 10, 1]
    .map((unit) => `substr('${DIGITS}', n / ${unit} % 10 + 1, 1)`)
    .join(' || ');
  const id = "printf('%032d', n)";
  const changed: Record<string, string> = {
    code: letters,
    id,
    match_id: id,
    record: `replace(replace(record, '"${code}"', '"' || ${letters} || '"'), '${match_id}', ${id})`,
    due_at: `${Date.now() + 24 * HOUR} + n * ${Math.floor((240 * HOUR) / count)}`,
  };
  for (const table of ['matches', 'tables', 'places', 'tickets', 'match_seats'] as const) {
    const columns = Object.keys(await db.selectFrom(table).selectAll().executeTakeFirstOrThrow());
    const sql = `insert into ${table} (${columns.join()})
      with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n + 1 < ${count})
      select ${columns.map((column) => changed[column] ?? column).join()} from numbers cross join ${table}`;
    await db.batch([{ sql }]);
  }
  await db.close();
}

interface Idle {
  readonly cpuMsAMinute: number;
  readonly liveMb: number;
}

function idleWith(count: number, watchMs: number): Promise<Idle> {
  let token = '';
  return hosting(
    ours,
    async (host) => {
      await sleep(SETTLE_MS);
      const before = await host.usage();
      await sleep(watchMs);
      const cpuMs = ((await host.usage()).cpuMicros - before.cpuMicros) / 1000;
      const idle = { cpuMsAMinute: cpuMs / (watchMs / 60_000), liveMb: (await host.liveBytes()) / 1e6 };
      // The copies are real tables: the last of them wakes up in play.
      const code = String(count - 1)
        .padStart(6, '0')
        .replace(/\d/g, (digit) => DIGITS.charAt(Number(digit)));
      const tab = connect({ url: host.url, ticket: { code, token } });
      await shown(tab, ({ table, match }) => table.turnHours === TURN_HOURS && Boolean(match?.deadline));
      tab.close();
      return idle;
    },
    async (folder) => {
      const environment = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: folder, LOG_LEVEL: 'error' };
      ({ token } = await dealOne(environment));
      await multiply(environment, count);
      return {};
    },
  );
}

/** What a server uses while slow tables wait for their turns and nobody is connected. Both sizes idle side by side. */
export async function sleeping(isQuick: boolean): Promise<object> {
  const [few, many] = isQuick ? [50, 5000] : [500, 50_000];
  const watchMs = isQuick ? WATCH_MS / 30 : WATCH_MS;
  progress(`${few} and ${many} sleeping tables`);
  const [small, large] = await Promise.all([idleWith(few, watchMs), idleWith(many, watchMs)]);
  return {
    idle: { [few]: small, [many]: large },
    cpuRatio: large.cpuMsAMinute / small.cpuMsAMinute,
    heapRatio: large.liveMb / small.liveMb,
  };
}

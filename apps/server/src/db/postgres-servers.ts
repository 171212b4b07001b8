// How an operator's command knows that a server is running, on any machine. Connections do not show it: an idle server has
// none after PostgreSQL restarts, and a pooler keeps them after a server has gone. So each server keeps a row in `probe`
// with the time of its latest beat. Row 1 is the readiness check's. That table serves so that older builds still open the
// database.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { SECOND } from '../settings/clock.ts';
import type { PostgresPool } from './postgres-pool.ts';

const BEAT_MS = 2 * SECOND;
/** A server that has left a row and makes no beat for this long is dead. */
const WATCH_MS = 10 * SECOND;
const LOOK_MS = 200;

const DIRECT_NAME = 'foolsgold serve';
const NOW = '(extract(epoch FROM clock_timestamp()) * 1000)::bigint';
const BEAT = `INSERT INTO probe VALUES ($1, ${NOW}) ON CONFLICT (id) DO UPDATE SET count = excluded.count`;
/** Also clears what killed servers have left. */
const LEAVE = `DELETE FROM probe WHERE id = $1 OR (id > 1 AND count < ${NOW} - 60000)`;

/** A direct connection still gives away a server that is frozen, or of a build that makes no beats. */
export function serverName(isPooled: boolean): string {
  return isPooled ? `${DIRECT_NAME}, pooled` : DIRECT_NAME;
}

/** Throws if the first beat cannot be stored. Returns what to call just before the pool is closed. */
export async function announce(pool: PostgresPool): Promise<() => void> {
  const id = randomInt(2, 2 ** 31);
  await pool.run(BEAT, [id]);
  // Not one after another: a beat that hangs on a dead connection must not hold up the next.
  const timer = setInterval(() => void pool.run(BEAT, [id]).catch(() => {}), BEAT_MS).unref();
  return () => {
    clearInterval(timer);
    pool.run(LEAVE, [id]).catch(() => {});
  };
}

/** The last beats of servers that are known to be dead. */
export type Beats = readonly string[];

async function beatsOf(client: pg.Client): Promise<Beats> {
  const { rows: tables } = await client.query("SELECT WHERE to_regclass('probe') IS NOT NULL");
  if (tables.length === 0) return [];
  const { rows } = await client.query<{ beat: string }>("SELECT id || ' ' || count AS beat FROM probe WHERE id > 1");
  return rows.map(({ beat }) => beat);
}

/** Whether a server is connected, or has made a beat that is not among these. */
export async function hasServerSince(client: pg.Client, known: Beats): Promise<boolean> {
  const sql = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1';
  if ((await client.query(sql, [DIRECT_NAME])).rows.length > 0) return true;
  return (await beatsOf(client)).some((beat) => !known.includes(beat));
}

/** Undefined if a server is running. It watches for a beat, since an old one proves nothing just after an outage. */
export async function stoppedServers(client: pg.Client): Promise<Beats | undefined> {
  const known = await beatsOf(client);
  const until = performance.now() + (known.length > 0 ? WATCH_MS : 0);
  while (!(await hasServerSince(client, known))) {
    if (performance.now() >= until) return known;
    await sleep(LOOK_MS);
  }
  return undefined;
}

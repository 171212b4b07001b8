import pg from 'pg';
import { SECOND } from '../settings/clock.ts';
import { StoreError } from '../settings/store-error.ts';
import { firstToConnect, waysTo } from './postgres-tls.ts';
import type { Row } from './store.ts';

const CONNECT_MS = 3 * SECOND;
const STATEMENT_MS = 5 * SECOND;
/** The SQLSTATE classes of a broken connection and of a server that is going down, which can come after the commit. */
const CUT_OFF = /^(08|57P)/;
const CONSTRAINT = /^23/;

const COMMAND_NAME = 'foolsgold command';

export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || (code ?? 'no reason given');
}

function faultOf(error: unknown): StoreError {
  const code = error instanceof pg.DatabaseError ? error.code : undefined;
  const kind = code === undefined || CUT_OFF.test(code) ? 'unsure' : CONSTRAINT.test(code) ? 'conflict' : 'failed';
  return new StoreError(kind, causeOf(error));
}

/** A connection of its own with no time limit, for migrations and copies. */
export async function withConnection<Value>(url: string, work: (client: pg.Client) => Promise<Value>): Promise<Value> {
  const client = await firstToConnect(waysTo(url), async (connectionString) => {
    const opened = new pg.Client({
      connectionString,
      application_name: COMMAND_NAME,
      connectionTimeoutMillis: CONNECT_MS,
    });
    // A lost connection also fails the query under way, which is where it is handled.
    opened.on('error', () => {});
    await opened.connect();
    return opened;
  });
  return work(client).finally(() => client.end());
}

/** Whether a pooler such as PgBouncer is in between. It greets a client with a process id of its own making. */
export async function isPooled(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ id: number }>('SELECT pg_backend_pid() AS id');
  return rows[0]?.id !== (client as pg.Client & { processID: number }).processID;
}

export interface PoolOptions {
  /** What PostgreSQL lists its connections as. */
  readonly name?: string | undefined;
  readonly isPooled: boolean;
}

/**
 * Runs single statements. There is no transaction that spans two, because a process that froze in the middle of one
 * would keep its locks, and with them its tables. Nothing is kept in a session, which a pooler may share with others.
 */
export class PostgresPool {
  /** One for each way to connect. */
  readonly #pools: readonly pg.Pool[];
  #inUse: pg.Pool | undefined;
  readonly #running = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  constructor(url: string, options: PoolOptions) {
    this.#pools = waysTo(url).map((connectionString) => {
      const pool = new pg.Pool({
        connectionString,
        application_name: options.name ?? COMMAND_NAME,
        min: 1,
        connectionTimeoutMillis: CONNECT_MS,
        // PgBouncer turns away a client that asks for this.
        statement_timeout: !options.isPooled && STATEMENT_MS,
        query_timeout: STATEMENT_MS + SECOND,
        keepAlive: true,
      });
      // An idle connection that breaks is dropped by the pool, and a busy one fails its query.
      return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    });
  }

  run(sql: string, values: readonly unknown[] = []): Promise<Row[]> {
    if (this.#closing) return Promise.reject(new StoreError('failed', 'the store is closed'));
    const running = this.#run(sql, values).finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  close(): Promise<void> {
    return (this.#closing ??= Promise.allSettled(this.#running).then(async () => {
      await Promise.all(this.#pools.map((pool) => pool.end()));
    }));
  }

  /** Keeps to the way that worked for as long as a connection of it is open. */
  #connect(): Promise<pg.PoolClient> {
    return firstToConnect(this.#inUse?.totalCount ? [this.#inUse] : this.#pools, async (pool) => {
      const client = await pool.connect();
      this.#inUse = pool;
      return client;
    });
  }

  async #run(sql: string, values: readonly unknown[]): Promise<Row[]> {
    const client = await this.#connect().catch((error: unknown) => {
      throw new StoreError('failed', causeOf(error));
    });
    try {
      const { rows } = await client.query<Row>(sql, [...values]);
      client.release();
      return rows;
    } catch (error) {
      const fault = faultOf(error);
      client.release(fault.kind !== 'conflict');
      throw fault;
    }
  }
}

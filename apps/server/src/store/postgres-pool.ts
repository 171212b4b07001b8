import pg from 'pg';
import { SECOND } from '../clock.ts';
import { type Row, StoreError } from './store.ts';

const CONNECT_MS = 3 * SECOND;
const STATEMENT_MS = 5 * SECOND;
/** The SQLSTATE classes of a broken connection and of a server that is going down, which can come after the commit. */
const CUT_OFF = /^(08|57P)/;
const CONSTRAINT = /^23/;

/** A server's connections carry this name, which is how an operator's command sees that one is running. */
export const SERVER_NAME = 'foolsgold serve';
export const COMMAND_NAME = 'foolsgold command';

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
  const client = new pg.Client({
    connectionString: url,
    application_name: COMMAND_NAME,
    connectionTimeoutMillis: CONNECT_MS,
  });
  // A lost connection also fails the query under way, which is where it is handled.
  client.on('error', () => {});
  await client.connect();
  return work(client).finally(() => client.end());
}

/**
 * Runs single statements. There is no transaction that spans two, because a process that froze in the middle of one
 * would keep its locks, and with them its tables.
 */
export class PostgresPool {
  readonly #pool: pg.Pool;
  readonly #running = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  constructor(url: string, name: string) {
    this.#pool = new pg.Pool({
      connectionString: url,
      application_name: name,
      min: 1,
      connectionTimeoutMillis: CONNECT_MS,
      statement_timeout: STATEMENT_MS,
      query_timeout: STATEMENT_MS + SECOND,
      keepAlive: true,
    });
    // An idle connection that breaks is dropped by the pool, and a busy one fails its query.
    this.#pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  run(sql: string, values: readonly unknown[] = []): Promise<Row[]> {
    if (this.#closing) return Promise.reject(new StoreError('failed', 'the store is closed'));
    const running = this.#run(sql, values).finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  close(): Promise<void> {
    return (this.#closing ??= Promise.allSettled(this.#running).then(() => this.#pool.end()));
  }

  async #run(sql: string, values: readonly unknown[]): Promise<Row[]> {
    const client = await this.#pool.connect().catch((error: unknown) => {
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

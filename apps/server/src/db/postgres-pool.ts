import pg from 'pg';
import { SECOND } from '../settings/clock.ts';
import { StoreError } from '../settings/store-error.ts';
import {
  countOf,
  type Engine,
  isRead,
  type OpenTransaction,
  type Outcome,
  type Row,
  rowsOf,
  type Statement,
} from './engine.ts';
import { firstToConnect, waysTo } from './postgres-tls.ts';

const CONNECT_MS = 3 * SECOND;
const STATEMENT_MS = 5 * SECOND;
/** The SQLSTATE classes of a broken connection and of a server that is going down, which can come after the commit. */
const CUT_OFF = /^(08|57P)/;
const CONSTRAINT = /^23/;

const COMMAND_NAME = 'foolsgold command';
/** A process that freezes in a transaction would keep its locks, and with them its tables. So PostgreSQL ends it. */
const UNLESS_FROZEN = `SET LOCAL idle_in_transaction_session_timeout = ${STATEMENT_MS}`;

/** Our whole numbers fit a JavaScript number. pg would give them as text. */
const NUMBERS = new pg.TypeOverrides();
NUMBERS.setTypeParser(pg.types.builtins.INT8, Number);
NUMBERS.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || (code ?? 'no reason given');
}

function faultOf(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const code = error instanceof pg.DatabaseError ? error.code : undefined;
  const kind = code === undefined || CUT_OFF.test(code) ? 'unsure' : CONSTRAINT.test(code) ? 'conflict' : 'failed';
  return new StoreError(kind, causeOf(error));
}

async function runOn(client: pg.ClientBase, statement: Statement, hasPooler: boolean): Promise<Outcome> {
  const { sql, parameters = [], mustChange } = statement;
  // A prepared statement lives in a session, and a pooler may run the next query in another.
  const name = hasPooler ? undefined : statement.name;
  const { rows, rowCount, fields } = await client.query<Row>({ name, text: sql, values: [...parameters] });
  const outcome = fields?.length ? rows : (rowCount ?? 0);
  if (mustChange && countOf(outcome) === 0) throw new StoreError('conflict', 'no row matched');
  return outcome;
}

/** Before its commit is sent, a transaction that breaks off has surely written nothing. */
function beforeCommit(error: unknown): never {
  const fault = faultOf(error);
  throw fault.kind === 'unsure' ? new StoreError('failed', fault.message) : fault;
}

/** A connection of its own with no time limit, for copies. */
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
  /** With no limit on a statement's time, for migrations. */
  readonly isUnhurried?: boolean;
}

/** Behind a pooler it keeps nothing in a session, since others may share that. */
export class PostgresPool implements Engine {
  readonly dialect = 'postgres';
  /** One for each way to connect. */
  readonly #pools: readonly pg.Pool[];
  readonly #isPooled: boolean;
  #inUse: pg.Pool | undefined;
  readonly #running = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  constructor(url: string, options: PoolOptions) {
    this.#isPooled = options.isPooled;
    this.#pools = waysTo(url).map((connectionString) => {
      const pool = new pg.Pool({
        connectionString,
        application_name: options.name ?? COMMAND_NAME,
        min: 1,
        connectionTimeoutMillis: CONNECT_MS,
        // PgBouncer turns away a client that asks for this.
        statement_timeout: !options.isPooled && STATEMENT_MS,
        query_timeout: options.isUnhurried ? undefined : STATEMENT_MS + SECOND,
        types: NUMBERS,
        keepAlive: true,
      });
      // An idle connection that breaks is dropped by the pool, and a busy one fails its query.
      return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    });
  }

  async run(sql: string, parameters: readonly unknown[] = []): Promise<readonly Row[]> {
    return rowsOf((await this.batch([{ sql, parameters }]))[0]);
  }

  async batch(statements: readonly Statement[]): Promise<Outcome[]> {
    const [first, second] = statements;
    if (first && !second) return [await this.#runAlone(first)];
    const transaction = await this.begin(statements.every(isRead) ? 'ISOLATION LEVEL REPEATABLE READ READ ONLY' : '');
    try {
      const outcomes: Outcome[] = [];
      for (const statement of statements) outcomes.push(await transaction.run(statement));
      await transaction.commit();
      return outcomes;
    } catch (error) {
      await transaction.rollBack();
      throw error;
    }
  }

  async begin(mode = ''): Promise<OpenTransaction> {
    const { client, release } = await this.#borrow();
    let isOpen = true;
    let isBroken = false;
    const end = (): void => {
      if (isOpen) release(isBroken);
      isOpen = false;
    };
    const run = (statement: Statement): Promise<Outcome> =>
      runOn(client, statement, this.#isPooled).catch((error: unknown) => {
        isBroken ||= faultOf(error).kind !== 'conflict';
        throw faultOf(error);
      });
    await run({ sql: `BEGIN ${mode}; ${UNLESS_FROZEN}` }).catch((error: unknown) => (end(), beforeCommit(error)));
    return {
      run: (statement) => run(statement).catch(beforeCommit),
      async commit() {
        await run({ sql: 'COMMIT' }).finally(end);
      },
      // Dropping a broken connection undoes its transaction.
      rollBack: async () => (isOpen && !isBroken ? run({ sql: 'ROLLBACK' }).then(end, end) : end()),
    };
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

  /** A connection, which `close` waits for. */
  async #borrow(): Promise<{ client: pg.PoolClient; release: (isBroken: boolean) => void }> {
    if (this.#closing) throw new StoreError('failed', 'the store is closed');
    let finish = (): void => {};
    const running: Promise<void> = new Promise<void>((resolve) => (finish = resolve)).then(
      () => void this.#running.delete(running),
    );
    this.#running.add(running);
    const client = await this.#connect().catch((error: unknown) => {
      finish();
      throw new StoreError('failed', causeOf(error));
    });
    return { client, release: (isBroken) => (client.release(isBroken), finish()) };
  }

  async #runAlone(statement: Statement): Promise<Outcome> {
    const { client, release } = await this.#borrow();
    try {
      const outcome = await runOn(client, statement, this.#isPooled);
      release(false);
      return outcome;
    } catch (error) {
      const fault = faultOf(error);
      release(fault.kind !== 'conflict');
      throw fault;
    }
  }
}

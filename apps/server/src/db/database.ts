import {
  type Compilable,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type Dialect as KyselyDialect,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import {
  countOf,
  type Dialect,
  type Engine,
  type OpenTransaction,
  type Outcome,
  rowsOf,
  type Statement,
} from './engine.ts';
import type { Schema } from './schema.ts';

/** What builds and runs queries: the database, or a transaction of it. */
export type Queries = Kysely<Schema>;

/** A query that is built and not yet run. */
export type Step = Compilable | Statement;

function statementOf(step: Step): Statement {
  if (!('compile' in step)) return step;
  const { sql, parameters } = step.compile();
  return { sql, parameters };
}

/** Makes the whole batch a `conflict` unless this step changes a row. */
export function mustChange(step: Step): Statement {
  return { ...statementOf(step), mustChange: true };
}

/** A statement takes only so many values, so long lists go in parts. */
export function inParts<Item>(items: readonly Item[] = [], size = 200): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, part) =>
    items.slice(part * size, (part + 1) * size),
  );
}

class Connection implements DatabaseConnection {
  readonly #engine: Engine;
  transaction: OpenTransaction | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = { sql, parameters };
    const outcome = await (this.transaction?.run(statement) ?? this.#engine.batch([statement]).then(([one]) => one));
    return { rows: rowsOf(outcome) as Row[], numAffectedRows: BigInt(countOf(outcome)) };
  }

  streamQuery(): never {
    throw new TypeError('Read in pages: the database streams nothing.');
  }
}

function driverOf(engine: Engine): Driver {
  const nothing = (): Promise<void> => Promise.resolve();
  return {
    init: nothing,
    acquireConnection: () => Promise.resolve(new Connection(engine)),
    beginTransaction: async (connection: Connection) => void (connection.transaction = await engine.begin()),
    commitTransaction: async (connection: Connection) => connection.transaction?.commit(),
    rollbackTransaction: async (connection: Connection) => connection.transaction?.rollBack(),
    releaseConnection: nothing,
    destroy: nothing,
  };
}

function dialectOf(engine: Engine): KyselyDialect {
  const [Adapter, Compiler, Introspector] =
    engine.dialect === 'sqlite'
      ? [SqliteAdapter, SqliteQueryCompiler, SqliteIntrospector]
      : [PostgresAdapter, PostgresQueryCompiler, PostgresIntrospector];
  return {
    createDriver: () => driverOf(engine),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new Compiler(),
    createIntrospector: (db) => new Introspector(db),
  };
}

/**
 * Kysely on SQLite or PostgreSQL. Every query fails with a `StoreError`, and with nothing else.
 *
 * Prefer `batch` to `transaction()`. On SQLite a batch shares its flush to disk with the moves around it, while a
 * transaction has the database to itself: in one, await nothing but its own queries.
 */
export class Database extends Kysely<Schema> {
  readonly engine: Engine;

  constructor(engine: Engine) {
    super({ dialect: dialectOf(engine) });
    this.engine = engine;
  }

  get dialect(): Dialect {
    return this.engine.dialect;
  }

  /** Runs the steps as one transaction. If they only read, they all see the same instant. */
  batch(steps: readonly Step[]): Promise<Outcome[]> {
    return this.engine.batch(steps.map(statementOf));
  }

  /** Fails unless a write can be made now. */
  async check(): Promise<void> {
    await this.insertInto('probe')
      .values({ id: 1, count: 1 })
      .onConflict((row) => row.column('id').doUpdateSet((it) => ({ count: it('probe.count', '+', 1) })))
      .execute();
  }

  /** Waits for the work under way. */
  close(): Promise<void> {
    return this.engine.close();
  }
}

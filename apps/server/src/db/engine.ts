export type Dialect = 'sqlite' | 'postgres';
export type Row = Readonly<Record<string, unknown>>;

export interface Statement {
  readonly sql: string;
  readonly parameters?: readonly unknown[];
  /** Makes it a conflict if no row changes. */
  readonly mustChange?: boolean;
  /** For SQL that is run very often. PostgreSQL keeps it prepared under this name, which no other SQL may have. */
  readonly name?: string | undefined;
}

/** The rows that a statement gave, or how many it changed if it is of a kind that gives none. */
export type Outcome = readonly Row[] | number;

/** An open transaction, which has a connection to itself until it ends. */
export interface OpenTransaction {
  run(statement: Statement): Promise<Outcome>;
  commit(): Promise<void>;
  /** Never fails: a transaction that has broken off is undone already. */
  rollBack(): Promise<void>;
}

/** What runs SQL for one kind of database. Every call fails with a `StoreError`, and with nothing else. */
export interface Engine {
  readonly dialect: Dialect;
  /** Runs the statements as one transaction, and resolves once it would survive a power cut. */
  batch(statements: readonly Statement[]): Promise<Outcome[]>;
  begin(): Promise<OpenTransaction>;
  /** Waits for the work under way. */
  close(): Promise<void>;
}

export function isRead({ sql }: Statement): boolean {
  return /^select\b/i.test(sql);
}

export function rowsOf(outcome: Outcome | undefined): readonly Row[] {
  return typeof outcome === 'object' ? outcome : [];
}

export function countOf(outcome: Outcome | undefined): number {
  return typeof outcome === 'object' ? outcome.length : (outcome ?? 0);
}

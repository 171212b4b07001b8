import { Worker } from 'node:worker_threads';
import { type Row, StoreError } from './store.ts';

export interface Statement {
  readonly sql: string;
  readonly values?: readonly (string | number | null)[];
  /** Makes it a conflict if no row changes. */
  readonly mustChange?: boolean;
}

interface Outcome {
  readonly id: number;
  readonly rows?: Row[][];
  readonly fault?: Pick<StoreError, 'kind' | 'message'>;
}

interface Waiter {
  resolve(rows: Row[][]): void;
  reject(error: StoreError): void;
}

/** The thread that owns one SQLite file. If it dies, its jobs fail and the next job starts another. */
export class SqliteThread {
  readonly #setup: { readonly file: string; readonly pragmas: readonly string[] };
  readonly #waiters = new Map<number, Waiter>();
  #worker: Worker | undefined;
  #nextId = 0;
  #closing: Promise<void> | undefined;

  constructor(file: string, pragmas: readonly string[]) {
    this.#setup = { file, pragmas };
  }

  /** Runs the statements as one unit, and gives the rows of each. */
  run(kind: 'read' | 'write', statements: readonly Statement[]): Promise<Row[][]> {
    if (this.#closing) return Promise.reject(new StoreError('failed', 'the store is closed'));
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#worker ??= this.#start();
      this.#waiters.set(id, { resolve, reject });
      this.#worker.postMessage({ id, kind, statements });
    });
  }

  close(): Promise<void> {
    this.#closing ??= new Promise((resolve) => {
      if (!this.#worker) return resolve();
      this.#worker.once('exit', () => resolve()).postMessage({ kind: 'close' });
    });
    return this.#closing;
  }

  #start(): Worker {
    const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: this.#setup,
      execArgv: [],
    });
    let cause = 'the storage thread ended';
    worker.on('message', (outcomes: Outcome[]) => outcomes.forEach((outcome) => this.#settle(outcome)));
    worker.on('error', (error: Partial<Error>) => (cause = error.message ?? cause));
    worker.on('exit', () => {
      this.#worker = undefined;
      // It may have ended between a commit and its answer.
      const kind = 'unsure';
      for (const id of this.#waiters.keys()) this.#settle({ id, fault: { kind, message: cause } });
    });
    return worker;
  }

  #settle({ id, rows = [], fault }: Outcome): void {
    const waiter = this.#waiters.get(id);
    this.#waiters.delete(id);
    if (fault) waiter?.reject(new StoreError(fault.kind, fault.message));
    else waiter?.resolve(rows);
  }
}

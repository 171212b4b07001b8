import { Worker } from 'node:worker_threads';
import { StoreError } from '../settings/store-error.ts';
import type { Row } from './store.ts';

export interface Statement {
  readonly sql: string;
  readonly values?: readonly (string | number | null)[];
  /** Makes it a conflict if no row changes. */
  readonly mustChange?: boolean;
}

type Kind = 'read' | 'write';

/** As it crosses to the thread, with the SQL as its place in the group's list of texts. */
type SentStatement = [sql: number, values: Statement['values'], mustChange: 0 | 1];
/** The rows of each statement. 0 stands for a job that asked for none. */
type Outcome = 0 | Row[][] | Pick<StoreError, 'kind' | 'message'>;

interface Job {
  readonly kind: Kind;
  readonly statements: readonly Statement[];
  resolve(rows: Row[][]): void;
  reject(error: StoreError): void;
}

const GROUP_LIMIT = 500;
/** A flush costs as much as several moves. While many tables write, the next group gathers for this long. */
const GATHER_MS = 4;
const BUSY_GROUP = 3;

function messageOf(jobs: readonly Job[]): string {
  const texts: string[] = [];
  const send = ({ sql, values = [], mustChange }: Statement): SentStatement => {
    const known = texts.indexOf(sql);
    return [known < 0 ? texts.push(sql) - 1 : known, values, mustChange ? 1 : 0];
  };
  const sent = jobs.map(({ kind, statements }) => [kind, statements.map(send)]);
  // Text crosses between threads several times faster than objects do.
  return JSON.stringify([texts, sent]);
}

/**
 * The thread that owns one SQLite file. Jobs that arrive during a commit share the next one, and so one flush to disk.
 * If the thread dies, its jobs fail and the next ones start another.
 */
export class SqliteThread {
  readonly #setup: { readonly file: string; readonly pragmas: readonly string[] };
  readonly #waiting: Job[] = [];
  #running: Job[] = [];
  /** A group is gathering or running. */
  #isBusy = false;
  #worker: Worker | undefined;
  #closing: Promise<void> | undefined;
  #closed: (() => void) | undefined;

  constructor(file: string, pragmas: readonly string[]) {
    this.#setup = { file, pragmas };
  }

  /** Runs the statements as one unit, and gives the rows of each. */
  run(kind: Kind, statements: readonly Statement[]): Promise<Row[][]> {
    if (this.#closing) return Promise.reject(new StoreError('failed', 'the store is closed'));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ kind, statements, resolve, reject });
      this.#wake();
    });
  }

  close(): Promise<void> {
    return (this.#closing ??= new Promise((resolve) => {
      this.#closed = resolve;
      this.#wake();
    }));
  }

  #wake(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    setImmediate(() => this.#send());
  }

  #send(): void {
    this.#running = this.#waiting.splice(0, GROUP_LIMIT);
    if (this.#running.length > 0) return (this.#worker ??= this.#start()).postMessage(messageOf(this.#running));
    this.#isBusy = false;
    if (!this.#closed) return;
    if (this.#worker) this.#worker.once('exit', this.#closed).postMessage('close');
    else this.#closed();
  }

  #start(): Worker {
    const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: this.#setup,
      execArgv: [],
    });
    let cause = 'the storage thread ended';
    worker.on('message', (text: string) => this.#settle(JSON.parse(text) as Outcome[]));
    worker.on('error', (error: Partial<Error>) => (cause = error.message ?? cause));
    worker.on('exit', () => {
      this.#worker = undefined;
      // It may have ended between a commit and its answer.
      if (this.#running.length > 0) this.#settle(this.#running.map(() => ({ kind: 'unsure', message: cause })));
    });
    return worker;
  }

  #settle(outcomes: readonly Outcome[]): void {
    const jobs = this.#running.splice(0);
    for (const [index, job] of jobs.entries()) {
      const outcome = outcomes[index] || [];
      if (Array.isArray(outcome)) job.resolve(outcome);
      else job.reject(new StoreError(outcome.kind, outcome.message));
    }
    if (jobs.length >= BUSY_GROUP && this.#waiting.length < GROUP_LIMIT) setTimeout(() => this.#send(), GATHER_MS);
    else setImmediate(() => this.#send());
  }
}

import { Worker } from 'node:worker_threads';
import { StoreError } from '../settings/store-error.ts';
import { type Engine, isRead, type OpenTransaction, type Outcome, type Statement } from './engine.ts';

/** `direct` is a statement of an open transaction, which the thread runs as it is. */
type Kind = 'read' | 'write' | 'direct';

/** As it crosses to the thread, with the SQL as its place in the group's list of texts. */
type SentStatement = [sql: number, parameters: Statement['parameters'], mustChange: 0 | 1];
type Result = Outcome[] | Pick<StoreError, 'kind' | 'message'>;

interface Job {
  readonly kind: Kind;
  readonly statements: readonly Statement[];
  resolve(outcomes: Outcome[]): void;
  reject(error: StoreError): void;
}

const BEGIN = [{ sql: 'BEGIN IMMEDIATE' }];
const GROUP_LIMIT = 500;

function messageOf(jobs: readonly Job[]): string {
  const texts: string[] = [];
  const send = ({ sql, parameters = [], mustChange }: Statement): SentStatement => {
    const known = texts.indexOf(sql);
    return [known < 0 ? texts.push(sql) - 1 : known, parameters, mustChange ? 1 : 0];
  };
  const sent = jobs.map(({ kind, statements }) => [kind, statements.map(send)]);
  // Text crosses between threads several times faster than objects do.
  return JSON.stringify([texts, sent]);
}

/**
 * The thread that owns one SQLite file. Jobs that arrive during a commit share the next one, and so one flush to disk.
 * If the thread dies, its jobs fail and the next ones start another.
 */
export class SqliteThread implements Engine {
  readonly dialect = 'sqlite';
  readonly #setup: { readonly file: string; readonly pragmas: readonly string[] };
  readonly #waiting: Job[] = [];
  #running: Job[] = [];
  /** A group is gathering or running, or a transaction is open. */
  #isBusy = false;
  #worker: Worker | undefined;
  #closing: Promise<void> | undefined;
  #closed: (() => void) | undefined;

  constructor(file: string, pragmas: readonly string[]) {
    this.#setup = { file, pragmas };
  }

  batch(statements: readonly Statement[]): Promise<Outcome[]> {
    return this.#queue(statements.every(isRead) ? 'read' : 'write', statements);
  }

  /** Every other job waits until it has ended. */
  async begin(): Promise<OpenTransaction> {
    await this.#queue('direct', BEGIN);
    let worker = this.#worker;
    let last: Promise<unknown> = Promise.resolve();
    const run = (statement: Statement): Promise<Outcome> => {
      const send = (): Promise<Outcome[]> =>
        new Promise((resolve, reject) => {
          if (!worker || worker !== this.#worker) return reject(new StoreError('failed', 'the transaction has ended'));
          this.#post([{ kind: 'direct', statements: [statement], resolve, reject }]);
        });
      const running = last.then(send, send);
      last = running;
      return running.then(([outcome = 0]) => outcome);
    };
    const release = (): void => {
      worker = undefined;
      setImmediate(() => this.#send());
    };
    return {
      run,
      // If the commit fails, the transaction stays open for `rollBack`.
      commit: () => run({ sql: 'COMMIT' }).then(release),
      rollBack: () => run({ sql: 'ROLLBACK' }).then(release, release),
    };
  }

  close(): Promise<void> {
    return (this.#closing ??= new Promise((resolve) => {
      this.#closed = resolve;
      this.#wake();
    }));
  }

  #queue(kind: Kind, statements: readonly Statement[]): Promise<Outcome[]> {
    if (this.#closing) return Promise.reject(new StoreError('failed', 'the store is closed'));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ kind, statements, resolve, reject });
      this.#wake();
    });
  }

  #wake(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    setImmediate(() => this.#send());
  }

  #send(): void {
    // The start of a transaction goes alone, after all that came before it.
    const begin = this.#waiting.findIndex(({ kind }) => kind === 'direct');
    const jobs = this.#waiting.splice(0, begin < 0 ? GROUP_LIMIT : Math.min(GROUP_LIMIT, begin || 1));
    if (jobs.length > 0) return this.#post(jobs);
    this.#isBusy = false;
    if (!this.#closed) return;
    if (this.#worker) this.#worker.once('exit', this.#closed).postMessage('close');
    else this.#closed();
  }

  #post(jobs: Job[]): void {
    this.#running = jobs;
    (this.#worker ??= this.#start()).postMessage(messageOf(jobs));
  }

  #start(): Worker {
    const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: this.#setup,
      execArgv: [],
    });
    let cause = 'the storage thread ended';
    worker.on('message', (text: string) => this.#settle(JSON.parse(text) as Result[]));
    worker.on('error', (error: Partial<Error>) => (cause = error.message ?? cause));
    worker.on('exit', () => {
      this.#worker = undefined;
      // It may have ended between a commit and its answer.
      if (this.#running.length > 0) this.#settle(this.#running.map(() => ({ kind: 'unsure', message: cause })));
    });
    return worker;
  }

  #settle(results: readonly Result[]): void {
    const jobs = this.#running.splice(0);
    for (const [index, job] of jobs.entries()) {
      const result = results[index] ?? [];
      if (Array.isArray(result)) job.resolve(result);
      else job.reject(new StoreError(result.kind, result.message));
    }
    const hasFailedToBegin = jobs[0]?.statements === BEGIN && !Array.isArray(results[0]);
    if (jobs[0]?.kind === 'direct' && !hasFailedToBegin) return;
    setImmediate(() => this.#send());
  }
}

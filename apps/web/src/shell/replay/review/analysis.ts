import type { Question, Report, ReviewedRecord } from '@foolsgold/bots/review';
import { signal, type Signal } from '@preact/signals';
import { reloadIfUpgraded } from '../../upgrade.ts';
import type { Answer, Asked } from './worker.ts';

export interface Work extends Report {
  readonly state: 'working' | 'done' | 'failed';
}

/** One question, worked on in a worker of its own, since only ending a worker stops it in mid-thought. */
export class Job {
  readonly work: Signal<Work> = signal({ state: 'working', progress: 0 });
  readonly #asked: Asked;
  #worker: Worker | undefined;

  constructor(asked: Asked) {
    this.#asked = asked;
  }

  /** Begins from the start, unless it is at work or done. */
  start(): void {
    if (this.#worker || this.work.peek().state === 'done') return;
    this.work.value = { state: 'working', progress: 0 };
    try {
      this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    } catch {
      return this.#hear('failed');
    }
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#hear(data);
    this.#worker.onerror = () => {
      this.#hear('failed');
      // An upgrade of the server takes the worker's file away.
      void reloadIfUpgraded();
    };
    this.#worker.postMessage(this.#asked);
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #hear(answer: Answer): void {
    const isLast = typeof answer === 'string';
    if (isLast) this.stop();
    this.work.value = { ...this.work.peek(), ...(isLast ? { state: answer, progress: 1 } : answer) };
  }
}

/** The questions asked about one match. What has been answered is kept. */
export class Analysis {
  readonly #record: ReviewedRecord;
  readonly #jobs = new Map<string, Job>();

  constructor(record: ReviewedRecord, leaving: AbortSignal) {
    this.#record = record;
    leaving.addEventListener('abort', () => this.workOn([]));
  }

  jobFor(question: Question): Job {
    const key = JSON.stringify(question);
    const job = this.#jobs.get(key) ?? new Job({ record: this.#record, question });
    this.#jobs.set(key, job);
    return job;
  }

  /** Starts these jobs, or tries them again, and stops all others. */
  workOn(wanted: readonly Job[]): void {
    for (const job of this.#jobs.values()) {
      if (wanted.includes(job)) job.start();
      else job.stop();
    }
  }
}

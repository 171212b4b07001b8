import type { Clock } from '../settings/clock.ts';

export interface TableListener {
  /** Something that someone may see has changed, and is durable. */
  changed?(): void;
  /** The table has left memory. Whoever wants it must ask the registry again. */
  closed?(): void;
}

/** Those who follow one table. Any of them may subscribe or leave while they are being told. */
export class Listeners {
  readonly #clock: Clock;
  readonly #all = new Set<TableListener>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  subscribe(listener: TableListener): () => void {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }

  tellChanged(): void {
    for (const listener of Array.from(this.#all)) listener.changed?.();
  }

  tellClosed(): void {
    for (const listener of Array.from(this.#all)) listener.closed?.();
  }

  /** Resolves once `isReady` holds, the table has closed, or the time is up. It asks now, and after each change. */
  until(isReady: () => boolean, longestMs: number): Promise<void> {
    if (isReady()) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = (): void => {
        cancel();
        unsubscribe();
        resolve();
      };
      const cancel = this.#clock.after(longestMs, finish);
      const unsubscribe = this.subscribe({ changed: () => (isReady() ? finish() : undefined), closed: finish });
    });
  }
}

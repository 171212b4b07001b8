import type { Outcome } from '@foolsgold/rules';
import { type Recording, SEATS } from './recordings.ts';

/** One dealt table, with a connected client in each seat. */
export interface Sitting {
  readonly recording: Recording;
  /** Resolves once every client has the move. */
  play(seat: number, text: string): Promise<void>;
  /** As the clients were told it. */
  outcome(): Outcome | undefined;
  close(): void;
}

/** Ours runs with these too. It also has a small young generation, which is for short pauses at scale and is not imposed on the others. */
export const FAIR_FLAGS: readonly string[] = ['--single-threaded-gc', '--heap-growing-percent=300'];

/** A server that the recorded games can be played through, and its clients. */
export interface Contender<Seated extends Sitting = Sitting> {
  readonly name: string;
  /** For the server's Node. */
  readonly flags: readonly string[];
  /** Runs in the server's process. Returns its address, on loopback. */
  serve(folder: string): Promise<string>;
  /** Runs in the load's process. */
  seat(url: string, tables: number, recordings: readonly Recording[]): Promise<Seated[]>;
}

/** Tells when every seat of a table has heard a move. */
export class Echo {
  #heard = new Set<number>();
  #done: (() => void) | undefined;

  next(): Promise<void> {
    this.#heard.clear();
    return new Promise((resolve) => (this.#done = resolve));
  }

  hear(seat: number): void {
    if (this.#heard.add(seat).size === SEATS) this.#done?.();
  }
}

export function bySeat<Item>(make: (seat: number) => Item): Item[] {
  return Array.from({ length: SEATS }, (_, seat) => make(seat));
}

const AT_ONCE = 20;

/** Makes many things a few at a time, as a crowd would arrive. */
export async function gradually<Item>(count: number, make: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) {
    const length = Math.min(AT_ONCE, count - items.length);
    items.push(...(await Promise.all(Array.from({ length }, (_, offset) => make(items.length + offset)))));
  }
  return items;
}

import type { Clock } from '../clock.ts';

/** A token bucket: it holds `size`, and fills from empty in `periodMs`. */
export class Allowance {
  readonly #clock: Clock;
  readonly #size: number;
  readonly #perMs: number;
  #left: number;
  #at: number;

  constructor(clock: Clock, size: number, periodMs: number) {
    this.#clock = clock;
    this.#size = size;
    this.#perMs = size / periodMs;
    this.#left = size;
    this.#at = clock.now();
  }

  get isFull(): boolean {
    return this.#level() >= this.#size;
  }

  get isOverdrawn(): boolean {
    return this.#level() < 0;
  }

  /** How long until one can be taken. */
  get waitMs(): number {
    return Math.max(0, (1 - this.#level()) / this.#perMs);
  }

  take(): boolean {
    if (this.#level() < 1) return false;
    this.#left -= 1;
    return true;
  }

  /** For a cost that is known only afterwards. What it cannot cover is owed, and must refill first. */
  charge(amount: number): void {
    this.#left = this.#level() - amount;
  }

  giveBack(): void {
    this.#left = Math.min(this.#size, this.#level() + 1);
  }

  #level(): number {
    const now = this.#clock.now();
    this.#left = Math.min(this.#size, this.#left + (now - this.#at) * this.#perMs);
    this.#at = now;
    return this.#left;
  }
}

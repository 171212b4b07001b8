import { DAY, MINUTE } from './clock.ts';

export const SPAN_MS: number = 30 * MINUTE;
const SPANS = DAY / SPAN_MS;

/** How many sockets this process has had open over the last day. It is written only when one opens or closes. */
export class Crowd {
  /** The most in each span, of which the last is number `#span`. */
  #peaks: number[] = Array<number>(SPANS).fill(0);
  #span = 0;
  #count = 0;

  get count(): number {
    return this.#count;
  }

  change(date: number, by: 1 | -1): void {
    this.#advance(date);
    this.#count += by;
    this.#peaks.push(Math.max(this.#peaks.pop() ?? 0, this.#count));
  }

  /** The most in each span, up to the one that this date is in. */
  peaks(date: number): number[] {
    this.#advance(date);
    return [...this.#peaks];
  }

  #advance(date: number): void {
    const passed = Math.floor(date / SPAN_MS) - this.#span;
    if (passed <= 0) return;
    this.#peaks = [...this.#peaks, ...Array<number>(Math.min(passed, SPANS)).fill(this.#count)].slice(-SPANS);
    this.#span += passed;
  }
}

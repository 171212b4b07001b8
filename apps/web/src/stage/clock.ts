interface Tween {
  readonly start: number;
  readonly ms: number;
  readonly step: (t: number) => void;
  readonly done: () => void;
}

export const easeInOut = (t: number): number => t * t * (3 - 2 * t);
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
/** Rises from 0 to 1 and falls back. */
export const arch = (t: number): number => 4 * t * (1 - t);
/** The progress through one part of a tween: 0 before `from`, 1 after `to`. */
export const during = (t: number, from: number, to: number): number =>
  Math.max(0, Math.min(1, (t - from) / (to - from)));

/** Asks the browser for a frame only while something has changed or is moving. */
export class Clock {
  readonly #tweens = new Set<Tween>();
  readonly #draw: () => void;
  readonly #calm: () => boolean;
  #frame: number | undefined;
  #stopped = false;

  /** While `calm` holds, every tween is at its end at once. */
  constructor(draw: () => void, calm: () => boolean) {
    this.#draw = draw;
    this.#calm = calm;
  }

  /** Has the picture drawn once more. */
  touch(): void {
    if (!this.#stopped) this.#frame ??= requestAnimationFrame(() => this.#tick());
  }

  /** Calls `step` with 0 to 1, and always last with 1. */
  tween(ms: number, step: (t: number) => void): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    this.touch();
    if (ms <= 0 || this.#calm()) {
      step(1);
      return Promise.resolve();
    }
    step(0);
    return new Promise((done) => this.#tweens.add({ start: performance.now(), ms, step, done }));
  }

  /** Takes every running tween to its end. */
  finish(): void {
    this.#advance(Infinity);
    this.touch();
  }

  stop(): void {
    this.#stopped = true;
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    for (const tween of this.#tweens) tween.done();
    this.#tweens.clear();
  }

  #advance(now: number): void {
    for (const tween of this.#tweens) {
      const t = Math.min(1, (now - tween.start) / tween.ms);
      tween.step(t);
      if (t < 1) continue;
      this.#tweens.delete(tween);
      tween.done();
    }
  }

  #tick(): void {
    try {
      this.#advance(performance.now());
      this.#draw();
    } finally {
      // Cleared only now, so that what this frame changed does not ask for another.
      this.#frame = undefined;
      if (this.#tweens.size > 0) this.touch();
    }
  }
}

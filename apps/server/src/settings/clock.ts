/** All that the server knows of time, so that a test can move it by hand. */
export interface Clock {
  /** Milliseconds that only go forward, whatever the machine's clock is set to. For timers, and never to be stored. */
  now(): number;
  /** Milliseconds since 1970 by the machine's clock, which can jump. For times that outlive the process. */
  date(): number;
  /** Returns what cancels it. */
  after(ms: number, run: () => void): () => void;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const STARTED = performance.timeOrigin;

export const systemClock: Clock = {
  now: () => Math.floor(STARTED + performance.now()),
  date: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

// A board has dozens of drawings to write. In one go they would hold up a slow phone, so they queue here.

/** No chore begins later than this in a task. A shorter slice would cost more frames in between. */
const SLICE_MS = 40;

const waiting: (() => void)[] = [];

/** Lets taps and frames have their turn. A timer would be slowed in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

async function work(): Promise<void> {
  while (waiting.length > 0) {
    await nextTask();
    const until = performance.now() + SLICE_MS;
    while (waiting.length > 0 && performance.now() < until) {
      // Awaited, since an image reads its new source in a microtask.
      await Promise.resolve().then(waiting[0]);
      waiting.shift();
    }
  }
}

/** Does a chore in a later task, after those that came before it. They do not wait for a promise that it gives. */
export function inTurn<Result>(chore: () => Result | Promise<Result>): Promise<Result> {
  return new Promise((resolve) => {
    // Called inside a promise, so that what it throws goes to whoever asked.
    const begin = (): void => resolve(new Promise((done) => done(chore())));
    if (waiting.push(begin) === 1) void work();
  });
}

export function hasChores(): boolean {
  return waiting.length > 0;
}

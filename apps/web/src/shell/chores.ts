// A browser reads a drawing on the page's own thread, and a board has dozens. In one go they would hold up a slow phone
// for a second, so they queue here.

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
      await Promise.resolve().then(waiting[0]).catch(reportError);
      waiting.shift();
    }
  }
}

/** Does a chore in a later task, after those that came before it. */
export function inTurn(chore: () => void): void {
  if (waiting.push(chore) === 1) void work();
}

export function hasChores(): boolean {
  return waiting.length > 0;
}

import { useLayoutEffect } from 'preact/hooks';

/** Asks now, whenever the page is seen again, and every `everyMs` while it is in view. A failure waits for the next time. */
export function useWhenSeen(ask: () => Promise<unknown>, everyMs?: number): void {
  useLayoutEffect(() => {
    const askQuietly = (): void => void ask().catch(() => undefined);
    const askIfSeen = (): void => (document.hidden ? undefined : askQuietly());
    const listening = new AbortController();
    // A page that comes back by the Back button is told `visibilitychange` too.
    for (const name of ['visibilitychange', 'focus', 'online']) {
      addEventListener(name, askIfSeen, { signal: listening.signal });
    }
    const timer = everyMs === undefined ? undefined : setInterval(askIfSeen, everyMs);
    askQuietly();
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [ask, everyMs]);
}

import { useLayoutEffect } from 'preact/hooks';

/**
 * Keeps the screen on. Plain HTTP has no wake lock, a device that is saving power refuses it, and a hidden tab loses it.
 * WebKit grants a page its first one only just after a tap, so it is asked for again on each tap until it is held.
 */
export function useWakeLock(wanted: boolean): void {
  useLayoutEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    const listening = new AbortController();
    let held: WakeLockSentinel | undefined;
    const isHeld = (): boolean => held !== undefined && !held.released;
    function keep(lock: WakeLockSentinel): void {
      if (listening.signal.aborted || isHeld()) void lock.release();
      else held = lock;
    }
    function ask(): void {
      if (!document.hidden && !isHeld()) navigator.wakeLock.request('screen').then(keep, () => undefined);
    }
    for (const name of ['pointerup', 'click', 'keydown', 'visibilitychange']) {
      addEventListener(name, ask, { signal: listening.signal, capture: true });
    }
    ask();
    return () => {
      listening.abort();
      void held?.release();
    };
  }, [wanted]);
}

import { useEffect, useRef, useState } from 'preact/hooks';

/**
 * Whether `condition` has held for `ms`. A board reports that it is busy a moment after it is handed events,
 * so whatever waits for a still board has to outlast that moment.
 */
export function useHeldFor(ms: number, condition: boolean): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (!condition) return setHeld(false);
    const timer = setTimeout(() => setHeld(true), ms);
    return () => clearTimeout(timer);
  }, [ms, condition]);
  return held && condition;
}

/** Runs `next` once `ready` has held for `ms` at this `position`. */
export function usePaced(ms: number, ready: boolean, position: unknown, next: () => void): void {
  // An effect is cleaned up only after the next paint. A timer that fired before then would undo the tap that outdated it.
  const latest = useRef({ ready, position });
  latest.current = { ready, position };
  useEffect(() => {
    const go = (): void => {
      if (latest.current.ready && latest.current.position === position) next();
    };
    const timer = ready ? setTimeout(go, ms) : undefined;
    return () => clearTimeout(timer);
  }, [ms, ready, position]);
}

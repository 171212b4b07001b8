import { monitorEventLoopDelay } from 'node:perf_hooks';

const NANOS_PER_MS = 1e6;
/** Coarse, since each sample wakes the process and is counted in its CPU. */
const SAMPLE_MS = 20;

/** Begins to watch this process's event loop. The result ends that, and gives the longest time that the loop stood still. */
export function watchStalls(): () => number {
  const delays = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  delays.enable();
  return () => {
    delays.disable();
    return Math.max(0, delays.max / NANOS_PER_MS - SAMPLE_MS);
  };
}

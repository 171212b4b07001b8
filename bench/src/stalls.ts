import {
  constants,
  monitorEventLoopDelay,
  type NodeGCPerformanceDetail,
  type PerformanceEntry,
  PerformanceObserver,
} from 'node:perf_hooks';

const NANOS_PER_MS = 1e6;
/** Coarse, since each sample wakes the process and is counted in its CPU. */
const SAMPLE_MS = 20;

type Collection = PerformanceEntry & { readonly detail: NodeGCPerformanceDetail };

export interface Stalls {
  /** The longest time that the event loop stood still. */
  readonly longestMs: number;
  /** They are rare and long, so a stretch without one flatters. */
  readonly majorCollections: number;
}

/** Begins to watch this process's event loop. The result ends that. */
export function watchStalls(): () => Stalls {
  const delays = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  let majorCollections = 0;
  const observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries())
      if ((entry as Collection).detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR) majorCollections += 1;
  });
  delays.enable();
  observer.observe({ type: 'gc' });
  return () => {
    delays.disable();
    observer.disconnect();
    return { longestMs: Math.max(0, delays.max / NANOS_PER_MS - SAMPLE_MS), majorCollections };
  };
}

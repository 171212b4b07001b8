// What other processes have used, in the kernel too, as Linux's /proc tells it.
import { readdirSync, readFileSync } from 'node:fs';

/** /proc counts in hundredths of a second. */
const MICROS_PER_TICK = 10_000;

interface Stat {
  readonly parent: number;
  readonly micros: number;
  /** Of the children that have ended. */
  readonly endedMicros: number;
}

function statOf(path: number | string): Stat {
  const text = readFileSync(`/proc/${path}/stat`, 'utf8');
  // Fields are numbered as in proc(5). The second is the program's name in brackets, which may hold spaces.
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  const field = (number: number): number => Number(fields[number - 3]);
  return {
    parent: field(4),
    micros: (field(14) + field(15)) * MICROS_PER_TICK,
    endedMicros: (field(16) + field(17)) * MICROS_PER_TICK,
  };
}

function childrenOf(pid: number): Stat[] {
  const ids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const stats = ids.flatMap((id) => {
    try {
      return [statOf(id)];
    } catch {
      // It has ended since it was listed.
      return [];
    }
  });
  return stats.filter(({ parent }) => parent === pid);
}

/** Of a process with all its threads and its children, including those that have ended. */
export function cpuMicrosOf(pid: number): number {
  const { micros, endedMicros } = statOf(pid);
  const total = childrenOf(pid).reduce((sum, child) => sum + child.micros + child.endedMicros, micros + endedMicros);
  // A child that ended during the count may have been missed.
  return statOf(pid).endedMicros === endedMicros ? total : cpuMicrosOf(pid);
}

export function mainThreadMicrosOf(pid: number): number {
  return statOf(`${pid}/task/${pid}`).micros;
}

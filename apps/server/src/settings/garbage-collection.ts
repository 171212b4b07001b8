/**
 * The flags for Node that keep the garbage collector's pauses short on a busy server. docs/operators/performance.md
 * explains each. They count only when Node starts, and NODE_OPTIONS cannot carry them all.
 */
export const COLLECTOR_FLAGS: readonly string[] = [
  '--single-threaded-gc',
  '--max-semi-space-size=8',
  '--heap-growing-percent=300',
];

/** V8 reads `_` as `-`, and `--no-` turns a flag off. */
function nameOf(flag: string): string {
  return flag.replaceAll('_', '-').replace(/^--(no-?)?|=.*/g, '');
}

/** Those that a process with these flags lacks. An operator who has given one keeps their own value. */
export function missingFlags(given: readonly string[]): string[] {
  const names = given.map(nameOf);
  return COLLECTOR_FLAGS.filter((flag) => !names.includes(nameOf(flag)));
}

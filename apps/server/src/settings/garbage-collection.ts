import { setFlagsFromString } from 'node:v8';

const GROWTH_FLAG = /^--heap[-_]growing[-_]percent=/;

/**
 * Lets the heap grow to four times what is live between two major collections, which is the most that V8 would choose itself.
 * Left alone, Node 24 was seen to choose 1.1 times with 2,000 tables, and so stood still for a second in every seven.
 * NODE_OPTIONS cannot carry this flag. An operator who gives it to `node` keeps their own value.
 */
export function spaceOutCollections(): void {
  if (!process.execArgv.some((flag) => GROWTH_FLAG.test(flag))) setFlagsFromString('--heap-growing-percent=300');
}

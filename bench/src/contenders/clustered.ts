import type { Contender } from '../contender.ts';
import { LIMITS, ours, type OurSitting, serveOurs } from './ours.ts';

/** One process of a cluster of our servers. */
export const clustered: Contender<OurSitting> = {
  ...ours,
  name: 'clustered',
  serve(folder) {
    const { BENCH_STOCKED_URL = '', BENCH_REDIS_URL = '' } = process.env;
    return serveOurs(folder, { ...LIMITS, DATABASE_URL: BENCH_STOCKED_URL, REDIS_URL: BENCH_REDIS_URL });
  },
};

import { CLUSTER_LOOK_MS, DueLoop } from '../jobs/due-loop.ts';
import type { Policy } from '../players/policy.ts';
import type { Services } from '../tables/services.ts';

/**
 * Reads the policy, and in a cluster goes on doing so: each process is told of a change at once, but one may miss that.
 * Returns what stops it.
 */
export async function watchPolicy(services: Services, policy: Policy): Promise<() => Promise<void>> {
  await policy.refresh();
  if (policy.areDealsStopped) services.log.warn('new deals are stopped until `foolsgold allow-deals`');
  const loop = new DueLoop(services, () => policy.refresh().then(() => services.clock.date() + CLUSTER_LOOK_MS));
  if (services.settings.REDIS_URL !== undefined) loop.start();
  return () => loop.stop();
}

import { type AddressInfo, isIPv6 } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { localGateway, type LocalTables } from '../realtime/local-tables.ts';
import { Rooms } from '../realtime/rooms.ts';
import { refuse } from '../settings/failures.ts';
import { isEverywhere } from '../settings/network.ts';
import { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { answerPeers, clusterGateway } from './cluster-gateway.ts';
import { Lease } from './lease.ts';
import { connectRedis, ForgivingDriver, ForgivingPresence, unusableRedis } from './redis.ts';
import { Relay } from './relay.ts';

/** A process that listens everywhere gives the address by which it reaches Redis, which its peers reach too. */
function addressFor({ address, port }: AddressInfo, towardRedis: string | undefined): string {
  const host = isEverywhere(address) ? (towardRedis ?? 'localhost') : address;
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Tables that are spread over every process with this Redis. Throws a `StartError` if it cannot be used. */
export async function joinCluster(services: Services, url: string, listening: AddressInfo): Promise<LocalTables> {
  const { settings, db, log, metrics } = services;
  const redis = await connectRedis(url);
  const presence = new ForgivingPresence(redis);
  const giveUp = (error: unknown): never => {
    presence.shutdown();
    throw unusableRedis(error);
  };
  await presence.start().catch(giveUp);
  const driver = new ForgivingDriver(redis);
  const relay = new Relay(driver);
  const address = settings.CLUSTER_ADDRESS ?? addressFor(listening, redis.stream.localAddress);
  const rooms = await Rooms.open(services, { presence, driver, address, relay: (...args) => relay.carry(...args) });
  const id = matchMaker.processId;

  const lease = new Lease(redis, id, {
    checkReach: () => presence.echo(),
    joined: () => log.info({ process: id, address }, 'joined the cluster'),
    async lapsed() {
      metrics.faults.inc({ source: 'cluster' });
      log.error({ process: id }, 'lost touch with the cluster, and gave up its tables');
      await registry.vacate();
    },
    async died(other) {
      // A driver whose listing has failed once gives that failure for ever after.
      await Promise.all([new RedisDriver(redis).cleanup(other), matchMaker.stats.excludeProcess(other)]);
    },
  });
  const registry = new TableRegistry(services, lease);
  const own = localGateway(services, registry, rooms);
  await answerPeers(services, presence, id, own);
  await lease.start().catch(giveUp);

  return {
    registry,
    rooms,
    gateway: clusterGateway(presence, own, () => lease.others()),
    async check() {
      await Promise.all([db.check(), presence.echo().catch(() => refuse('cluster-down'))]);
      if (!lease.isHeld) refuse('cluster-down');
    },
    async leave() {
      await lease.end();
      relay.close();
      presence.shutdown();
    },
  };
}

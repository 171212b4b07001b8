import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { SECOND } from '../settings/clock.ts';
import { StartError } from '../settings/settings.ts';

const COMMAND_MS = 3 * SECOND;
const RECONNECT_MS = 250;

export function unusableRedis(error: unknown): StartError {
  const { message, code } = error as NodeJS.ErrnoException;
  return new StartError(`Cannot use the Redis of REDIS_URL: ${message || code}.`);
}

/** Rejects if the attempt to connect that is under way fails. */
async function whenReady(redis: Redis): Promise<void> {
  if (redis.status === 'ready') return;
  await new Promise((resolve, reject) => {
    redis.once('ready', resolve).on('error', reject);
    redis.once('close', () => reject(new Error('the connection was closed')));
  });
}

/** A command fails at once while Redis is away, and is never sent again later, when it could be out of date. */
export async function connectRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    // ioredis would do it with no `catch`, which ends the process. Colyseus's presence subscribes again by itself.
    autoResubscribe: false,
    // When these greetings time out, ioredis calls the subscriber ready though its connection has closed meanwhile.
    disableClientInfo: true,
    commandTimeout: COMMAND_MS,
    connectTimeout: COMMAND_MS,
    retryStrategy: () => RECONNECT_MS,
    // After a failover the old primary refuses writes, and the address leads to the new one.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  await whenReady(redis).catch((error: unknown) => {
    redis.disconnect();
    throw unusableRedis(error);
  });
  return redis;
}

/**
 * Ends the connection, and so has ioredis open another, if `work` fails and `count` has not grown meanwhile.
 * ioredis's own `socketTimeout` outlives its socket, and would end the next one too.
 */
async function replacingIfSilent(
  redis: Redis,
  work: () => Promise<unknown>,
  count = (): number => redis.stream.bytesRead,
): Promise<void> {
  if (redis.status !== 'ready') throw new Error('there is no connection');
  const { stream } = redis;
  const before = count();
  try {
    await work();
  } catch (error) {
    // After a pause of this process, timers run before the answers that are waiting are read.
    await nextTurn();
    if (count() === before) stream.destroy();
    throw error;
  }
}

// Colyseus calls the overridden methods with no `catch`, so a Redis that is down would end the process. Nothing is lost
// by going on: a call between processes times out, and the lease tells the operator.

export class ForgivingPresence extends RedisPresence {
  declare protected sub: Redis;
  declare protected pub: Redis;

  readonly #channel = `foolsgold:echo:${randomUUID()}`;
  #echoes = 0;

  /** Throws unless the subscriber's connection opens. */
  async start(): Promise<void> {
    await whenReady(this.sub);
    await super.subscribe(this.#channel, () => (this.#echoes += 1));
  }

  /** Sends a message to this process by way of Redis, as another would, and throws unless it arrives. */
  async echo(): Promise<void> {
    const { pub, sub } = this;
    await Promise.all([
      replacingIfSilent(pub, () => pub.ping()),
      // As a ping, which also makes up for a subscription that was lost.
      replacingIfSilent(sub, () => sub.subscribe(this.#channel)),
    ]);
    const before = this.#echoes;
    await replacingIfSilent(pub, () => pub.publish(this.#channel, 'true'));
    if (this.#echoes > before) return;
    // After a failover the subscriber may be left at a Redis that answers, but that nobody publishes to.
    const heard = (): Promise<unknown> =>
      once(this.subscriptions, this.#channel, { signal: AbortSignal.timeout(COMMAND_MS) });
    await replacingIfSilent(sub, heard, () => this.#echoes);
  }

  override subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

export class ForgivingDriver extends RedisDriver {
  override update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    return super.update(...args).catch(() => false);
  }

  override persist(room: IRoomCache): Promise<boolean> {
    return super.persist(room).catch(() => false);
  }

  override remove(roomId: string): Promise<boolean> {
    return super.remove(roomId).catch(() => false);
  }
}

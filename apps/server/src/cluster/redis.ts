import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { SECOND } from '../clock.ts';
import { StartError } from '../settings.ts';

const COMMAND_MS = 3 * SECOND;
const RECONNECT_MS = 250;

/** A command fails at once while Redis is away, and is never sent again later, when it could be out of date. */
export async function connectRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: COMMAND_MS,
    connectTimeout: COMMAND_MS,
    retryStrategy: () => RECONNECT_MS,
    // After a failover the old primary refuses writes, and the address leads to the new one.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  await new Promise((resolve, reject) => {
    redis.once('ready', resolve).on('error', reject);
  }).catch(({ message, code }: NodeJS.ErrnoException) => {
    redis.disconnect();
    throw new StartError(`Cannot use the Redis of REDIS_URL: ${message || code}.`);
  });
  return redis;
}

// Colyseus calls what follows with no `catch`, so a Redis that is down would end the process. Nothing is lost by
// going on: a call between processes times out, and the lease tells the operator.

export class ForgivingPresence extends RedisPresence {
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

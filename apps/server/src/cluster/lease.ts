import type { Redis } from 'ioredis';
import { SECOND } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { HeldElsewhere, type Ownership } from '../tables/ownership.ts';

/** A process that has not been heard from for this long loses its tables. */
const LEASE_MS = 6 * SECOND;
const RENEW_MS = SECOND;

/** The set of the processes' ids. Each id has a set of its own with its tables' codes, which expires with its lease. */
const MEMBERS = 'foolsgold:members';

const JOIN = `
  redis.call('del', KEYS[1] .. ':' .. ARGV[1])
  redis.call('sadd', KEYS[1] .. ':' .. ARGV[1], '')
  redis.call('pexpire', KEYS[1] .. ':' .. ARGV[1], ARGV[2])
  redis.call('sadd', KEYS[1], ARGV[1])`;

const CLAIM = `
  if redis.call('exists', KEYS[1] .. ':' .. ARGV[1]) == 0 then return false end
  for _, id in ipairs(redis.call('smembers', KEYS[1])) do
    if redis.call('sismember', KEYS[1] .. ':' .. id, ARGV[2]) == 1 then return id end
  end
  redis.call('sadd', KEYS[1] .. ':' .. ARGV[1], ARGV[2])
  return ARGV[1]`;

const BURY = `
  local dead = {}
  for _, id in ipairs(redis.call('smembers', KEYS[1])) do
    if redis.call('exists', KEYS[1] .. ':' .. id) == 0 then
      redis.call('srem', KEYS[1], id)
      table.insert(dead, id)
    end
  end
  return dead`;

export interface LeaseListener {
  /** Throws unless the others can reach this process. One that they cannot must not keep tables from them. */
  checkReach(): Promise<void>;
  /** Others may now take this process's tables. It joins again once this has let go of them. */
  lapsed(): Promise<void>;
  joined(): void;
  /** Another process has died. One survivor is told. */
  died(id: string): Promise<void>;
}

/** This process's place in the cluster, and its hold on tables. */
export class Lease implements Ownership {
  readonly #redis: Redis;
  readonly #id: string;
  readonly #key: string;
  readonly #listener: LeaseListener;
  /** Counted from before the renewal was sent, so that it ends here no later than in Redis. */
  #until = 0;
  #isMember = false;
  #isEnded = false;
  /** The verdict of the latest check. */
  #isReached = true;
  #isChecking = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(redis: Redis, id: string, listener: LeaseListener) {
    this.#redis = redis;
    this.#id = id;
    this.#key = `${MEMBERS}:${id}`;
    this.#listener = listener;
    // The Redis that answers next may be a replica or an old snapshot, which lacks some of our claims.
    redis.on('close', () => (this.#until = 0));
  }

  get isHeld(): boolean {
    return this.#isMember && performance.now() < this.#until;
  }

  /** Throws if Redis refuses. From then on it looks after itself. */
  async start(): Promise<void> {
    await this.#join();
    this.#schedule();
  }

  async claim(code: string): Promise<void> {
    const holder = this.isHeld ? await this.#redis.eval(CLAIM, 1, MEMBERS, this.#id, code).catch(() => null) : null;
    if (typeof holder !== 'string' || !this.isHeld) refuse('cluster-down');
    if (holder !== this.#id) throw new HeldElsewhere(holder);
  }

  release(code: string): void {
    // If this is lost, the table is merely loaded here again.
    this.#redis.srem(this.#key, code).catch(() => {});
  }

  async others(): Promise<string[]> {
    const ids = await this.#redis.smembers(MEMBERS).catch(() => refuse('cluster-down'));
    return ids.filter((id) => id !== this.#id);
  }

  /** Gives the tables up at once, so that nobody waits for the lease to run out. */
  async end(): Promise<void> {
    this.#isEnded = true;
    this.#isMember = false;
    clearTimeout(this.#timer);
    await this.#redis.del(this.#key).catch(() => {});
  }

  #schedule(): void {
    if (this.#isEnded) return;
    this.#timer = setTimeout(() => {
      // Whatever fails is tried again at the next beat.
      void this.#beat()
        .catch(() => {})
        .then(() => this.#schedule());
    }, RENEW_MS);
  }

  async #beat(): Promise<void> {
    // Not waited for: on a busy machine its round trips would use up the lease.
    if (this.isHeld && !this.#isChecking) void this.#checkReach();
    if (this.#isReached && this.isHeld) {
      const asked = performance.now();
      // A failure counts only once it has outlasted the lease.
      const renewed = await this.#redis.pexpire(this.#key, LEASE_MS).catch(() => undefined);
      if (renewed !== undefined) this.#until = renewed === 1 ? asked + LEASE_MS : 0;
    }
    if (this.#isMember && !this.isHeld) {
      this.#isMember = false;
      await this.#listener.lapsed();
    }
    if (!this.#isMember && !this.#isEnded) await this.#join();
    for (const id of (await this.#redis.eval(BURY, 1, MEMBERS)) as string[]) await this.#listener.died(id);
  }

  async #checkReach(): Promise<void> {
    this.#isChecking = true;
    this.#isReached = await this.#listener.checkReach().then(
      () => true,
      () => false,
    );
    this.#isChecking = false;
  }

  async #join(): Promise<void> {
    await this.#listener.checkReach();
    this.#isReached = true;
    const asked = performance.now();
    await this.#redis.eval(JOIN, 1, MEMBERS, this.#id, LEASE_MS);
    this.#until = asked + LEASE_MS;
    this.#isMember = !this.#isEnded;
    this.#listener.joined();
  }
}

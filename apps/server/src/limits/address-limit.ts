import { isIPv6 } from 'node:net';
import { Allowance } from '../allowance.ts';
import { SECOND } from '../clock.ts';
import { refuse, type Services } from '../services.ts';

/** Past this many addresses the least recent is forgotten, so that the limit itself cannot fill memory. */
const REMEMBERED = 50_000;

/** An IPv6 subscriber has a whole /64 to choose from, so that is what counts as one address. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/%.*/, '');
  // Some proxies add the client's port, which changes with each connection.
  if (!isIPv6(plain)) return plain.replace(/:\d+$/, '').slice(0, 64);
  const [head = [], tail = []] = plain.split('::').map((part) => (part === '' ? [] : part.split(':')));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

type LimitCode = 'too-fast' | 'too-many-tables' | 'too-many-guesses' | 'too-many-passwords';

/** An allowance for each address. */
export class AddressLimit {
  readonly #services: Services;
  readonly #code: LimitCode;
  readonly #fresh: () => Allowance;
  readonly #allowances = new Map<string, Allowance>();

  constructor(services: Services, code: LimitCode, size: number, periodMs: number) {
    this.#services = services;
    this.#code = code;
    this.#fresh = () => new Allowance(services.clock, size, periodMs);
  }

  /** Refuses if the address's allowance is used up. */
  check(address: string | undefined): void {
    const giveBack = this.take(address);
    giveBack();
  }

  /** Takes one from the address's allowance, or refuses. Returns the undo. */
  take(address: string | undefined): () => void {
    const network = networkOf(address ?? '');
    const allowance = this.#allowances.get(network) ?? this.#fresh();
    this.#allowances.delete(network);
    for (const [oldest, other] of this.#allowances) {
      if (!other.isFull && this.#allowances.size < REMEMBERED) break;
      this.#allowances.delete(oldest);
    }
    this.#allowances.set(network, allowance);
    if (allowance.take()) return () => allowance.giveBack();
    this.#services.metrics.limits.inc({ limit: this.#code });
    return refuse(this.#code, { seconds: Math.ceil(allowance.waitMs / SECOND) });
  }
}

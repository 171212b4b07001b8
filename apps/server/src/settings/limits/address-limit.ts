import type { FailureCode } from '@foolsgold/protocol';
import type { Basics } from '../basics.ts';
import { SECOND } from '../clock.ts';
import { refuseByLimit } from '../failures.ts';
import { Allowance } from './allowance.ts';

/** Past this many addresses the least recent is forgotten, so that the limit itself cannot fill memory. */
const REMEMBERED = 50_000;

/** In place of an address, for what the server does by itself. No limit counts it. */
export const NO_ADDRESS = '';

export type LimitServices = Pick<Basics, 'settings' | 'clock' | 'metrics'>;

/** An allowance for each address. */
export class AddressLimit {
  readonly #services: LimitServices;
  readonly #code: FailureCode;
  readonly #fresh: () => Allowance;
  readonly #allowances = new Map<string, Allowance>();

  constructor(services: LimitServices, code: FailureCode, size: number, periodMs: number) {
    this.#services = services;
    this.#code = code;
    this.#fresh = () => new Allowance(services.clock, size, periodMs);
  }

  /** Refuses if the address's allowance is used up. */
  check(address: string): void {
    const { waitMs } = this.of(address);
    if (waitMs > 0) refuseByLimit(this.#services, this.#code, { seconds: Math.ceil(waitMs / SECOND) });
  }

  /** For a request that is already counted: refuses only if earlier work has put the address in debt. */
  checkDebt(address: string): void {
    if (this.of(address).isOverdrawn) this.check(address);
  }

  /** Takes one from the address's allowance, or refuses. Returns the undo. */
  take(address: string): () => void {
    this.check(address);
    this.of(address).charge(1);
    return () => this.of(address).giveBack();
  }

  /** To be used at once: an allowance that is full may be forgotten. */
  of(address: string): Allowance {
    if (address === NO_ADDRESS) return this.#fresh();
    const allowance = this.#allowances.get(address) ?? this.#fresh();
    this.#allowances.delete(address);
    for (const [oldest, other] of this.#allowances) {
      if (!other.isFull && this.#allowances.size < REMEMBERED) break;
      this.#allowances.delete(oldest);
    }
    this.#allowances.set(address, allowance);
    return allowance;
  }
}

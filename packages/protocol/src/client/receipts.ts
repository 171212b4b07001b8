import type { Receipt } from '@foolsgold/rules';
import type { EntropyRequest, PrivateSide } from '../wire.ts';
import { randomHex } from './random.ts';
import type { Known } from './snapshots.ts';
import type { Keeper } from './types.ts';

const KEY = 'foolsgold.receipts.1';
const KEPT = 100;

/** A receipt in the making. A field is written once: what the server says later cannot mend what it said before. */
interface Stub {
  readonly commitment: string;
  /** The person's `id`, since two people may share a browser. */
  readonly person: number;
  readonly entropy: string;
  /** The server has shown that it holds this input, and so owes it a place in the deal. */
  readonly taken?: true;
  readonly match?: string;
  readonly seat?: number;
  readonly logHash?: string;
}

function isStub(value: unknown): value is Stub {
  return typeof value === 'object' && value !== null && 'commitment' in value && 'entropy' in value;
}

function readStubs(keeper: Keeper | undefined): Stub[] {
  try {
    const kept: unknown = JSON.parse(keeper?.getItem(KEY) ?? '[]');
    return Array.isArray(kept) ? kept.filter(isStub) : [];
  } catch {
    return [];
  }
}

/** Whether the server says that it has this input, for the next deal or in the current one. */
function holds({ entropy, extraEntropy }: PrivateSide, deal: 'next' | 'dealt', stub: Stub): boolean {
  return entropy[deal] === stub.entropy || extraEntropy?.[deal].includes(stub.entropy) === true;
}

function receiptOf(stub: Stub | undefined): Receipt | undefined {
  if (stub?.seat === undefined || stub.logHash === undefined) return undefined;
  return { format: 1, commitment: stub.commitment, seat: stub.seat, entropy: stub.entropy, logHash: stub.logHash };
}

/** The receipt for a finished match that was played with this keeper, away from its table. */
export function keptReceipt(keeper: Keeper, matchId: string): Receipt | undefined {
  return receiptOf(readStubs(keeper).find((stub) => stub.match === matchId));
}

/**
 * What a keeper holds of a match's deal: a receipt without the last hash. It is there for a player who was away from
 * the end of the match until after the next deal.
 */
export function keptDeal(keeper: Keeper, matchId: string): Omit<Receipt, 'format' | 'logHash'> | undefined {
  const stub = readStubs(keeper).find(({ match }) => match === matchId);
  return stub?.seat === undefined ? undefined : { commitment: stub.commitment, seat: stub.seat, entropy: stub.entropy };
}

/** One person's random input and receipts. Memory stands in for a keeper that is missing or full. */
export class Receipts {
  readonly #keeper: Keeper | undefined;
  #stubs: Stub[];
  /** The match in play whose stub has all that it can have before the end. */
  #noted: string | undefined;

  constructor(keeper: Keeper | undefined) {
    this.#keeper = keeper;
    this.#stubs = readStubs(keeper);
  }

  /** Another tab may have written since. */
  reload(): void {
    this.#stubs = [
      ...readStubs(this.#keeper).filter((kept) => !this.#find(kept.commitment, kept.person)),
      ...this.#stubs,
    ];
  }

  /** Notes what the server now says, and returns the random input that it still lacks. */
  follow({ snapshot: { table, you, match }, mine }: Known): EntropyRequest | undefined {
    if (match && match.id === this.#noted && !match.result && !table.turnHours) return undefined;
    // Someone who was handed their seat has had no part in the deal, even if they gave input and then got up to watch.
    if (match && you.seat !== null && !table.handovers?.some(({ id }) => id === you.id)) {
      const stub = this.#find(match.commitment, you.id) ?? this.#dealt(match.id, you.id);
      if (stub && (stub.taken || holds(mine, 'dealt', stub)) && mine.played !== null) {
        const end = match.result && { logHash: match.result.logHash };
        this.#keep({ taken: true, match: match.id, seat: you.seat, ...end, ...stub });
        this.#noted = match.id;
      }
    }
    // A slow table may deal its rematch while this player is away, so they give their input during the match.
    if ((table.phase === 'playing' && !table.turnHours) || you.seat === null) return undefined;

    const { commitment } = table;
    const stub = this.#find(commitment, you.id);
    if (stub && holds(mine, 'next', stub)) return void this.#keep({ ...stub, taken: true });
    const { entropy } = stub ?? this.#keep({ commitment, person: you.id, entropy: randomHex(32) });
    return { type: 'entropy', commitment, entropy, ...(mine.entropy.next !== '' && { extra: true }) };
  }

  receipt({ snapshot: { you, match } }: Known): Receipt | undefined {
    return match ? receiptOf(this.#dealt(match.id, you.id)) : undefined;
  }

  #find(commitment: string, person: number): Stub | undefined {
    return this.#stubs.find((stub) => stub.commitment === commitment && stub.person === person);
  }

  #dealt(match: string, person: number): Stub | undefined {
    return this.#stubs.find((stub) => stub.match === match && stub.person === person);
  }

  #keep(stub: Stub): Stub {
    const old = this.#find(stub.commitment, stub.person);
    if (old && Object.keys(old).length === Object.keys(stub).length) return old;
    const into = (stubs: readonly Stub[]): Stub[] =>
      [...stubs.filter((kept) => kept.commitment !== stub.commitment || kept.person !== stub.person), stub].slice(
        -KEPT,
      );
    this.#stubs = into(this.#stubs);
    try {
      this.#keeper?.setItem(KEY, JSON.stringify(into(readStubs(this.#keeper))));
    } catch {
      // The receipt lasts as long as the page.
    }
    return stub;
  }
}

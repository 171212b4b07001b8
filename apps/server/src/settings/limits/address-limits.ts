import { DAY, HOUR, MINUTE, SECOND } from '../clock.ts';
import { refuseByLimit } from '../failures.ts';
import { AddressLimit, type LimitServices } from './address-limit.ts';
import { Holdings } from './holdings.ts';

const MEGABYTE = 1_000_000;
/** An address's sockets together may always send as much as this many could, each at its own limit. */
const BUSY_SOCKETS = 10;
/** A client may spend this many seconds' worth of messages at once. */
export const BURST_SECONDS = 5;

/**
 * What counts as one more request or message, for the work that it makes. Up to `free` nothing does, and ordinary play
 * seldom goes past that.
 */
const WEIGHTS = {
  /** Log entries that are read from the store. */
  entries: { free: 600, each: 25 },
  /** Results that are added up for a player's statistics. */
  results: { free: 50, each: 5 },
  /** Rows of leaderboards that the database counts or puts in order. */
  ratings: { free: 2000, each: 200 },
  /** Places that are read for the list of a player's tables. */
  places: { free: 50, each: 5 },
  /** Listed tables that are read to find someone a seat. */
  listings: { free: 100, each: 20 },
  /** Characters of history that are sent to a socket as it joins, or of one answer to an HTTP seat. */
  history: { free: 64_000, each: 500 },
  /** Sockets that are told of a change. */
  audience: { free: 16, each: 4 },
} as const;

/** Only a match that someone keeps from ending has more log entries. */
export const LONG_LOG = 2000;

export function weightOf(work: keyof typeof WEIGHTS, amount: number): number {
  const { free, each } = WEIGHTS[work];
  return Math.max(0, amount - free) / each;
}

/** What one address may ask of this process. docs/operators/settings.md explains each, and `TableShares` has the rest. */
export class AddressLimits {
  readonly requests: AddressLimit;
  readonly messages: AddressLimit;
  /** Messages past that limit, which are still read and answered. */
  readonly excess: AddressLimit;
  /** For each place at a table: its requests, on sockets and over HTTP together. */
  readonly places: AddressLimit;
  readonly tables: AddressLimit;
  /** For each table, by its code. */
  readonly deals: AddressLimit;
  readonly guesses: AddressLimit;
  readonly passwords: AddressLimit;
  readonly players: AddressLimit;
  /** Links, passkey challenges and further devices that are stored. */
  readonly signIns: AddressLimit;
  /** Wrong links and passkeys. They are counted apart from tokens, which a forgotten program may get wrong all day. */
  readonly wrongProofs: AddressLimit;
  readonly wrongTokens: AddressLimit;
  readonly reports: AddressLimit;
  readonly slowListings: AddressLimit;
  /** Bytes that are added to the store. */
  readonly storage: AddressLimit;
  readonly #services: LimitServices;
  readonly #sockets = new Holdings<object>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(services: LimitServices) {
    const { settings } = services;
    const messages = Math.max(settings.REQUESTS_PER_MINUTE, settings.MESSAGES_PER_SECOND * 60 * BUSY_SOCKETS);
    this.#services = services;
    this.requests = new AddressLimit(services, 'too-fast', settings.REQUESTS_PER_MINUTE, MINUTE);
    this.messages = new AddressLimit(services, 'too-fast', messages, MINUTE);
    this.excess = new AddressLimit(services, 'too-fast', messages / BUSY_SOCKETS, MINUTE);
    const burst = settings.MESSAGES_PER_SECOND * BURST_SECONDS;
    this.places = new AddressLimit(services, 'too-fast', burst, BURST_SECONDS * SECOND);
    this.deals = new AddressLimit(services, 'too-many-deals', settings.DEALS_PER_HOUR, HOUR);
    this.tables = new AddressLimit(services, 'too-many-tables', settings.TABLES_PER_HOUR, HOUR);
    this.guesses = new AddressLimit(services, 'too-many-guesses', settings.GUESSES_PER_HOUR, HOUR);
    this.passwords = new AddressLimit(services, 'too-many-passwords', settings.PASSWORDS_PER_HOUR, HOUR);
    this.players = new AddressLimit(services, 'too-many-new-players', settings.PLAYERS_PER_HOUR, HOUR);
    this.signIns = new AddressLimit(services, 'too-many-sign-ins', settings.SIGN_INS_PER_HOUR, HOUR);
    this.wrongProofs = new AddressLimit(services, 'too-many-sign-ins', settings.WRONG_KEYS_PER_HOUR, HOUR);
    this.wrongTokens = new AddressLimit(services, 'too-many-sign-ins', settings.WRONG_KEYS_PER_HOUR, HOUR);
    this.reports = new AddressLimit(services, 'too-many-reports', settings.REPORTS_PER_HOUR, HOUR);
    this.slowListings = new AddressLimit(services, 'too-many-listings', settings.SLOW_LISTINGS_PER_DAY, DAY);
    this.storage = new AddressLimit(services, 'too-much-stored', settings.STORED_MB_PER_DAY * MEGABYTE, DAY);
  }

  /** Refuses unless the address may open another socket. */
  checkSockets(address: string): void {
    const limit = this.#services.settings.SOCKETS_PER_ADDRESS;
    if (this.#sockets.countOf(address) >= limit) refuseByLimit(this.#services, 'too-many-connections', { limit });
  }

  /** Counts a socket as the address's, or refuses. */
  addSocket(socket: object, address: string): void {
    this.checkSockets(address);
    this.#sockets.add(socket, address);
  }

  deleteSocket(socket: object): void {
    this.#sockets.delete(socket);
  }

  /** Does an address's heavy work one piece at a time, so that it can be charged for each before the next begins. */
  inTurn<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(address) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.#queues.get(address) === last) this.#queues.delete(address);
    };
    const last = result.then(leave, leave);
    this.#queues.set(address, last);
    return result;
  }
}

import type { Receipt } from '@foolsgold/rules';
import { ApiError, failure, type FailureCode } from '../failure.ts';
import type { Answer, Command, Failure, Snapshot } from '../table.ts';
import { CLOSED, PROTOCOL, type Request, type Session, type SessionRequest } from '../wire.ts';
import { Link } from './link.ts';
import { Outbox } from './outbox.ts';
import { randomHex } from './random.ts';
import { Receipts } from './receipts.ts';
import { apiUrl, request } from './request.ts';
import { type Known, Snapshots, type Update } from './snapshots.ts';
import type { Connection, ConnectOptions, Status } from './types.ts';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 4000;
/** Short at first, since after a change of network the request may go down a connection that is dead. */
const JOIN_MS = 3000;
/** A socket that is lost sooner than this does not reset the backoff. */
const STEADY_MS = 1000;

/** Doubles, with jitter, so that the clients of a restarted server do not all knock at once. */
export function retryDelay(failures: number, random: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + random / 2);
}

function refused(code: FailureCode): Promise<Answer> {
  return Promise.resolve({ ok: false, ...failure(code) });
}

class TableConnection implements Connection {
  status: Status = 'connecting';
  build: string | undefined;
  holdup: Failure | undefined;

  readonly #options: ConnectOptions;
  readonly #holder = randomHex(12);
  readonly #listeners = new Set<() => void>();
  readonly #snapshots = new Snapshots();
  readonly #outbox = new Outbox();
  readonly #receipts: Receipts;
  #link: Link | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** Rises whenever an attempt to join is overtaken. */
  #attempt = 0;
  #failures = 0;
  #onlineSince = Infinity;
  #takeOver = true;
  #offered: string | undefined;
  #closed = false;

  constructor(options: ConnectOptions) {
    this.#options = options;
    this.#receipts = new Receipts(options.keeper);
    void this.#join();
  }

  get snapshot(): Snapshot | undefined {
    return this.#snapshots.known?.snapshot;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  move(moves: readonly string[]): Promise<Answer> {
    const { known } = this.#snapshots;
    const match = known?.shown.match;
    if (!match) return refused('no-match');
    // Numbered now, so that a move chosen before the connection was lost cannot land in a later turn.
    const last = this.#outbox.lastMove;
    const place =
      last?.match === match.id
        ? { after: last.after + last.moves.length }
        : { after: known.mine.played ?? 0, stretch: match.stretch };
    return this.#ask({ type: 'move', match: match.id, ...place, moves: [...moves] });
  }

  send(command: Command): Promise<Answer> {
    return this.#ask(command);
  }

  receipt(): Receipt | undefined {
    const { known } = this.#snapshots;
    return known && this.#receipts.receipt(known);
  }

  resume(): void {
    if (this.#closed || this.status === 'gone') return;
    if (this.status === 'online') return this.#link?.probe();
    this.#failures = 0;
    this.#takeOver ||= this.status === 'replaced';
    void this.#join();
    if (this.status === 'replaced') this.#become('connecting');
  }

  close(): void {
    this.#closed = true;
    this.#listeners.clear();
    this.#halt();
    this.#outbox.abandon(failure('offline'));
  }

  #ask(asked: Request): Promise<Answer> {
    if (this.status === 'gone') return refused('bad-ticket');
    return this.#closed || this.status === 'replaced' ? refused('offline') : this.#outbox.ask(asked);
  }

  #halt(): void {
    this.#attempt += 1;
    clearTimeout(this.#retry);
    this.#link?.close();
    this.#link = undefined;
  }

  async #join(): Promise<void> {
    this.#halt();
    const attempt = this.#attempt;
    const { url, ticket } = this.#options;
    const body: SessionRequest = {
      protocol: PROTOCOL,
      token: ticket.token,
      holder: this.#holder,
      takeOver: this.#takeOver,
    };
    try {
      const path = `tables/${encodeURIComponent(ticket.code)}/sessions`;
      const session = await request<Session>(url, path, body, JOIN_MS * Math.min(1 + this.#failures / 2, 4));
      if (attempt !== this.#attempt) return;
      this.holdup = undefined;
      this.#link = new Link(apiUrl(url, session.socket), {
        update: (update) => this.#update(update, session),
        reply: (reply) => this.#outbox.answer(reply),
        closed: (code) => this.#lose(code),
      });
    } catch (error) {
      if (attempt !== this.#attempt) return;
      const why = error instanceof ApiError ? error : undefined;
      this.holdup = why?.code.startsWith('mod-') ? why : undefined;
      if (why?.code === 'wrong-protocol') this.build = String(why.facts.build);
      this.#lose(why?.code === 'bad-ticket' ? CLOSED.gone : CLOSED.again);
    }
  }

  #update(update: Update, session: Session): void {
    const before = this.snapshot;
    const known = this.#snapshots.take(update, session.nearby);
    const link = this.#link;
    const isFirst = this.status !== 'online';
    if (isFirst && link) {
      this.build = session.build;
      this.#takeOver = false;
      this.#offered = undefined;
      this.#onlineSince = performance.now();
      this.#receipts.reload();
      this.#outbox.open({ maxBytes: session.maxMessageBytes, send: (bytes) => link.send(bytes) });
    }
    this.#giveEntropy(known);
    if (isFirst || known.snapshot !== before) this.#become('online');
  }

  #giveEntropy(known: Known): void {
    const wanted = this.#receipts.follow(known);
    if (!wanted || wanted.commitment === this.#offered) return;
    this.#offered = wanted.commitment;
    void this.#outbox.ask(wanted).then((answer) => {
      // The next update offers it again.
      if (!answer.ok) this.#offered = undefined;
    });
  }

  #lose(code: number): void {
    this.#halt();
    if (code === CLOSED.gone || code === CLOSED.replaced) {
      this.#outbox.abandon(failure(code === CLOSED.gone ? 'bad-ticket' : 'offline'));
      return this.#become(code === CLOSED.gone ? 'gone' : 'replaced');
    }
    if (performance.now() - this.#onlineSince > STEADY_MS) this.#failures = 0;
    this.#onlineSince = Infinity;
    this.#outbox.interrupt();
    this.#retry = setTimeout(() => void this.#join(), retryDelay(this.#failures++, Math.random()));
    this.#become('offline');
  }

  #become(status: Status): void {
    this.status = status;
    for (const listener of Array.from(this.#listeners)) listener();
  }
}

/** Takes a ticket's place at its table, from any other tab that holds it, and keeps it until `close`. */
export function connect(options: ConnectOptions): Connection {
  return new TableConnection(options);
}

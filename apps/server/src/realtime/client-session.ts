import { type Client, ClientState } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { type Answer, ApiError, failure, type FailureCode } from '@foolsgold/protocol';
import {
  askIdSchema,
  askSchema,
  CLOSED,
  EntryWriter,
  makeNews,
  MESSAGE,
  Pocket,
  type PrivateSide,
  type Reply,
} from '@foolsgold/protocol/server';
import type { Facts } from '@foolsgold/rules';
import { SECOND } from '../settings/clock.ts';
import { failureOf, report } from '../settings/failures.ts';
import { BURST_SECONDS, weightOf } from '../settings/limits/address-limits.ts';
import { Allowance } from '../settings/limits/allowance.ts';
import { parseMessage } from '../settings/parse-message.ts';
import { askAsClient, mayAsk } from '../tables/asking.ts';
import { Feed } from '../tables/feed.ts';
import type { TableRecord } from '../tables/record.ts';
import type { Services } from '../tables/services.ts';
import { privateSide } from '../tables/sides.ts';
import type { Table } from '../tables/table.ts';
import { ASK_HEADER, type Guard, type GuardedSocket, isAsk, isSignal } from './guarded-socket.ts';
import { type PublicUpdate, UTF8_BYTES_PER_UNIT } from './public-sync.ts';

const HANDSHAKE_MS = 20 * SECOND;
/** How long a socket may go without catching up with what it is sent. */
export const BEHIND_MS: number = 30 * SECOND;
/** Events and chat of more characters than this are dropped from the room's state once they have been sent. */
const LONG_NEWS = 512;

/** What a redeemed ticket lets one socket do. */
export interface Admission {
  readonly person: number;
  /** The hash of the ticket's token. */
  readonly ticket: string;
  readonly holder: string;
  readonly takeOver: boolean;
  /** What the socket counts against in the limits. */
  readonly address: string;
}

function readJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** One socket at one table: what it may send, and what it has been told. */
export class ClientSession implements Guard {
  readonly admission: Admission;
  readonly pocket = new Pocket();
  readonly #writer = new EntryWriter(this.pocket.entries);
  readonly #services: Services;
  readonly #table: Table;
  readonly #client: Client;
  readonly #socket: GuardedSocket;
  readonly #feed: Feed;
  readonly #allowance: Allowance;
  /** Messages over the allowance are answered until this runs out too. Then the socket is closed. */
  readonly #patience: Allowance;
  #onJoined: (() => void) | undefined;
  #isDismissed = false;
  #behindSince: number | undefined;
  /** What is in the pocket, and the record and blocks that it was made from. */
  #side: PrivateSide | undefined;
  #record: TableRecord | undefined;
  #blocked: readonly number[] | undefined;

  constructor(services: Services, table: Table, client: Client, admission: Admission, onJoined: () => void) {
    const { clock, settings } = services;
    this.admission = admission;
    this.#services = services;
    this.#table = table;
    this.#client = client;
    this.#feed = new Feed(clock);
    this.#allowance = new Allowance(clock, settings.MESSAGES_PER_SECOND * BURST_SECONDS, BURST_SECONDS * SECOND);
    this.#patience = new Allowance(clock, settings.MESSAGES_PER_SECOND * BURST_SECONDS, BURST_SECONDS * SECOND);
    client.view = new StateView();
    this.#socket = client.ref as GuardedSocket;
    this.#socket.guard = this;
    const cancel = clock.after(HANDSHAKE_MS, () => this.#socket.terminate());
    this.#socket.once('close', cancel);
    this.#onJoined = () => {
      cancel();
      onJoined();
    };
  }

  get bytes(): number {
    const { events, talk } = this.pocket;
    return this.#writer.bytes + (events.length + talk.length) * UTF8_BYTES_PER_UNIT;
  }

  get #addressAllowance(): Allowance {
    return this.#services.limits.messages.of(this.admission.address);
  }

  incoming(frame: Buffer, pass: () => void): void {
    if (this.#isDismissed) return;
    try {
      if (!this.#mayTake(frame)) return this.#slowDown(frame);
      if (isAsk(frame)) return void this.#ask(frame.subarray(ASK_HEADER.length));
      if (!isSignal(frame)) return this.#refuse(null, 'bad-message', { reason: 'not a request' });
      pass();
      if (this.#client.state !== ClientState.JOINED) return;
      const onJoined = this.#onJoined;
      this.#onJoined = undefined;
      onJoined?.();
    } catch (error) {
      report(this.#services, 'server', error, this.#table.state.record.code);
      this.dismiss(CLOSED.again);
    }
  }

  mayWrite(backlog: number): boolean {
    const { clock, settings } = this.#services;
    this.#behindSince = backlog === 0 ? undefined : (this.#behindSince ?? clock.now());
    if (this.#behindSince === undefined) return true;
    if (backlog <= settings.MAX_BACKLOG_BYTES && clock.now() - this.#behindSince < BEHIND_MS) return true;
    this.#services.metrics.limits.inc({ limit: 'backlog' });
    this.#socket.terminate();
    return false;
  }

  #mayTake(frame: Buffer): boolean {
    if (!this.#allowance.take()) return false;
    return isAsk(frame) ? mayAsk(this.#services, this.#table, this.admission) : this.#addressAllowance.take();
  }

  /** Answers one request, whatever it holds. */
  async #ask(bytes: Buffer): Promise<void> {
    if (this.#onJoined) return;
    const json = readJson(bytes);
    try {
      if (json === undefined) throw new ApiError(failure('bad-message', { reason: 'not JSON' }));
      const { id, request } = parseMessage(askSchema, json);
      const { answer, isFree } = await askAsClient(this.#services, this.#table, this.admission, request);
      // The table is leaving memory. The client will ask the next one.
      if (!answer.ok && this.#table.closing) return;
      if (isFree) this.#allowance.giveBack();
      this.#reply(id, answer);
    } catch (error) {
      this.#reply(askIdSchema.safeParse(json).data?.id ?? null, {
        ok: false,
        ...failureOf(this.#services, 'server', error),
      });
    }
  }

  /** Shows the pocket to this client alone. It must already be in the room's state. */
  openPocket(): void {
    this.#client.view?.add(this.pocket);
  }

  fillPocket({ latest, packer, deadline }: PublicUpdate): void {
    const { pocket } = this;
    const { state } = this.#table;
    const isJoining = this.#side === undefined;
    const id = this.admission.person;
    const blocked = this.#table.blocks.of(id);
    const isCurrent = state.record === this.#record && blocked === this.#blocked;
    const side = privateSide(state, id, isCurrent ? this.#side : undefined, blocked);
    if (side !== this.#side) this.#writer.write(side);
    this.#record = state.record;
    this.#blocked = blocked;
    this.#side = side;
    const { events, talk } = this.#feed.catchUp(state, side.you.seat ?? 'spectator', latest, deadline, { id, blocked });
    if (events) pocket.events = makeNews(pocket.events, packer.packPrivate(events));
    if (talk) pocket.talk = makeNews(pocket.talk, JSON.stringify(talk));
    if (!isJoining) return;
    const weight =
      weightOf('history', pocket.events.length + pocket.talk.length) + weightOf('audience', this.#table.audience);
    this.#addressAllowance.charge(weight);
  }

  /**
   * Drops long news that has been sent, such as the whole chat that a socket gets as it joins. Its first character
   * stays, since the next must differ in that. Says whether the pocket changed, which its client must not be told.
   */
  dropSentNews(): boolean {
    const { pocket } = this;
    if (pocket.events.length + pocket.talk.length < LONG_NEWS) return false;
    pocket.events = pocket.events.charAt(0);
    pocket.talk = pocket.talk.charAt(0);
    return true;
  }

  /** Ignores further messages, and closes once the answers that are ready have gone out. */
  dismiss(code: number): void {
    if (this.#isDismissed) return;
    this.#isDismissed = true;
    setImmediate(() => this.#client.leave(code));
  }

  #slowDown(frame: Buffer): void {
    this.#services.metrics.limits.inc({ limit: 'too-fast' });
    const { excess } = this.#services.limits;
    if (!this.#patience.take() || !excess.of(this.admission.address).take()) return this.dismiss(CLOSED.flood);
    this.#refuse(askIdSchema.safeParse(readJson(frame.subarray(ASK_HEADER.length))).data?.id ?? null, 'too-fast');
  }

  #refuse(id: number | null, code: FailureCode, facts?: Facts): void {
    this.#reply(id, { ok: false, ...failure(code, facts) });
  }

  #reply(id: number | null, answer: Answer): void {
    if (!answer.ok) this.#services.metrics.refused(answer.code);
    if (this.#client.state !== ClientState.JOINED) return;
    this.#client.sendBytes(MESSAGE.answer, Buffer.from(JSON.stringify({ id, answer } satisfies Reply)));
  }
}

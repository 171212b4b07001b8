import type { SeatView } from '@foolsgold/protocol';
import type { Ticket } from '@foolsgold/protocol/client';
import { LONGEST_WAIT_SECONDS } from '../seat/routes.ts';
import { SECOND } from '../settings/clock.ts';
import type { Stage } from './stage.ts';

export const WAIT_MS = LONGEST_WAIT_SECONDS * SECOND;

export interface HttpReply {
  readonly status: number;
  /** The code of a failure or a refusal, or `ok`. */
  readonly code: string;
  readonly body: SeatView;
  /** Every byte of it, but for the date. */
  readonly raw: string;
}

/** A request that the server is holding. */
export interface Held {
  readonly reply: Promise<HttpReply>;
  readonly since: number;
  isAnswered: boolean;
  abort(): void;
}

/** A program that plays one place over plain HTTP. */
export class HttpTap {
  readonly #site: { readonly url: string; readonly stage?: Stage };
  readonly #ticket: Ticket;
  #held: Held | undefined;
  #cursor = '';

  constructor(site: { readonly url: string; readonly stage?: Stage }, ticket: Ticket) {
    this.#site = site;
    this.#ticket = ticket;
  }

  async call(path: string, json?: unknown, signal?: AbortSignal): Promise<HttpReply> {
    const response = await fetch(`${this.#site.url}api/tables/${this.#ticket.code}/${path}`, {
      ...(json !== undefined && { method: 'POST', body: JSON.stringify(json) }),
      headers: { authorization: `Bearer ${this.#ticket.token}`, 'content-type': 'application/json' },
      signal,
    });
    const text = await response.text();
    const body = JSON.parse(text);
    const headers = [...response.headers].filter(([name]) => name !== 'date');
    return {
      status: response.status,
      code: body.code ?? 'ok',
      body,
      raw: `${response.status} ${headers.join()} ${text}`,
    };
  }

  /** Without waiting. */
  async look(after = ''): Promise<SeatView> {
    const { code, body } = await this.call(`seat?after=${after}&wait=0`);
    if (code !== 'ok') throw new Error(`The look failed: ${code}`);
    return body;
  }

  async send(command: object): Promise<string> {
    return (await this.call('commands', command)).code;
  }

  async move(...moves: string[]): Promise<string> {
    const { match, played } = await this.look();
    return (await this.call('moves', { match, after: played, moves })).code;
  }

  /** Resolves once the server holds the request, which shows in its setting the timer, or has answered it. */
  async wait(after?: string): Promise<Held> {
    const stage = this.#site.stage!;
    const cursor = after ?? (await this.look()).cursor;
    const client = new AbortController();
    const reply = this.call(`seat?after=${cursor}`, undefined, client.signal);
    const held: Held = { reply, since: stage.now(), isAnswered: false, abort: () => client.abort() };
    const note = (): void => void (held.isAnswered = true);
    await Promise.race([stage.nextTimerOf(WAIT_MS), reply.then(note, note)]);
    return held;
  }

  /**
   * All that a program which always has a request waiting has learnt since the last call: whether that request was
   * answered, and how, and what has happened since.
   */
  async overhear(): Promise<string> {
    const since = await this.call(`seat?after=${this.#cursor}&wait=0`);
    const held = this.#held;
    const isDue = since.body.cursor !== this.#cursor || this.#site.stage!.now() >= (held?.since ?? 0) + WAIT_MS;
    const isWaiting = held !== undefined && !held.isAnswered && !isDue;
    const woken = isWaiting ? 'still waiting' : (await held?.reply)?.raw;
    this.#cursor = since.body.cursor;
    if (!isWaiting) this.#held = await this.wait(this.#cursor);
    return `${woken}\n${since.raw}`;
  }
}

import type { ServerResponse } from 'node:http';
import { MINUTE, SECOND } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import type { Services } from '../tables/services.ts';
import type { TableList } from './table-list.ts';

export const ROUND_MS: number = SECOND;
/** Rounds come more seldom as watchers add up, so that together they take a bounded share of the processor. */
const ROUND_MS_PER_WATCHER = 4;
const LONGEST_ROUND_MS = 8 * SECOND;
/** With a round on top, less than the 20 seconds after which the cluster's nginx ends a silent answer. */
export const QUIET_MS: number = 8 * SECOND;
const BEAT = Buffer.from(':\n\n');
/** A watcher who has this much unread is sent away. Their browser asks again. */
const MOST_UNREAD_BYTES = 65_536;

/** On a members-only server an answer is ended after this long, so that the browser's next request passes the gate anew. */
const ADMITTED_MS = MINUTE;

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  // nginx would otherwise hold events back until its buffer is full, and so would a proxy that compresses.
  'X-Accel-Buffering': 'no',
  'Cache-Control': 'no-store, no-transform',
};

/**
 * Those who follow the list's first page as server-sent events. Each round reads the list once, and writes the same
 * bytes to all if it has changed. With no watchers there are no rounds.
 */
export class Watchers {
  readonly #services: Services;
  readonly #list: TableList;
  /** Each with the event that it was last sent, and the time at which its answer ends. */
  readonly #watchers = new Map<ServerResponse, { sent: Buffer; readonly until: number }>();
  #latest = { json: '', event: BEAT };
  #beatAt = 0;
  /** Set while a round is due or under way. */
  #cancelRound: (() => void) | undefined;

  constructor(services: Services, list: TableList) {
    this.#services = services;
    this.#list = list;
  }

  /** A watcher counts as one of its address's sockets. */
  async add(response: ServerResponse, address: string): Promise<void> {
    const { limits, metrics, settings, clock } = this.#services;
    limits.checkSockets(address);
    const event = await this.#event();
    if (response.destroyed) return;
    limits.addSocket(response, address);
    metrics.listWatchers.inc();
    response.once('close', () => {
      limits.deleteSocket(response);
      metrics.listWatchers.dec();
      this.#watchers.delete(response);
    });
    response.writeHead(200, HEADERS).write(event);
    this.#watchers.set(response, { sent: event, until: settings.MEMBERS_ONLY ? clock.now() + ADMITTED_MS : Infinity });
    if (!this.#cancelRound) this.#arrangeRound();
  }

  /** Ends every answer. Browsers ask again in a few seconds. */
  dismiss(): void {
    this.#cancelRound?.();
    this.#cancelRound = undefined;
    for (const response of this.#watchers.keys()) response.end();
    this.#watchers.clear();
  }

  /** The same buffer for as long as the page is the same. JSON has no line break, so it is one line of data. */
  async #event(): Promise<Buffer> {
    const json = await (await this.#list.read()).page();
    if (json !== this.#latest.json) this.#latest = { json, event: Buffer.from(`data: ${json}\n\n`) };
    return this.#latest.event;
  }

  #arrangeRound(): void {
    const ms = Math.min(LONGEST_ROUND_MS, Math.max(ROUND_MS, this.#watchers.size * ROUND_MS_PER_WATCHER));
    this.#cancelRound?.();
    this.#cancelRound = this.#services.clock.after(ms, () => {
      this.#round().catch((error: unknown) => {
        if (this.#watchers.size > 0) report(this.#services, 'server', error);
        this.dismiss();
      });
    });
  }

  async #round(): Promise<void> {
    if (this.#watchers.size > 0) this.#send(await this.#event());
    if (this.#watchers.size > 0) this.#arrangeRound();
    else this.#cancelRound = undefined;
  }

  #send(event: Buffer): void {
    const now = this.#services.clock.now();
    const isBeatDue = now >= this.#beatAt + QUIET_MS;
    if (isBeatDue) this.#beatAt = now;
    for (const [response, watcher] of this.#watchers) {
      if (response.writableEnded || response.writableLength > MOST_UNREAD_BYTES) response.destroy();
      else if (now >= watcher.until) response.end();
      else if (watcher.sent !== event) response.write(event);
      else if (isBeatDue) response.write(BEAT);
      watcher.sent = event;
    }
  }
}

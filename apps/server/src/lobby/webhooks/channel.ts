import type { Database } from '../../db/database.ts';
import { parseRetryAfter } from '../../http/retry-after.ts';
import { TryLater } from '../../jobs/outbox.ts';
import { keyOf } from '../../players/secrets.ts';
import type { Basics } from '../../settings/basics.ts';
import { HOUR, SECOND } from '../../settings/clock.ts';

/** Slack takes a message a second, and a Discord channel thirty a minute. */
export const GAP_MS: number = 2.5 * SECOND;
/** How long a post waits in line before it goes back to the outbox. The rest of its time there is for the answer. */
const LINE_MS = 8 * SECOND;
/** Discord shuts out an address that keeps calling a webhook which has been deleted. */
export const GONE_MS: number = HOUR;
const GONE = [401, 403, 404, 410];

/** One webhook, to which all the processes of a server together post no faster than the chat allows. */
export class Channel {
  readonly #services: Basics & { readonly db: Database };
  readonly #setting: string;
  readonly #url: string;
  /** The address is a secret, so the log names its setting and the database its hash. */
  readonly #key: string;

  constructor(services: Basics & { readonly db: Database }, setting: string, url: string) {
    this.#services = services;
    this.#setting = setting;
    this.#url = url;
    this.#key = keyOf(url);
  }

  /** Resolves when the next post may go. Throws `TryLater` if that is not soon. */
  async takeTurn(signal: AbortSignal): Promise<void> {
    const { db, clock } = this.#services;
    const latest = clock.date() + LINE_MS;
    for (;;) {
      signal.throwIfAborted();
      const now = clock.date();
      const row = { key: this.#key, free_at: now + GAP_MS };
      const taken = await db
        .insertInto('webhooks')
        .values(row)
        .onConflict((it) => it.column('key').doUpdateSet(row).where('webhooks.free_at', '<=', now))
        .returning('key')
        .executeTakeFirst();
      if (taken) return;
      const held = db.selectFrom('webhooks').select('free_at').where('key', '=', this.#key);
      const { free_at: freeAt } = await held.executeTakeFirstOrThrow();
      if (freeAt > latest) throw new TryLater(freeAt - now);
      await new Promise<void>((done) => clock.after(Math.max(0, freeAt - clock.date()), done));
    }
  }

  /** Throws `TryLater` unless the chat has taken the post, or has refused it for good. */
  async post(body: object, signal: AbortSignal): Promise<void> {
    const { log, clock } = this.#services;
    const setting = this.#setting;
    const response = await fetch(this.#url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'manual',
      signal,
    }).catch(() => undefined);
    await response?.body?.cancel();
    if (response?.ok) return;
    const status = response?.status;
    log.warn({ setting, status }, 'a webhook did not take a post');
    if (status === undefined || status >= 500) throw new TryLater();
    if (status === 429)
      return this.#pause(parseRetryAfter(response?.headers.get('retry-after') ?? undefined, clock.date()));
    if (GONE.includes(status)) return this.#pause(GONE_MS);
  }

  /** Holds back every post, and not only the one that was refused. */
  async #pause(ms: number): Promise<never> {
    const { db, clock } = this.#services;
    const until = clock.date() + ms;
    const row = db.updateTable('webhooks').where('key', '=', this.#key);
    await row.set({ free_at: until }).where('free_at', '<', until).execute();
    throw new TryLater(ms);
  }
}

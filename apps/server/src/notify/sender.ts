import { createHmac } from 'node:crypto';
import type { OutgoingHttpHeaders } from 'node:http';
import { Agent, request } from 'node:https';
import { parseRetryAfter } from '../http/retry-after.ts';
import { type Clock, HOUR, SECOND } from '../settings/clock.ts';
import type { ServerKeys } from './keys.ts';

/** How long a push service has to answer, from the start of connecting. It must be well within the outbox's `HANDLE_MS`. */
export const ANSWER_MS: number = 10 * SECOND;
/** A token is good for twelve hours, and Apple asks for a new one no more than hourly. */
const TOKEN_MS = 2 * HOUR;
const TOKENS_KEPT = 500;
const TOPIC_LENGTH = 32;

export interface Push {
  /** One that `serviceOf` allows. */
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  /** The HTTPS address that tells the service who sends. */
  readonly sender: string;
  readonly text: string;
  /** A push that still waits at the service is replaced by a later one of the same topic. */
  readonly topic: string;
  /** How long the service may keep it for a device that is off. */
  readonly keepMs: number;
  readonly isUrgent: boolean;
}

export type Delivery =
  | { readonly outcome: 'sent' | 'gone' }
  /** `cause` is a status or an error's code, and never quotes the service. */
  | { readonly outcome: 'refused'; readonly cause: string }
  | { readonly outcome: 'failed'; readonly cause: string; readonly waitMs: number };

function deliveryOf(status: number, waitMs: number): Delivery {
  if (status >= 200 && status < 300) return { outcome: 'sent' };
  if (status === 404 || status === 410) return { outcome: 'gone' };
  const cause = String(status);
  return status === 408 || status === 429 || status >= 500
    ? { outcome: 'failed', cause, waitMs }
    : { outcome: 'refused', cause };
}

function unanswered(cause: string): Delivery {
  return { outcome: 'failed', cause, waitMs: 0 };
}

/**
 * Hands messages to push services. The library encrypts and signs. The request is our own, since the library's has no
 * limit on its whole time and cannot be cut short. Node's `request` follows no redirect.
 */
export class PushSender {
  readonly #clock: Clock;
  readonly #keys: ServerKeys;
  readonly #agent: Agent;
  readonly #tokens = new Map<string, { readonly header: string; readonly until: number }>();
  #isStopped = false;

  /** `ca` replaces the authorities that Node trusts. */
  constructor(clock: Clock, keys: ServerKeys, ca?: string) {
    this.#clock = clock;
    this.#keys = keys;
    this.#agent = new Agent({ keepAlive: true, timeout: 2 * ANSWER_MS, ca });
  }

  async send({ endpoint, p256dh, auth, sender, text, topic, keepMs, isUrgent }: Push): Promise<Delivery> {
    const url = new URL(endpoint);
    const { cipherText } = (await import('web-push')).encrypt(p256dh, auth, text, 'aes128gcm');
    return this.#post(url, cipherText, {
      Authorization: await this.#authorization(url.origin, sender),
      'Content-Encoding': 'aes128gcm',
      'Content-Type': 'application/octet-stream',
      'Content-Length': cipherText.length,
      TTL: Math.max(1, Math.ceil(keepMs / SECOND)),
      Urgency: isUrgent ? 'high' : 'normal',
      // The service can read headers, so it gets neither a table's code nor a way to match two devices.
      Topic: createHmac('sha256', auth).update(topic).digest('base64url').slice(0, TOPIC_LENGTH),
    });
  }

  /** Whatever is under way, or asked for later, fails at once. */
  stop(): void {
    this.#isStopped = true;
    this.#agent.destroy();
  }

  async #authorization(audience: string, sender: string): Promise<string> {
    const name = `${audience} ${sender}`;
    const kept = this.#tokens.get(name);
    if (kept && kept.until > this.#clock.date()) return kept.header;
    const [{ getVapidHeaders }, { publicKey, privateKey }] = await Promise.all([import('web-push'), this.#keys.get()]);
    const header = getVapidHeaders(audience, sender, publicKey, privateKey, 'aes128gcm').Authorization;
    if (this.#tokens.size >= TOKENS_KEPT) this.#tokens.clear();
    this.#tokens.set(name, { header, until: this.#clock.date() + TOKEN_MS });
    return header;
  }

  #post(url: URL, body: Buffer, headers: OutgoingHttpHeaders): Promise<Delivery> {
    if (this.#isStopped) return Promise.resolve(unanswered('stopping'));
    return new Promise((resolve) => {
      const post = request(url, { method: 'POST', headers, agent: this.#agent }, (response) => {
        const waitMs = parseRetryAfter(response.headers['retry-after'], this.#clock.date());
        resolve(deliveryOf(response.statusCode ?? 0, waitMs));
        response.resume();
      });
      const cancel = this.#clock.after(ANSWER_MS, () => {
        resolve(unanswered('timeout'));
        post.destroy();
      });
      post.on('error', ({ code }: NodeJS.ErrnoException) => resolve(unanswered(code ?? 'error')));
      post.on('close', () => {
        cancel();
        resolve(unanswered('closed'));
      });
      post.end(body);
    });
  }
}

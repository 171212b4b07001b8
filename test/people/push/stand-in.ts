// A push service on loopback. It reads pushes by RFC 8291 and 8292 with Node's crypto alone, and so checks the library.
import { execFileSync } from 'node:child_process';
import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterwards, scratchFolder } from '../../../apps/server/src/test/stage.ts';
import type { NewSubscription, PushMessage } from '../../../packages/protocol/src/index.ts';

const DAY_SECONDS = 86_400;

export interface Certificate {
  readonly key: string;
  readonly cert: string;
  /** For `NODE_EXTRA_CA_CERTS`. */
  readonly file: string;
}

export function makeCertificate(): Certificate {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=stand-in ' +
    '-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem';
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'pipe' });
  const file = join(cwd, 'cert.pem');
  return { key: readFileSync(join(cwd, 'key.pem'), 'utf8'), cert: readFileSync(file, 'utf8'), file };
}

/** A status with any headers, silence, or a line that is cut. */
export type Behaviour = number | [status: number, headers: Record<string, string>] | 'hang' | 'cut';

export interface Try {
  readonly headers: IncomingHttpHeaders;
  readonly token: { aud: string; sub: string; exp: number };
  readonly text: string;
  readonly message: PushMessage;
}

function decrypt(body: Buffer, own: ECDH, auth: Buffer): string {
  const [salt, theirs] = [body.subarray(0, 16), body.subarray(21, 21 + body[20])];
  const record = body.subarray(21 + theirs.length);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), theirs]);
  const secret = Buffer.from(hkdfSync('sha256', own.computeSecret(theirs), auth, info, 32));
  const derive = (label: string, bytes: number): Buffer =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${label}\0`, bytes));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

function readToken(header: string | undefined, serverKey: string, audience: string): Try['token'] {
  const [, head, claims, signature, sentKey] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(header!)!;
  const point = Buffer.from(serverKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  const isSigned = verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'));
  const token = JSON.parse(Buffer.from(claims, 'base64url').toString());
  const left = token.exp - Date.now() / 1000;
  if (isSigned && sentKey === serverKey && token.aud === audience && left > 0 && left <= DAY_SECONDS) return token;
  throw new Error(`A VAPID token is wrong: ${JSON.stringify(token)}`);
}

/** One browser's subscription. */
export class Inbox {
  /** Every request, whatever it was answered. */
  readonly tries: Try[] = [];
  /** What reached the device. */
  readonly messages: PushMessage[] = [];
  /** How the next requests are answered. After those, they are taken. */
  readonly plan: Behaviour[] = [];
  readonly subscription: NewSubscription;
  readonly #serverKey: string;
  readonly #own = createECDH('prime256v1');
  readonly #auth = randomBytes(16);

  constructor(endpoint: string, serverKey: string) {
    this.#serverKey = serverKey;
    const keys = { p256dh: this.#own.generateKeys('base64url'), auth: this.#auth.toString('base64url') };
    this.subscription = { endpoint, keys };
  }

  /** The kinds that have come since the last call, in alphabetical order. */
  take(): string[] {
    return this.messages
      .splice(0)
      .map(({ kind }) => kind)
      .sort();
  }

  receive({ headers }: IncomingMessage, body: Buffer, response: ServerResponse): void {
    const token = readToken(headers.authorization, this.#serverKey, new URL(this.subscription.endpoint).origin);
    if (headers['content-encoding'] !== 'aes128gcm' || !/^\d+$/.test(String(headers['ttl'])))
      throw new Error('A header is missing.');
    const text = decrypt(body, this.#own, this.#auth);
    const message = JSON.parse(text);
    this.tries.push({ headers, token, text, message });
    const behaviour = this.plan.shift() ?? 201;
    if (behaviour === 201) this.messages.push(message);
    if (behaviour === 'cut') response.destroy();
    else if (typeof behaviour === 'number') response.writeHead(behaviour).end();
    else if (behaviour !== 'hang') response.writeHead(...behaviour).end();
  }
}

/** A push that it cannot read or verify fails the test. */
export class StandIn {
  /** As `PUSH_SERVICES` names it. */
  host = '';
  readonly #inboxes = new Map<string, Inbox>();
  readonly #faults: unknown[] = [];
  readonly #server: Server;

  private constructor({ key, cert }: Certificate) {
    this.#server = createServer({ key, cert }, (request, response) => {
      const answer = (chunks: Buffer[]): void => {
        try {
          this.#inboxes.get(request.url!)!.receive(request, Buffer.concat(chunks), response);
        } catch (error) {
          this.#faults.push(error);
          response.writeHead(400).end();
        }
      };
      request.toArray().then(answer, () => response.destroy());
    });
  }

  static async start(certificate: Certificate): Promise<StandIn> {
    const standIn = new StandIn(certificate);
    const server = standIn.#server;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    standIn.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    afterwards(() => {
      server.close().closeAllConnections();
      if (standIn.#faults.length > 0) throw standIn.#faults[0];
    });
    return standIn;
  }

  /** Like a real service, it then takes only what is signed with this key. */
  subscribe(serverKey: string): Inbox {
    const path = `/push/${this.#inboxes.size}`;
    const inbox = new Inbox(`https://${this.host}${path}`, serverKey);
    this.#inboxes.set(path, inbox);
    return inbox;
  }
}

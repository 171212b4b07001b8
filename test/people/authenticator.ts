import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import type { Agent, Reply } from './agent.ts';

const USER_PRESENT = 0x01;
const HAS_CREDENTIAL = 0x40;

type Cbor = number | string | Buffer | Cbor[] | Map<number | string, Cbor>;

/** As much of CBOR as an authenticator writes. */
function cbor(value: Cbor): Buffer {
  const head = (major: number, size: number): Buffer =>
    Buffer.from(size < 24 ? [(major << 5) | size] : [(major << 5) | 24, size]);
  if (typeof value === 'number') return value < 0 ? head(1, -1 - value) : head(0, value);
  if (typeof value === 'string') return Buffer.concat([head(3, value.length), Buffer.from(value)]);
  if (Buffer.isBuffer(value)) return Buffer.concat([head(2, value.length), value]);
  if (Array.isArray(value)) return Buffer.concat([head(4, value.length), ...value.map(cbor)]);
  return Buffer.concat([head(5, value.size), ...[...value].flat().map(cbor)]);
}

function sha256(data: string | Buffer): Buffer {
  return createHash('sha256').update(data).digest();
}

/** A software authenticator with one ES256 passkey, and the browser's part in using it. */
export class Authenticator {
  id = randomBytes(16);
  /** Where the browser says that it is. */
  origin: string;
  counter = 0;
  readonly #keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });

  constructor(page: string) {
    this.origin = new URL(page).origin;
  }

  /** With `selfSigned` it attests with its own key, and adds any certificates that it is given. */
  create({ challenge }: { challenge: string }, selfSigned?: { certificates?: Buffer[] }): object {
    const { x, y } = this.#keys.publicKey.export({ format: 'jwk' });
    const [xBytes, yBytes] = [x!, y!].map((part) => Buffer.from(part, 'base64url'));
    const key = new Map<number, Cbor>([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, xBytes],
      [-3, yBytes],
    ]);
    const credential = [Buffer.alloc(16), Buffer.from([0, this.id.length]), this.id, cbor(key)];
    const authData = Buffer.concat([this.#data(USER_PRESENT | HAS_CREDENTIAL), ...credential]);
    const clientDataJSON = this.#clientData('webauthn.create', challenge);
    const statement = new Map<string, Cbor>();
    if (selfSigned) statement.set('alg', -7).set('sig', this.#sign(authData, clientDataJSON));
    if (selfSigned?.certificates) statement.set('x5c', selfSigned.certificates);
    const attestation = new Map<string, Cbor>([
      ['fmt', selfSigned ? 'packed' : 'none'],
      ['attStmt', statement],
      ['authData', authData],
    ]);
    return this.#credential({ clientDataJSON, attestationObject: cbor(attestation) });
  }

  get({ challenge }: { challenge: string }): object {
    this.counter += 1;
    const authenticatorData = this.#data(USER_PRESENT);
    const clientDataJSON = this.#clientData('webauthn.get', challenge);
    return this.#credential({
      clientDataJSON,
      authenticatorData,
      signature: this.#sign(authenticatorData, clientDataJSON),
    });
  }

  async addTo(page: Agent): Promise<Reply> {
    return page.call('POST', 'me/passkeys', {
      response: this.create(await page.ok('POST', 'me/passkeys/options', {})),
    });
  }

  async signIn(page: Agent): Promise<Reply> {
    return page.call('POST', 'devices', { passkey: this.get(await page.ok('POST', 'passkeys/options', {})) });
  }

  #data(flags: number): Buffer {
    return Buffer.concat([sha256(new URL(this.origin).hostname), Buffer.from([flags, 0, 0, 0, this.counter])]);
  }

  #clientData(type: string, challenge: string): Buffer {
    return Buffer.from(JSON.stringify({ type, challenge, origin: this.origin }));
  }

  #sign(data: Buffer, clientData: Buffer): Buffer {
    return sign('sha256', Buffer.concat([data, sha256(clientData)]), this.#keys.privateKey);
  }

  #credential(parts: Record<string, Buffer>): object {
    const id = this.id.toString('base64url');
    const response = Object.fromEntries(
      Object.entries(parts).map(([name, bytes]) => [name, bytes.toString('base64url')]),
    );
    return { id, rawId: id, type: 'public-key', response, clientExtensionResults: {} };
  }
}

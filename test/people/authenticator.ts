import { createHash, createPrivateKey, type KeyObject, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import type { Agent, Reply } from './agent.ts';

const USER_PRESENT = 0x01;
const HAS_CREDENTIAL = 0x40;

/** A maker's key, and a sound certificate for it that names no other address. */
const MAKER = createPrivateKey({
  format: 'jwk',
  key: {
    kty: 'EC',
    crv: 'P-256',
    d: Buffer.alloc(32, 1).toString('base64url'),
    x: 'b_A7lJJBzh2t1DUZ5pYOCoW0GmmgXDKBA6orzhWUyhY',
    y: 'PE91OlW_AdxT9sCwx-7ni0DG_30lqW4igrmJzvccFEo',
  },
});
const CERTIFICATE = Buffer.from(
  'MIIB0jCCAXegAwIBAgIUDnrMwN1+GxQPNTWtmDZ2tdcvtAAwCgYIKoZIzj0EAwIwTzELMAkGA1UEBhMCREUxDTALBgNVBAoMBFRlc3QxIjAgBg' +
    'NVBAsMGUF1dGhlbnRpY2F0b3IgQXR0ZXN0YXRpb24xDTALBgNVBAMMBFRlc3QwIBcNMjYxMjI5MjIxNjIxWhgPMjEyNjEyMDUyMjE2MjFaME8x' +
    'CzAJBgNVBAYTAkRFMQ0wCwYDVQQKDARUZXN0MSIwIAYDVQQLDBlBdXRoZW50aWNhdG9yIEF0dGVzdGF0aW9uMQ0wCwYDVQQDDARUZXN0MFkwEw' +
    'YHKoZIzj0CAQYIKoZIzj0DAQcDQgAEb/A7lJJBzh2t1DUZ5pYOCoW0GmmgXDKBA6orzhWUyhY8T3U6Vb8B3FP2wLDH7ueLQMb/fSWpbiKCuYnO' +
    '9xwUSqMvMC0wDAYDVR0TAQH/BAIwADAdBgNVHQ4EFgQULgYseWZefNLDLkYbfFfDLAD0FDAwCgYIKoZIzj0EAwIDSQAwRgIhAMlja6Yt1IV74H' +
    'MezjjLT+E94vfo2Rp+mzSlaAxBj0WNAiEAmy3D8wBg1FGKJoB7KgKsc2NLKfkhYb8KV8U+tRYpTVc=',
  'base64',
);

type Cbor = number | string | Buffer | Cbor[] | Map<number | string, Cbor>;

/** As much of CBOR as an authenticator writes. */
function cbor(value: Cbor): Buffer {
  const head = (major: number, size: number): Buffer =>
    Buffer.from(
      size < 24 ? [(major << 5) | size] : size < 256 ? [(major << 5) | 24, size] : [(major << 5) | 25, size >> 8, size],
    );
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

  create({ challenge }: { challenge: string }, attestedBy?: 'itself' | 'maker'): object {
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
    const signer = attestedBy === 'maker' ? MAKER : this.#keys.privateKey;
    if (attestedBy) statement.set('alg', -7).set('sig', this.#sign(authData, clientDataJSON, signer));
    if (attestedBy === 'maker') statement.set('x5c', [CERTIFICATE]);
    const attestation = new Map<string, Cbor>([
      ['fmt', attestedBy ? 'packed' : 'none'],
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

  #sign(data: Buffer, clientData: Buffer, key: KeyObject = this.#keys.privateKey): Buffer {
    return sign('sha256', Buffer.concat([data, sha256(clientData)]), key);
  }

  #credential(parts: Record<string, Buffer>): object {
    const id = this.id.toString('base64url');
    const response = Object.fromEntries(
      Object.entries(parts).map(([name, bytes]) => [name, bytes.toString('base64url')]),
    );
    return { id, rawId: id, type: 'public-key', response, clientExtensionResults: {} };
  }
}

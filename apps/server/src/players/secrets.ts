import { createHash, randomBytes } from 'node:crypto';

const SECRET_BYTES = 24;
const ID_BYTES = 16;

/** A device's token, or the secret of a link. */
export function drawSecret(): string {
  return randomBytes(SECRET_BYTES).toString('base64url');
}

export function drawId(): string {
  return randomBytes(ID_BYTES).toString('hex');
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/** What is stored of a token. It is 192 random bits, so a fast hash is enough to make a stolen database open nothing. */
export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

import { createHash, timingSafeEqual } from 'node:crypto';

/** Several times what a secret may be. Normalising more would cost more than it should. */
const LONGEST = 512;

/** Keyboards differ in how they compose an accent, and a phone's adds a space after a word. */
function digestOf(text: string): Buffer {
  return createHash('sha256').update(text.trim().normalize('NFKC')).digest();
}

/** Compares hashes in constant time, so that the time taken shows neither the secret's length nor its letters. */
export function isSecret(given: string, secret: string): boolean {
  return given.length <= LONGEST && timingSafeEqual(digestOf(given), digestOf(secret));
}

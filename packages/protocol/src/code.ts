import { LIMITS } from './limits.ts';

/** No vowels, so a code spells no word; no digits, and none of I, L, O, Q, U and V, which pass for each other. */
export const CODE_LETTERS = 'BCDFGHJKMNPRSTWXZ';

const CODE = new RegExp(`^[${CODE_LETTERS}]{${LIMITS.code}}$`);
const LINK = /#\/t\/([^/?&#\s]+)/i;
const SHARED_LINK = /[?&]t=([^/?&#\s]+)/i;
const MISREAD: Readonly<Record<string, string>> = { 2: 'Z', 5: 'S', 6: 'G', 8: 'B' };

/** Reads a code in any case, with spaces or dashes, or out of a pasted link. */
export function parseCode(text: string): string | undefined {
  const plain = text.normalize('NFKC');
  const code = ((LINK.exec(plain) ?? SHARED_LINK.exec(plain))?.[1] ?? plain)
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/\d/g, (digit) => MISREAD[digit] ?? digit);
  return CODE.test(code) ? code : undefined;
}

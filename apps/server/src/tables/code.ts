import { parseCode } from '@foolsgold/protocol';

/** A code may come with spaces or as a whole link, and reading it takes time that grows faster than its length. */
const LONGEST = 256;

export function codeIn(text: string): string | undefined {
  return text.length <= LONGEST ? parseCode(text) : undefined;
}

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, type Place } from '@foolsgold/rules';

export const MOST_DEPTH = 32;

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder',
  EACCES: 'it may not be read',
};

/** What a file holds, and the way from a place in that back to its text. */
export interface Parsed {
  readonly value: unknown;
  /** Of the place, or of the nearest one above it that was written. */
  offsetOf(place: Place): number;
}

export function lineAt(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** A mistake at a point in a text. */
export class TextError extends InputError {
  readonly line: number;
  readonly what: string;

  constructor(text: string, offset: number, what: string) {
    const { line, column } = lineAt(text, offset);
    super([], `line ${line}, column ${column}: ${what}`);
    this.line = line;
    this.what = what;
  }
}

/** Blanks the fence that comes along when a file is copied from a chat or a guide. Every offset stays as it was. */
export function unfenced(text: string): string {
  const isFenced = text.trimStart().startsWith('```') && text.trimEnd().endsWith('```');
  return isFenced ? text.replace(/^```\w*/gm, (fence) => ' '.repeat(fence.length)) : text;
}

export function readFault(error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError([], READ_FAULTS[code] ?? message);
}

/** Bytes that are no text come out as this, and would be misread in silence. A file may also hold it of its own. */
const UNREADABLE = '\uFFFD';

/** UTF-8, or what a byte-order mark says. It stops reading at the limit. Throws an `InputError`. */
export async function readText(stream: AsyncIterable<Buffer>, megabytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > megabytes * 2 ** 20) throw new InputError([], `a file has at most ${megabytes} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw readFault(error);
  }
  const bytes = Buffer.concat(chunks);
  const text = legacyHookDecode(bytes);
  if (text.includes(UNREADABLE) && !bytes.includes(UNREADABLE))
    throw new TextError(text, text.indexOf(UNREADABLE), 'it is not UTF-8 text; save it as UTF-8');
  return text;
}

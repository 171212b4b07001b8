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

/** UTF-8, or the UTF-16 with a byte-order mark that Windows programs save. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    throw new TextError(text, text.indexOf('\uFFFD'), `it is not ${encoding.toUpperCase()} text; save it as UTF-8`);
  }
}

/** Stops reading at the limit. Throws an `InputError`. */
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
  return decode(Buffer.concat(chunks));
}

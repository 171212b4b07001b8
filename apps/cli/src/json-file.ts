import { InputError } from '@foolsgold/rules';
import { createScanner, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { createReadStream } from 'node:fs';

const MOST_MEGABYTES = 16;
const MOST_DEPTH = 32;

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder',
  EACCES: 'it may not be read',
};

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20) throw new InputError([], `a file has at most ${MOST_MEGABYTES} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError([], READ_FAULTS[code] ?? message);
  }
  return Buffer.concat(chunks);
}

/** UTF-8, or the UTF-16 with a byte-order mark that Windows programs save. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError([], `it is not ${encoding.toUpperCase()} text`);
  }
}

function faultAt(text: string, offset: number, cause: string): InputError {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return new InputError([], `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause}`);
}

/** Finds what a parser would choke on or pass over in silence: endless nesting, and a key given twice. */
function checkStructure(text: string): void {
  const scanner = createScanner(text, true);
  const open: Set<string>[] = [];
  let key = { name: '', offset: 0 };
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const first = text.charAt(offset);
    if (first === '"') key = { name: scanner.getTokenValue(), offset };
    else if (first === '{' || first === '[') open.push(new Set());
    else if (first === '}' || first === ']') open.pop();
    else if (first === ':') {
      const keys = open.at(-1);
      if (key.name === '__proto__') throw faultAt(text, key.offset, '"__proto__" cannot be a key');
      if (keys?.has(key.name)) throw faultAt(text, key.offset, `${JSON.stringify(key.name)} is given twice`);
      keys?.add(key.name);
    }
    if (open.length > MOST_DEPTH) throw faultAt(text, offset, `nested more than ${MOST_DEPTH} deep`);
  }
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError([], 'the file is empty');
  checkStructure(text);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!error) return value;
  const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&');
  throw faultAt(text, error.offset, `not JSON: ${cause.toLowerCase()}`);
}

/**
 * Hands a JSON file, or standard input for `-`, to `read`. Comments and trailing commas are allowed.
 * Any `InputError`, from the file or from `read`, comes out with the file's name in front.
 */
export async function readJsonFile<Value>(file: string, read: (json: unknown) => Value): Promise<Value> {
  try {
    return read(parseJson(decode(await readBytes(file))));
  } catch (error) {
    throw error instanceof InputError ? new InputError([], `${file}: ${error.message}`) : error;
  }
}

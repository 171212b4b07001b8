import { InputError } from '@foolsgold/rules';
import { lineAt, parseJson, readText } from '@foolsgold/server/mods';
import { createReadStream } from 'node:fs';

const MOST_MEGABYTES = 16;

type Read<Value> = (json: unknown) => Value | Promise<Value>;

async function readByLine<Value>(text: string, read: Read<Value>): Promise<Value> {
  const parsed = parseJson(text);
  try {
    return await read(parsed.value);
  } catch (error) {
    // In a file of one line, as programs write them, its number would say nothing.
    if (!(error instanceof InputError) || error.place.length === 0 || !/[\r\n]/.test(text.trim())) throw error;
    throw new InputError([], `line ${lineAt(text, parsed.offsetOf(error.place)).line}: ${error.message}`);
  }
}

/**
 * Hands a JSON file, or standard input for `-`, to `read`. Comments and trailing commas are allowed.
 * Any `InputError`, from the file or from `read`, comes out with the file's name in front.
 */
export async function readJsonFile<Value>(file: string, read: Read<Value>): Promise<Value> {
  try {
    const text = await readText(file === '-' ? process.stdin : createReadStream(file), MOST_MEGABYTES);
    return await readByLine(text, read);
  } catch (error) {
    throw error instanceof InputError ? new InputError([], `${file}: ${error.message}`) : error;
  }
}

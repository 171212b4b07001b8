import { InputError } from '@foolsgold/rules';
import { parseJson, readText } from '@foolsgold/server/mods';
import { createReadStream } from 'node:fs';

const MOST_MEGABYTES = 16;

/**
 * Hands a JSON file, or standard input for `-`, to `read`. Comments and trailing commas are allowed.
 * Any `InputError`, from the file or from `read`, comes out with the file's name in front.
 */
export async function readJsonFile<Value>(file: string, read: (json: unknown) => Value): Promise<Value> {
  try {
    const text = await readText(file === '-' ? process.stdin : createReadStream(file), MOST_MEGABYTES);
    return read(parseJson(text).value);
  } catch (error) {
    throw error instanceof InputError ? new InputError([], `${file}: ${error.message}`) : error;
  }
}

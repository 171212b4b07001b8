// A table's code is the key to it. A handle names the table for a moderator, and opens nothing.
import { createCipheriv, createDecipheriv } from 'node:crypto';
import type { Queries } from '../db/database.ts';
import { drawId } from '../players/secrets.ts';

/** A code fits one block, so this is a keyed permutation: a table has the same handle on every process. */
const CIPHER = 'aes-128-ecb';
const ROW = 'table-handles';

export interface Handles {
  of(code: string): string;
  /** A handle that is made up gives a code that no table has. */
  codeOf(handle: string): string;
}

async function keyIn(db: Queries): Promise<string> {
  const stored = db.selectFrom('site').select('value').where('name', '=', ROW);
  const known = await stored.executeTakeFirst();
  if (known) return known.value;
  await db
    .insertInto('site')
    .values({ name: ROW, value: drawId() })
    .onConflict((row) => row.doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).value;
}

export async function openHandles(db: Queries): Promise<Handles> {
  const key = Buffer.from(await keyIn(db), 'hex');
  return {
    of: (code) => createCipheriv(CIPHER, key, null).update(code.padEnd(16), 'latin1', 'hex'),
    codeOf: (handle) =>
      createDecipheriv(CIPHER, key, null).setAutoPadding(false).update(handle, 'hex', 'latin1').trimEnd(),
  };
}

import { existsSync } from 'node:fs';
import { link, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DATABASE_FILE } from '../sqlite.ts';
import { OperatorError, quoted } from './database-file.ts';

/** A log that stayed behind would be applied to the wrong database, so it goes with its own. */
const SIDE_FILES = ['-wal', '-shm', '-journal'].map((end) => DATABASE_FILE + end);

/** A new folder for the database that is being replaced. */
export function makeAside(folder: string): Promise<string> {
  return mkdtemp(join(resolve(folder), `replaced-${new Date().toISOString().slice(0, 10)}-`));
}

export async function flush(path: string, flags = 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Makes a new name in the folder survive a power cut, on the systems that can flush a folder. */
export function flushFolder(folder: string): Promise<void> {
  return flush(folder, 'r').catch(() => {});
}

async function moveBack(names: readonly string[], aside: string, folder: string): Promise<void> {
  try {
    for (const name of names) await rename(join(aside, name), join(folder, name));
  } catch {
    throw new OperatorError(
      `The restore failed halfway. Move the files in ${quoted(aside)} back to ${quoted(folder)}.`,
    );
  }
  await rm(aside, { recursive: true, force: true });
}

/** Makes the draft the folder's database, or leaves the old one in place. Returns where that has gone, if there was one. */
export async function swapIn(draft: string, folder: string): Promise<string | undefined> {
  const file = join(folder, DATABASE_FILE);
  const names = [...SIDE_FILES, DATABASE_FILE].filter((name) => existsSync(join(folder, name)));
  const aside = names.length > 0 ? await makeAside(folder) : undefined;
  const moved: string[] = [];
  try {
    for (const name of names) {
      const [from, to] = [join(folder, name), join(aside ?? folder, name)];
      const move = (): Promise<unknown> => rename(from, to).then(() => moved.unshift(name));
      // With a second name, where the disk has them, even a crash leaves no moment without a database.
      await (from === file ? link(from, to).catch(move) : move());
    }
    if (aside !== undefined) await flushFolder(aside);
    await rename(draft, file);
  } catch (error) {
    if (aside !== undefined) await moveBack(moved, aside, folder);
    throw error;
  }
  await flushFolder(folder);
  return aside;
}

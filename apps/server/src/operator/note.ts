import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';

const NOTE_FILE = 'server.json';
const noteSchema = z.object({ format: z.literal(1), url: z.string(), token: z.string() });

/** How the operator's commands reach a running server. Whoever can read it can read the database too. */
export type Note = z.infer<typeof noteSchema>;

/** Leaves the note of another process that has started on the folder since. */
export async function removeNote(folder: string, token: string): Promise<void> {
  if ((await readNote(folder))?.token === token) await rm(join(folder, NOTE_FILE), { force: true });
}

export async function writeNote(folder: string, note: Note): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await rm(join(folder, NOTE_FILE), { force: true });
  await writeFile(join(folder, NOTE_FILE), JSON.stringify(note), { mode: 0o600, flag: 'wx' });
}

/** A server that was killed leaves its note behind, so a note does not show that one is running. */
export function readNote(folder: string): Promise<Note | undefined> {
  return readFile(join(folder, NOTE_FILE), 'utf8')
    .then((text) => noteSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

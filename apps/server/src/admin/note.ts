import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';

/** The note of the server that started last. Each server also keeps its own, which no other touches while it runs. */
const SHARED_FILE = 'server.json';
const OWN_FILE = /^server-[\da-f]{16}\.json$/;
const noteSchema = z.object({ format: z.literal(1), url: z.string(), token: z.string() });

/** How the operator's commands reach a running server. Whoever can read it can read the database too. */
export type Note = z.infer<typeof noteSchema>;

/** No two running servers have the same, and one that was killed mostly comes back to its old one. */
function ownFileOf({ url }: Note): string {
  return `server-${createHash('sha256').update(`${hostname()} ${url}`).digest('hex').slice(0, 16)}.json`;
}

function read(file: string): Promise<Note | undefined> {
  return readFile(file, 'utf8')
    .then((text) => noteSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

async function write(file: string, note: Note | undefined): Promise<void> {
  await rm(file, { force: true });
  if (note) await writeFile(file, JSON.stringify(note), { mode: 0o600, flag: 'wx' });
}

async function readOwnNotes(folder: string): Promise<Note[]> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => OWN_FILE.test(name));
  const notes = await Promise.all(names.map((name) => read(join(folder, name))));
  return notes.filter((note) => note !== undefined);
}

/** A server that was killed leaves its note behind, so a note does not show that one is running. */
export async function readNotes(folder: string): Promise<Note[]> {
  const shared = await read(join(folder, SHARED_FILE));
  const others = (await readOwnNotes(folder)).filter(({ token }) => token !== shared?.token);
  return shared ? [shared, ...others] : others;
}

/** Returns the undo, which hands the shared file back to any other server of the folder. */
export async function leaveNote(folder: string, note: Note): Promise<() => Promise<void>> {
  const [shared, own] = [join(folder, SHARED_FILE), join(folder, ownFileOf(note))];
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const found = await read(shared);
  const hasOwn = (await readOwnNotes(folder)).some(({ token }) => token === found?.token);
  // A server of an older build has only the shared file.
  const displaced = hasOwn || found?.url === note.url ? undefined : found;
  await write(own, note);
  await write(shared, note);
  return async () => {
    if ((await read(own))?.token === note.token) await write(own, undefined);
    if ((await read(shared))?.token === note.token) await write(shared, displaced ?? (await readOwnNotes(folder))[0]);
  };
}

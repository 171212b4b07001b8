import { InputError, type MatchHead, type ModStamp } from '@foolsgold/rules';
import { ModCopies, type Mods, needsCopy, versionName } from '@foolsgold/server/mods';
import { modsAtHand } from './at-hand.ts';

function serverCopies(): ModCopies {
  return new ModCopies(process.env['DATA_DIR']?.trim() || 'data');
}

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * Puts on the shelf the earlier versions that a match used, from the copies in `DATA_DIR`, and gives their stamps. As
 * on a server, a copy runs only if a mod of its name was given. Throws an `InputError` for a copy that cannot be used.
 */
export async function loadKeptFor({ mods = [] }: MatchHead, { shelf, named }: Mods): Promise<ModStamp[]> {
  const wanted = shelf.lacks({ mods }).filter(({ id, kind }) => kind !== 'data' && named.has(id));
  if (wanted.length === 0) return [];
  const copies = serverCopies();
  const stamps: ModStamp[] = [];
  let file = copies.folder;
  try {
    for (const version of await copies.list()) {
      if (!wanted.some((stamp) => versionName(stamp) === versionName(version))) continue;
      file = copies.fileOf(version);
      stamps.push((await copies.load(version, shelf)).stamp);
    }
  } catch (error) {
    throw new InputError([], `${file}: ${causeOf(error)}`);
  }
  return stamps;
}

/** Copies the code of the mod at a path, or of each in it, to `DATA_DIR`. Throws an `InputError`. */
export async function keepMods(path: string): Promise<(ModStamp & { file: string })[]> {
  const { loaded, chosen } = await modsAtHand([path]);
  const mods = [...loaded.values()].filter((mod) => chosen.includes(mod.stamp.id) && needsCopy(mod));
  if (mods.length === 0)
    throw new InputError(
      [],
      `${path}: there is no mod with rules in code here, and a match needs no copy of data or of bots`,
    );
  const copies = serverCopies();
  try {
    for (const mod of mods) await copies.save(mod);
  } catch (error) {
    throw new InputError([], `${copies.folder}: it cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
  return mods.map(({ stamp }) => ({ ...stamp, file: copies.fileOf(stamp) }));
}

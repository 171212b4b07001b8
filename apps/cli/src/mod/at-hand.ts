import { existsSync } from 'node:fs';
import { InputError } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { Complaints, complaintText, findMods, loadMods, type Mods, modName } from '@foolsgold/server/mods';
import { Option } from 'commander';
import { printable } from '../printable.ts';

export interface AtHand extends Mods {
  /** The names of those that were asked for. */
  readonly chosen: readonly string[];
}

export function modOption(purpose: string): Option {
  const option = new Option('--mod <mod>', `${purpose}: a path, or a name in MODS_DIR; may be repeated`);
  return option.argParser((value: string, earlier?: string[]) => [...(earlier ?? []), value]);
}

/** `MODS_DIR`, if it is set. */
export function modsDir(): string[] {
  const folder = process.env['MODS_DIR']?.trim();
  return folder ? [folder] : [];
}

/** The mods of `MODS_DIR` and of the command line. One that was asked for must work. Throws an `InputError`. */
export async function modsAtHand(asked: readonly string[] = []): Promise<AtHand> {
  const paths = asked.filter((text) => existsSync(text) || /[\\/.]/.test(text));
  const mods = await loadMods([...paths, ...modsDir()], games);
  const found = (await Promise.all(paths.map(findMods))).flat();
  const chosen = [
    ...found.flatMap((each) => ('id' in each ? [each.id] : [])),
    ...asked.filter((text) => !paths.includes(text)).map(modName),
  ];
  const absent = chosen.find((name) => !mods.loaded.has(name));
  if (mods.complaints.length > 0 && (absent !== undefined || found.some((each) => 'reason' in each))) {
    throw new Complaints(mods.complaints);
  }
  if (absent !== undefined)
    throw new InputError([], `--mod: ${JSON.stringify(absent)} is no path, and no mod in MODS_DIR`);
  for (const complaint of mods.complaints) console.error(printable(`A mod is left out. ${complaintText(complaint)}`));
  return { ...mods, chosen };
}

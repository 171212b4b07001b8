import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { MOD_NAME } from '@foolsgold/rules/mod-host';
import { type Complaint, Complaints } from './complaint.ts';
import { readFault } from './text-file.ts';

const MOST_MODS = 200;

const ENTRY = /^mod\.(ya?ml|jsonc?|m?[jt]s)$/i;
const SCENE = /^scene\.m?[jt]s$/i;
const MOD_FILE = /\.(ya?ml|jsonc?|m?[jt]s)$/i;
/** What else may lie in a folder of mods: hidden files, notes, pictures, and what editors and npm leave there. */
const NO_MOD =
  /^[.~#]|~$|\.(md|svg|bak|schema\.json|d\.ts)$|^(readme|licen[cs]e|node_modules$|lost\+found$|package(-lock)?\.json$|tsconfig\.json$|thumbs\.db$|desktop\.ini$)/i;

/** Where one mod is. */
export interface Found {
  /** From the name of its file or its folder. */
  readonly id: string;
  readonly entry: string;
  /** Its folder, unless it is a lone file. */
  readonly folder?: string;
  readonly scene?: string;
}

export function modName(fileName: string): string {
  const plain = fileName.replace(MOD_FILE, '').normalize('NFKD').replace(/\p{M}/gu, '');
  return plain
    .toLowerCase()
    .replace(/[\s_.()]+/g, ' ')
    .trim()
    .replaceAll(' ', '-');
}

function named(path: string, found: Omit<Found, 'id'>): Found | Complaint {
  const id = modName(basename(resolve(path)));
  return MOD_NAME.test(id)
    ? { id, ...found }
    : { file: path, reason: "a mod's name is at most 40 letters, digits and hyphens" };
}

/** The mod that a file or a folder is. A folder with no `mod` file in it is none. */
async function modAt(path: string): Promise<Found | Complaint | undefined> {
  try {
    const kind = await stat(path);
    if (!kind.isDirectory()) {
      if (kind.isFile() && MOD_FILE.test(path)) return named(path, { entry: path });
      return { file: path, reason: 'a mod is a folder, or a file that ends in .yaml, .json, .ts or .js' };
    }
    const files = (await readdir(path)).sort();
    const [entry, second] = files.filter((file) => ENTRY.test(file));
    if (entry === undefined) return undefined;
    if (second) return { file: path, reason: `it has both ${entry} and ${second}; keep one` };
    const scene = files.find((file) => SCENE.test(file));
    return named(path, { entry: join(path, entry), folder: path, ...(scene && { scene: join(path, scene) }) });
  } catch (error) {
    return { file: path, reason: readFault(error).reason };
  }
}

/** The mod at a path, or those in it. Throws `Complaints` if the path itself cannot be read. */
export async function findMods(path: string): Promise<(Found | Complaint)[]> {
  await stat(path).catch((error: unknown) => {
    throw new Complaints([{ file: path, reason: readFault(error).reason }]);
  });
  const one = await modAt(ENTRY.test(basename(path)) ? dirname(path) : path);
  if (one) return [one];
  const names = (await readdir(path)).filter((name) => !NO_MOD.test(name)).sort();
  const found = names.map(async (name, index) => {
    const file = join(path, name);
    if (index >= MOST_MODS) return { file, reason: `a folder holds at most ${MOST_MODS} mods` };
    return (await modAt(file)) ?? { file, reason: 'it has no mod.yaml, mod.json, mod.ts or mod.js' };
  });
  return Promise.all(found);
}

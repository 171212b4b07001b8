import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { MOD_NAME } from '@foolsgold/rules/mod-host';
import { type Complaint, Complaints } from './complaint.ts';
import { readFault } from './text-file.ts';

const MOST_MODS = 200;

const ENTRY = /^mod\.(ya?ml|jsonc?|m?[jt]s)$/i;
const SCENE = /^scene\.m?[jt]s$/i;
const MOD_FILE = /\.(ya?ml|jsonc?|m?[jt]s)$/i;
/** An editor has added an ending of its own, which Windows and macOS then hide. */
const TWO_ENDINGS = /^(.+\.(?:ya?ml|jsonc?|m?[jt]s))\.(?:txt|text|rtf|docx?|odt)$/i;
const SCENARIOS = /(^|\.)scenarios?\.jsonc?$/i;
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

export function isScenarioFile(name: string): boolean {
  return SCENARIOS.test(name);
}

function misnamed(file: string): Complaint | undefined {
  const name = basename(file);
  const meant = /^mod\.txt$/i.test(name) ? 'mod.yaml' : TWO_ENDINGS.exec(name)?.[1];
  if (meant === undefined) return undefined;
  return {
    file,
    reason: `its name ends in ${extname(name)}, which your file manager may hide: save it as plain text named ${meant}`,
  };
}

/** The file in a folder that was meant to be its `mod` file. */
async function misnamedIn(folder: string): Promise<Complaint | undefined> {
  const names = (await readdir(folder)).filter((name) => /^mod\./i.test(name)).sort();
  return names.map((name) => misnamed(join(folder, name))).find((complaint) => complaint !== undefined);
}

/** The mod that a file or a folder is. A folder with no `mod` file in it is none. */
async function modAt(path: string): Promise<Found | Complaint | undefined> {
  try {
    const kind = await stat(path);
    if (!kind.isDirectory()) {
      if (kind.isFile() && MOD_FILE.test(path)) return named(path, { entry: path });
      return (
        misnamed(path) ?? { file: path, reason: 'a mod is a folder, or a file that ends in .yaml, .json, .ts or .js' }
      );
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
  const isOneMod = (await misnamedIn(path)) !== undefined;
  const names = (await readdir(path))
    .filter((name) => !NO_MOD.test(name) && !(isOneMod && isScenarioFile(name)))
    .sort();
  const found = names.map(async (name, index) => {
    const file = join(path, name);
    if (index >= MOST_MODS) return { file, reason: `a folder holds at most ${MOST_MODS} mods` };
    return (
      (await modAt(file)) ??
      (await misnamedIn(file)) ?? { file, reason: 'it has no mod.yaml, mod.json, mod.ts or mod.js' }
    );
  });
  return Promise.all(found);
}

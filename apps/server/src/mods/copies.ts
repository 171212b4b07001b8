// The folder in which a server keeps the code of each version of a mod that it has loaded. Nothing else writes to it
// but the operator's `mod keep`: no match, database or backup has code in it.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { canonicalJson, type ModStamp } from '@foolsgold/rules';
import { hasOnlyBots, readCodeMod, type Shelf, type ShelvedMod } from '@foolsgold/rules/mod-host';
import * as z from 'zod';
import { type Bundle, runBundle } from './script.ts';

/** One version of a mod, as it runs. A data mod has no code. */
export interface CompiledMod extends ShelvedMod {
  readonly rules?: Bundle;
  readonly scene?: Bundle;
}

/** What tells one version from all others. */
export type Version = Pick<ModStamp, 'id' | 'hash'>;

const COPY = /^([a-z0-9-]{1,40})\.([0-9a-f]{16})\.json$/;

const bundleSchema = z.object({ code: z.string(), imports: z.array(z.string()) });
const copySchema = z.object({
  format: z.literal(1),
  stamp: z.object({ id: z.string(), kind: z.enum(['code', 'game']), hash: z.string() }),
  rules: bundleSchema,
  scene: bundleSchema.optional(),
  sha256: z.string(),
});

const checksumOf = (data: unknown): string => createHash('sha256').update(canonicalJson(data)).digest('hex');
const bare = ({ code, imports }: Bundle): Bundle => ({ code, imports });

export function versionName({ id, hash }: Version): string {
  return `${id}.${hash}`;
}

/** A match has its own copy of a mod's data, and does not depend on a mod that has nothing but bots. */
export function needsCopy(mod: CompiledMod): mod is CompiledMod & { readonly rules: Bundle } {
  return mod.rules !== undefined && !hasOnlyBots(mod.mod);
}

function parseCopy(text: string): z.infer<typeof copySchema> | undefined {
  try {
    return copySchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export class ModCopies {
  readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'kept-mods');
  }

  fileOf(version: Version): string {
    return join(this.folder, `${versionName(version)}.json`);
  }

  /** Only what this lists is ever read, so a name from a match never becomes a path. */
  async list(): Promise<Version[]> {
    const names = await readdir(this.folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return [];
      throw error;
    });
    return names.flatMap((name) => {
      const [, id, hash] = COPY.exec(name) ?? [];
      return id && hash ? [{ id, hash }] : [];
    });
  }

  /** Pictures and the scene are not in a version's hash, so the copy takes the latest of them. */
  async save(mod: CompiledMod): Promise<void> {
    if (!needsCopy(mod)) return;
    const { stamp, rules, scene } = mod;
    const body = { format: 1, stamp, rules: bare(rules), ...(scene && { scene: bare(scene) }) };
    const [file, text] = [this.fileOf(stamp), JSON.stringify({ ...body, sha256: checksumOf(body) })];
    if (text === (await readFile(file, 'utf8').catch(() => ''))) return;
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const draft = `${file}.${randomUUID()}`;
    try {
      await writeFile(draft, text, { mode: 0o600, flush: true });
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
  }

  /** Runs a copy and puts it on the shelf, unless it has been altered. Throws an error that says why not. */
  async load(version: Version, shelf: Shelf): Promise<CompiledMod> {
    const copy = parseCopy(await readFile(this.fileOf(version), 'utf8'));
    if (!copy) throw new Error('its copy is damaged, or from a newer build');
    const { sha256, ...body } = copy;
    if (sha256 !== checksumOf(body) || versionName(body.stamp) !== versionName(version))
      throw new Error('its copy has been altered, and is not run');
    const { stamp, rules, scene } = body;
    const kept = { stamp, rules, scene, mod: readCodeMod(stamp.id, await runBundle(stamp.id, rules)) };
    shelf.keep(kept);
    return kept;
  }

  #markOf(version: Version): string {
    return join(this.folder, `${versionName(version)}.unused`);
  }

  /** When a version was first found to be of no use, which is `now` unless it is marked already. */
  async markUnused(version: Version, now: number): Promise<number> {
    const since = Date.parse(await readFile(this.#markOf(version), 'utf8').catch(() => ''));
    if (since <= now) return since;
    await writeFile(this.#markOf(version), new Date(now).toISOString(), { mode: 0o600 });
    return now;
  }

  async markUsed(version: Version): Promise<void> {
    await rm(this.#markOf(version), { force: true });
  }

  async remove(version: Version): Promise<void> {
    await rm(this.fileOf(version), { force: true });
    await this.markUsed(version);
  }
}

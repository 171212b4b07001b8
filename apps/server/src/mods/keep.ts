// What a server does at its start so that an edit to a mod harms no stored match.
import type { Database } from '../db/database.ts';
import type { Basics } from '../settings/basics.ts';
import { DAY } from '../settings/clock.ts';
import { type CompiledMod, ModCopies, type Version, versionName } from './copies.ts';
import type { ServerMods } from './open.ts';
import { readUses, type Use, versionsOf } from './versions.ts';

/** An older backup may be restored, or a start may have been on the wrong database, so a copy does not go at once. */
const UNUSED_DAYS = 30;

type Uses = ReadonlyMap<string, Use>;

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Gives the copies that are left. */
async function withoutUnused(
  { clock, log }: Basics,
  copies: ModCopies,
  mods: ServerMods,
  uses?: Uses,
): Promise<Version[]> {
  const left: Version[] = [];
  for (const version of await copies.list()) {
    try {
      const now = clock.date();
      if (uses?.has(versionName(version)) || mods.loaded.get(version.id)?.stamp.hash === version.hash)
        await copies.markUsed(version);
      else if (uses && now - (await copies.markUnused(version, now)) >= UNUSED_DAYS * DAY) {
        await copies.remove(version);
        log.info({ mod: version.id, hash: version.hash }, 'unused mod version deleted');
        continue;
      }
    } catch (error) {
      log.warn({ mod: version.id, hash: version.hash, cause: causeOf(error) }, 'cannot tidy kept-mods');
    }
    left.push(version);
  }
  return left;
}

/**
 * Copies the code that has just been loaded, loads the earlier versions that stored matches use, and warns of those
 * that it cannot. Nothing here keeps a server from starting.
 */
export async function withKeptVersions(basics: Basics, db: Database, current: ServerMods): Promise<ServerMods> {
  const { settings, log } = basics;
  const copies = new ModCopies(settings.DATA_DIR);
  for (const mod of current.loaded.values()) {
    await copies.save(mod).catch((error: unknown) => {
      const advice = `Make ${copies.folder} writable and restart before you edit the mod, or its matches will wait.`;
      log.warn({ mod: mod.stamp.id, cause: causeOf(error), advice }, 'mod version not kept');
    });
  }
  const uses = await readUses(db).catch((error: unknown) => {
    log.warn({ cause: causeOf(error) }, 'cannot tell which mod versions are used');
    return undefined;
  });
  const versions = await withoutUnused(basics, copies, current, uses).catch((error: unknown) => {
    log.warn({ cause: causeOf(error) }, 'cannot read kept-mods');
    return [];
  });

  const kept: CompiledMod[] = [];
  const unloaded = new Map<string, string>();
  for (const version of versions) {
    const name = versionName(version);
    // In a cluster, a process that has yet to restart may still deal by an earlier version.
    const isWanted = !uses || uses.has(name) || settings.REDIS_URL !== undefined;
    if (!isWanted || current.loaded.get(version.id)?.stamp.hash === version.hash) continue;
    // Taking a mod out of MODS_DIR is how an operator stops all of its code.
    if (!current.named.has(version.id)) unloaded.set(name, 'the mod is not in MODS_DIR');
    else {
      await copies.load(version, current.shelf).then(
        (mod) => kept.push(mod),
        (error: unknown) => unloaded.set(name, causeOf(error)),
      );
    }
  }

  const mods = { ...current, kept, unloaded };
  for (const { id, hash, state, matches, playing, advice } of versionsOf(mods, uses ?? new Map())) {
    if (state === 'kept') log.info({ mod: id, hash, matches, playing }, 'earlier mod version loaded');
    else if (state !== 'loaded') log.warn({ mod: id, hash, matches, playing, advice }, `mod version ${state}`);
  }
  return mods;
}

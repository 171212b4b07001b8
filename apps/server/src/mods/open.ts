import type { Game } from '@foolsgold/rules';
import type { Logger } from 'pino';
import { type Settings, StartError } from '../settings/settings.ts';
import { Complaints, complaintText } from './complaint.ts';
import type { CompiledMod } from './copies.ts';
import { type Clash, clashesAmong, loadMods, type Mods, noMods } from './load.ts';

export interface ServerMods extends Mods {
  readonly clashes: readonly Clash[];
  /** The earlier versions that are on the shelf for stored matches. */
  readonly kept: readonly CompiledMod[];
  /** Why each other copy that a match may need is not, by `versionName`. */
  readonly unloaded: ReadonlyMap<string, string>;
}

export function withoutMods(games: readonly Game[]): ServerMods {
  return { ...noMods(games), clashes: [], kept: [], unloaded: new Map() };
}

/** Loads `MODS_DIR`, and logs what came of each mod. Only a folder that cannot be read is a `StartError`. */
export async function openMods({ MODS_DIR }: Settings, log: Logger, games: readonly Game[]): Promise<ServerMods> {
  if (MODS_DIR === undefined) return withoutMods(games);
  const mods = await loadMods([MODS_DIR], games).catch((error: unknown) => {
    throw error instanceof Complaints ? new StartError(`Cannot read MODS_DIR: ${error.message}.`) : error;
  });
  const clashes = clashesAmong(mods);
  for (const { stamp } of mods.loaded.values())
    log.info({ mod: stamp.id, kind: stamp.kind, hash: stamp.hash }, 'mod loaded');
  for (const complaint of mods.complaints) log.error({ cause: complaintText(complaint) }, 'mod left out');
  for (const clash of clashes)
    log.warn({ mods: clash.mods, cause: clash.complaints.map(complaintText).join('; ') }, 'mods clash');
  return { ...withoutMods(games), ...mods, clashes };
}

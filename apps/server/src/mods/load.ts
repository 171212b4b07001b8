import type { Game } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { ModError } from '@foolsgold/rules/mod';
import { isGameMod, Shelf } from '@foolsgold/rules/mod-host';
import { checkBots } from './bots.ts';
import type { Complaint, Complaints } from './complaint.ts';
import { findMods } from './find.ts';
import { readMod, type ReadMod } from './read.ts';

/** Two mods that each work, and cannot be played together. */
export interface Clash {
  readonly mods: readonly [string, string];
  readonly complaints: readonly Complaint[];
}

export interface Mods {
  readonly shelf: Shelf;
  /** Those that work, by name. */
  readonly loaded: ReadonlyMap<string, ReadMod>;
  /** The names of all that were found, whether or not they work. */
  readonly named: ReadonlySet<string>;
  /** Why the others were left out, and under which of the paths. */
  readonly complaints: readonly (Complaint & { readonly from: string })[];
}

export function noMods(games: readonly Game[]): Mods {
  return { shelf: new Shelf(games), loaded: new Map(), named: new Set(), complaints: [] };
}

/**
 * Loads each path: a mod, or a folder of them. A broken mod costs only itself. Of two with one name, that of the earlier
 * path is taken. Throws `Complaints` if a path is not there.
 */
export async function loadMods(paths: readonly string[], games: readonly Game[]): Promise<Mods> {
  const complaints: Mods['complaints'][number][] = [];
  const complain = (from: string, all: readonly Complaint[]): void => {
    for (const complaint of all) complaints.push({ ...complaint, from });
  };
  const read: { from: string; mod: ReadMod }[] = [];
  const taken = new Set<string>();
  for (const from of paths) {
    const here = await findMods(from);
    for (const found of here) {
      if ('reason' in found) complain(from, [found]);
      else if (!taken.has(found.id)) {
        await readMod(found).then(
          (mod) => read.push({ from, mod }),
          (error: Complaints) => complain(from, error.all),
        );
      }
    }
    for (const found of here) if ('id' in found) taken.add(found.id);
  }

  const shelf = new Shelf(games);
  const loaded = new Map<string, ReadMod>();
  // A game comes before the mods that change it.
  for (const { from, mod } of read.sort((a, b) => Number(isGameMod(b.mod.mod)) - Number(isGameMod(a.mod.mod)))) {
    try {
      checkBots(shelf, mod);
      shelf.add(mod);
      loaded.set(mod.stamp.id, mod);
    } catch (error) {
      complain(from, mod.explain(error));
    }
  }
  return { shelf, loaded, named: taken, complaints };
}

/** Why some mods of a game do not go together, by file and line. */
export function whyNot({ shelf, loaded }: Mods, game: Game, names: readonly string[]): Complaint[] {
  try {
    shelf.combine(game, names);
    return [];
  } catch (error) {
    if (!(error instanceof ModError)) throw error;
    return names.flatMap((name) => loaded.get(name)?.explain(error) ?? []);
  }
}

/** So many pairs are tried at a start. Any choice is tried again when a host makes it. */
const MOST_PAIRS = 300;

export function clashesAmong(mods: Mods): Clash[] {
  const { shelf } = mods;
  return shelf.gameIds.flatMap((id) => {
    const game = findGame(id, undefined, shelf.games);
    const names = shelf.variantsOf(id);
    const pairs = names.flatMap((one, index) => names.slice(index + 1).map((other) => [one, other] as const));
    return pairs.slice(0, MOST_PAIRS).flatMap((pair) => {
      const complaints = game ? whyNot(mods, game, pair) : [];
      return complaints.length > 0 ? [{ mods: pair, complaints }] : [];
    });
  });
}

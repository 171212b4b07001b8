import type { Game } from '../game.ts';
import { findGame } from '../games/find.ts';
import { InputError } from '../input-error.ts';
import { byText } from '../list.ts';
import type { MatchHead, ModStamp } from '../match/record.ts';
import { withMods, withParts } from './combine.ts';
import { hasOnlyBots, isGameMod } from './definition.ts';
import { ModError, slipsAgainst } from './fault.ts';
import type { GameMod, Mod, Variant } from './types.ts';

export interface ShelvedMod {
  readonly stamp: ModStamp;
  readonly mod: Mod;
}

/** A mod that a match used, and that is not here as it was. */
export interface Lack extends ModStamp {
  readonly state: 'missing' | 'changed';
}

/** What says which rules a match is played by. */
export type Edition = Pick<MatchHead, 'game' | 'version' | 'mods'>;

/** Hosts can ask for any choice of mods, so only so many results are kept. */
const MOST_KEPT = 200;

export function gameIdOf(mod: Mod): string {
  return isGameMod(mod) ? mod.game.id : mod.parent;
}

const keyOf = ({ id, hash }: ModStamp): string => `${id} ${hash}`;

function gameOf(stamp: ModStamp, mod: GameMod): Game {
  return { ...mod.game, mods: [stamp], ...(mod.bot && { advise: mod.bot.bind(mod) }) };
}

/** The games and the mods that are at hand, and the games that they make together. */
export class Shelf {
  readonly #games: Game[];
  readonly #mods = new Map<string, ShelvedMod>();
  /** Earlier versions, which stored matches play by and no new match gets. */
  readonly #kept = new Map<string, ShelvedMod>();
  readonly #keptGames = new Map<string, Game>();
  readonly #made = new Map<string, Game>();

  constructor(games: readonly Game[]) {
    this.#games = [...games];
  }

  /** Those that it began with, and those that mods brought. */
  get games(): readonly Game[] {
    return this.#games;
  }

  get mods(): readonly ShelvedMod[] {
    return [...this.#mods.values()];
  }

  /** Takes a mod that works by itself. A game must come before its variants. Throws a `ModError`. */
  add(shelved: ShelvedMod): void {
    const { stamp, mod } = shelved;
    const object = (place: PropertyKey[], reason: string): ModError => new ModError([{ mod: stamp.id, place, reason }]);
    if (this.#mods.has(stamp.id)) throw object([], `there is another mod named ${stamp.id}`);
    const known = findGame(gameIdOf(mod), undefined, this.#games);
    if (isGameMod(mod)) {
      const { game } = mod;
      const owner = known?.mods?.[0] ? `the mod ${known.mods[0].id}` : 'a built-in game';
      if (known) throw object(['game', 'id'], `clashes with ${owner}, which is also "${game.id}"`);
      const [options] = slipsAgainst(game.options, {});
      if (options) throw object(['game', 'options', ...options.place], 'every option needs a default');
      const [content] = slipsAgainst(game.content.schema, game.content.standard);
      if (content) throw object(['game', 'content', 'standard', ...content.place], content.reason);
      this.#games.push(gameOf(stamp, mod));
    } else if (known) withMods(known, { [stamp.id]: mod });
    else
      throw object(
        ['parent'],
        `there is no game ${JSON.stringify(mod.parent)}; the games are ${this.gameIds.join(', ')}`,
      );
    this.#mods.set(stamp.id, shelved);
  }

  /** Takes a version of a mod for the matches that were dealt with it. Throws a `ModError` if its parts do not suit. */
  keep(shelved: ShelvedMod): void {
    const { stamp, mod } = shelved;
    const parent = findGame(gameIdOf(mod), undefined, this.#games);
    // A game from a mod may have changed since, and is tried in the version that a match names.
    if (!isGameMod(mod) && parent && !parent.mods) withParts(parent, [[stamp.id, mod]]);
    this.#kept.set(keyOf(stamp), shelved);
    if (isGameMod(mod)) this.#keptGames.set(keyOf(stamp), gameOf(stamp, mod));
  }

  get gameIds(): string[] {
    return [...new Set(this.#games.map(({ id }) => id))];
  }

  /** The names of the mods that change a game. */
  variantsOf(game: string): string[] {
    return this.mods.flatMap(({ stamp, mod }) =>
      !isGameMod(mod) && !hasOnlyBots(mod) && mod.parent === game ? [stamp.id] : [],
    );
  }

  /** A game with some of its variants, for a new match. Throws an `InputError`, which for a clash is a `ModError`. */
  combine(game: Game, names: readonly string[]): Game {
    const known = this.variantsOf(game.id);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) {
      throw new InputError(
        [],
        `${game.id} has no mod ${JSON.stringify(unknown)} here; it has ${known.join(', ') || 'none'}`,
      );
    }
    const chosen = this.mods.filter(({ stamp }) => names.includes(stamp.id));
    return this.#make('deal', game, chosen, (variants) => withMods(game, Object.fromEntries(variants)));
  }

  lacks({ mods = [] }: Pick<Edition, 'mods'>): Lack[] {
    return mods.flatMap((stamp): Lack[] =>
      this.#find(stamp) ? [] : [{ ...stamp, state: this.#mods.has(stamp.id) ? 'changed' : 'missing' }],
    );
  }

  /** Those of a match's mods that have code, in the versions that it was dealt with, as far as they are here. */
  codeOf({ mods = [] }: Pick<Edition, 'mods'>): ShelvedMod[] {
    return mods.flatMap((stamp) => (stamp.kind === 'data' ? [] : (this.#find(stamp) ?? [])));
  }

  /** The rules of a match, if its game and its code are here. It has its own copy of the content, so data is not needed. */
  rulesOf(edition: Edition): Game | undefined {
    if (this.lacks(edition).some(({ kind }) => kind !== 'data')) return undefined;
    const used = this.codeOf(edition);
    const earlier = used.flatMap(({ stamp }) => this.#keptGames.get(keyOf(stamp)) ?? []);
    const game = findGame(edition.game, edition.version, earlier.length > 0 ? earlier : this.#games);
    const variants = used.filter(({ mod }) => !isGameMod(mod));
    if (!game || variants.some(({ mod }) => gameIdOf(mod) !== game.id)) return undefined;
    return this.#make('replay', game, variants, (named) => withParts(game, named));
  }

  #find(stamp: ModStamp): ShelvedMod | undefined {
    const current = this.#mods.get(stamp.id);
    return current?.stamp.hash === stamp.hash ? current : this.#kept.get(keyOf(stamp));
  }

  #make(purpose: string, game: Game, mods: readonly ShelvedMod[], make: (variants: [string, Variant][]) => Game): Game {
    if (mods.length === 0) return game;
    const chosen = [...new Set(mods)].sort((a, b) => byText(a.stamp.id, b.stamp.id));
    const stamps = chosen.map(({ stamp }) => stamp);
    const key = [purpose, game.id, game.version, ...[...(game.mods ?? []), ...stamps].map(keyOf)].join(' ');
    const made = this.#made.get(key) ?? {
      ...make(chosen.map(({ stamp, mod }) => [stamp.id, mod as Variant])),
      mods: [...(game.mods ?? []), ...stamps],
    };
    if (this.#made.size >= MOST_KEPT) this.#made.clear();
    this.#made.set(key, made);
    return made;
  }
}

import { ApiError, failure, type ModListing } from '@foolsgold/protocol';
import { requestAsPage } from '@foolsgold/protocol/api';
import { isGameMod, readCodeMod, Shelf, type ShelvedMod } from '@foolsgold/rules/mod-host';
import type { GamePage } from '../game-page.ts';
import { serverUrl } from '../route.ts';
import { modWords, refreshMods, serverMods } from './catalogue.ts';
import { runScript } from './script.ts';
import { t } from './words.ts';
import './mods.css';

/** A mod by its name, as a lobby has it, or by its stamp, as a match has. */
export interface Wanted {
  readonly id: string;
  readonly kind?: ModListing['kind'];
  readonly hash?: string;
}

/** One page object for one choice, so that a rematch keeps its board. */
const pages = new Map<string, GamePage>();

async function shelved(listing: ModListing): Promise<ShelvedMod[]> {
  const { id, kind, hash, script } = listing;
  return script ? [{ stamp: { id, kind, hash }, mod: readCodeMod(id, await runScript(script)) }] : [];
}

function withNotes(page: GamePage, mods: readonly ModListing[]): GamePage {
  const Help: GamePage['Help'] = () => (
    <>
      <section class="mod-notes stack">
        <h3>{t('changed')}</h3>
        {mods.map(({ id, title, about }) => (
          <p key={id}>
            <b>{modWords(title)}</b> {modWords(about)}
          </p>
        ))}
      </section>
      <page.Help />
    </>
  );
  return mods.length === 0 ? page : { ...page, Help };
}

async function makePage(builtIn: GamePage | undefined, listings: readonly ModListing[]): Promise<GamePage> {
  const mods = (await Promise.all(listings.map(shelved))).flat();
  const shelf = new Shelf(builtIn ? [builtIn.rules] : []);
  // A match has its own content, so what a variant would change in today's does not matter.
  for (const each of mods) {
    if (isGameMod(each.mod)) shelf.add(each);
    else shelf.keep(each);
  }
  const [parent] = shelf.games;
  const rules =
    parent && shelf.rulesOf({ game: parent.id, version: parent.version, mods: mods.map(({ stamp }) => stamp) });
  const own = mods.map(({ mod }) => mod).find(isGameMod);
  const variants = listings.filter(({ kind }) => kind !== 'game');
  if (rules && own)
    return withNotes((await import('../plain/page.tsx')).plainPage(rules, own, listings[0]?.scene), variants);
  if (!rules || !builtIn) throw new ApiError(failure('no-such-game'));
  return withNotes(rules === builtIn.rules ? builtIn : (builtIn.withRules?.(rules) ?? { ...builtIn, rules }), variants);
}

/** Throws an `ApiError` that names a mod whose code the server has not kept. */
function earlierVersion(id: string, hash: string): Promise<ModListing> {
  return requestAsPage(serverUrl(), 'GET', `mods/${encodeURIComponent(id)}/versions/${encodeURIComponent(hash)}`);
}

/** A game's own mod comes first. */
async function listingsOf(
  all: readonly ModListing[],
  game: string,
  isBuiltIn: boolean,
  wanted: readonly Wanted[],
): Promise<ModListing[]> {
  const each = wanted.map(async ({ id, kind, hash }) => {
    const listing = all.find((mod) => mod.id === id && mod.game === game);
    if (listing && (hash === undefined || hash === listing.hash)) return [listing];
    return hash === undefined || kind === 'data' ? [] : [await earlierVersion(id, hash)];
  });
  const found = (await Promise.all(each)).flat();
  const own = isBuiltIn ? undefined : [...found, ...all].find((mod) => mod.kind === 'game' && mod.game === game);
  return [...new Set([...(own ? [own] : []), ...found])];
}

/** The page of a game with mods, or of a game that is one. */
export async function pageWith(
  game: string,
  builtIn: GamePage | undefined,
  wanted: readonly Wanted[],
): Promise<GamePage> {
  const known = serverMods.peek();
  const isKnown = ({ id, hash }: Wanted): boolean =>
    known.some((each) => each.id === id && (hash ?? each.hash) === each.hash);
  const all = wanted.length > 0 && wanted.every(isKnown) ? known : await refreshMods();
  const listings = await listingsOf(all, game, builtIn !== undefined, wanted);
  const key = JSON.stringify([game, listings.toSorted((a, b) => a.id.localeCompare(b.id))]);
  const page = pages.get(key) ?? (await makePage(builtIn, listings));
  pages.set(key, page);
  return page;
}

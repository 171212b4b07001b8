import type { ModListing } from '@foolsgold/protocol';
import { cover, grotto } from '../art/cover.ts';
import { maskedNugget } from '../art/logo.ts';
import { place } from '../art/pen.ts';
import { GAMES } from '../games/index.ts';
import type { GameListing, GamePage } from './game-page.ts';
import { modWords, serverMods } from './mods/catalogue.ts';

/** A game as it is offered. A mod's is loaded by its stamp, and so has no `load`. */
export type Offered = Omit<GameListing, 'load'>;

const loaders = new Map(GAMES.map((listing) => [listing.id, () => listing.load()]));
const QUICK_TABLE = 5;

/** A mod that brings no cover gets the house's emblem. */
function modCover(): string {
  return cover(grotto('#c9a27a', 7), place(75, 18, 0.9, maskedNugget()));
}

function offered({ game, title, about, credit, players, cover: own, minutes }: ModListing): Offered[] {
  if (!players) return [];
  const quickBots = Math.max(players.min, Math.min(players.max, QUICK_TABLE)) - 1;
  return [
    {
      id: game,
      title: () => modWords(title),
      tagline: () => modWords(about),
      credit: () => modWords(credit),
      picture: () => own ?? modCover(),
      players,
      minutes,
      quickBots,
    },
  ];
}

/** The built-in games, and then those of the server's mods. */
export function allGames(): Offered[] {
  return [...GAMES, ...serverMods.value.flatMap(offered)];
}

export function listingOf(id: string): Offered | undefined {
  return allGames().find((listing) => listing.id === id);
}

export function titleOf(id: string): string {
  return listingOf(id)?.title() ?? id;
}

/** For a built-in game. */
export function loaderOf(id: string): (() => Promise<GamePage>) | undefined {
  return loaders.get(id);
}

import { GAMES } from '../games/index.ts';
import type { GameListing, GamePage } from './game-page.ts';

const loaders = new Map(GAMES.map((listing) => [listing.id, () => listing.load()]));

export function listingOf(id: string): GameListing | undefined {
  return GAMES.find((listing) => listing.id === id);
}

export function titleOf(id: string): string {
  return listingOf(id)?.title() ?? id;
}

export function loaderOf(id: string): (() => Promise<GamePage>) | undefined {
  return loaders.get(id);
}

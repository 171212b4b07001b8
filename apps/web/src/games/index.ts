import type { GameListing } from '../shell/game-page.ts';
import { cavernsListing } from './caverns/listing.ts';
import { darkCaveListing } from './dark-cave/listing.ts';
import { reactorListing } from './reactor/listing.ts';
import { saboteur2Listing, saboteurListing } from './saboteur/listing.ts';

/** Every game that the page can show. The first is offered first. */
export const GAMES: readonly [GameListing, ...GameListing[]] = [
  darkCaveListing,
  saboteurListing,
  saboteur2Listing,
  cavernsListing,
  reactorListing,
];

import type { GameListing } from '../shell/game-page.ts';
import { darkCaveListing } from './dark-cave/listing.ts';

/** Every game that the page can show. The first is offered first. */
export const GAMES: readonly [GameListing, ...GameListing[]] = [darkCaveListing];

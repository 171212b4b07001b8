import { brassMaze } from './adventures/brass-maze.ts';
import { lastLantern } from './adventures/last-lantern.ts';
import { type CavernsGame, cavernsWith } from './game.ts';
import { OPEN_CONTENT } from './standard-content.ts';
import { PARTS } from './standard-parts.ts';

/** The game with its stories, which only a server may hold. The package's `browser` field keeps it from a page. */
export const caverns: CavernsGame = cavernsWith({
  parts: PARTS,
  standard: { ...OPEN_CONTENT, adventures: { 'last-lantern': lastLantern, 'brass-maze': brassMaze } },
  added: new Map(),
});

// The build runs this, for the service worker.
import { GAMES } from '../../games/index.ts';
import { language, type Translation } from '../words.ts';

/** The built-in games' titles, by their ids. */
export function titlesIn(tag: string, translation: Translation): Record<string, string> {
  language.value = { tag, translation };
  return Object.fromEntries(GAMES.map((game) => [game.id, game.title()]));
}

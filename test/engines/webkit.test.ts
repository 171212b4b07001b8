import { openWebKit } from './webkit.ts';
import { playShortGames } from './short-games.ts';

playShortGames('WebKit', openWebKit);

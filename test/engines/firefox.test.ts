import { openFirefox } from './firefox.ts';
import { playShortGames } from './short-games.ts';

playShortGames('Firefox', openFirefox);

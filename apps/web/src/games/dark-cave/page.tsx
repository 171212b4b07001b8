import { darkCave } from '@foolsgold/rules/dark-cave';
import { gamePage, type GamePage } from '../../shell/game-page.ts';
import { Help } from './pages/Help.tsx';
import { Options } from './pages/Options.tsx';
import { Reveal } from './pages/Reveal.tsx';
import { tutorial } from './pages/tutorial.ts';
import { Board } from './table/Board.tsx';
import { Portrait } from './table/Figures.tsx';
import { describeClaim, describeEvent, describeRefusal } from './words/story.ts';

export const darkCavePage: GamePage = gamePage({
  rules: darkCave,
  Board,
  Options,
  Help,
  Reveal,
  portrait: (seat) => <Portrait seat={seat} />,
  describeEvent,
  describeClaim,
  describeRefusal,
  tutorial,
  advisor: async () => (await import('@foolsgold/bots/dark-cave')).sharp,
});

import { type Caverns, caverns } from '@foolsgold/rules/caverns';
import { gamePage, type GamePage } from '../../shell/game-page.ts';
import { Help } from './pages/Help.tsx';
import { Options } from './pages/Options.tsx';
import { Reveal } from './pages/Reveal.tsx';
import { TUTORIAL } from './pages/tutorial.ts';
import { Board } from './table/Board.tsx';
import { Portrait } from './table/Figures.tsx';
import { describeEvent, describeRefusal } from './words/story.ts';

export const page: GamePage = gamePage<Caverns>({
  rules: caverns,
  Board,
  Options,
  Help,
  Reveal,
  portrait: (seat) => <Portrait figure={seat} />,
  describeEvent,
  // The game offers no claims: its lies are moves, made in the fog.
  describeClaim: ({ says }) => says,
  describeRefusal,
  isBrief: ({ prompt }) => prompt?.type === 'window',
  tutorial: TUTORIAL,
  advisor: async () => (await import('@foolsgold/bots/caverns')).sharp,
});

import { type Reactor, reactor } from '@foolsgold/rules/reactor';
import { gamePage, type GamePage } from '../../shell/game-page.ts';
import { Help } from './pages/Help.tsx';
import { Options } from './pages/Options.tsx';
import { Reveal } from './pages/Reveal.tsx';
import { TUTORIAL } from './pages/tutorial.ts';
import { foresight } from './play/foresight.ts';
import { Board } from './table/Board.tsx';
import { Portrait } from './table/Figures.tsx';
import { describeEvent, describeRefusal } from './words/story.ts';
import { t as questionWords } from './words/question-words.ts';

export const page: GamePage = gamePage<Reactor>({
  rules: reactor,
  Board,
  Options,
  Help,
  Reveal,
  portrait: (seat) => <Portrait seat={seat} />,
  describeEvent,
  // The game offers no claims: the sides are known, and neither has a reason to believe the other.
  describeClaim: ({ says }) => says,
  describeRefusal,
  questionWords,
  foresight,
  tutorial: TUTORIAL,
  advisor: async () => (await import('@foolsgold/bots/reactor')).sharp,
  review: async () => (await import('./review/review.ts')).review,
});

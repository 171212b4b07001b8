import { type Caverns, caverns, type CavernsGame } from '@foolsgold/rules/caverns';
import { gamePage, type GamePage } from '../../shell/game-page.ts';
import { showing } from '../tabletop/added.ts';
import { edition } from './edition.ts';
import { Help } from './pages/Help.tsx';
import { Options } from './pages/Options.tsx';
import { Reveal } from './pages/Reveal.tsx';
import { TUTORIAL } from './pages/tutorial.ts';
import { foresight } from './play/foresight.ts';
import { Board } from './table/Board.tsx';
import { Portrait } from './table/Figures.tsx';
import { describeEvent, describeRefusal } from './words/story.ts';

function pageOf(rules: CavernsGame): GamePage {
  const inEdition = showing(rules.added, () => (edition.rules = rules));
  return gamePage<Caverns>({
    rules,
    Board: inEdition((props) => <Board {...props} />),
    Options,
    Help: inEdition(() => <Help />),
    Reveal: inEdition((props) => <Reveal {...props} />),
    portrait: (seat) => <Portrait figure={seat} />,
    describeEvent: inEdition(describeEvent),
    // The game offers no claims: its lies are moves, made in the fog.
    describeClaim: ({ says }) => says,
    describeRefusal,
    isBrief: ({ prompt }) => prompt?.type === 'window',
    foresight,
    tutorial: TUTORIAL,
    advisor: async () => (await import('@foolsgold/bots/caverns')).sharpFor(rules),
    review: async () => (await import('./review/review.ts')).review,
    withRules: pageOf,
  });
}

export const page: GamePage = pageOf(caverns);

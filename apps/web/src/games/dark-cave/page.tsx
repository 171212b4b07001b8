import { type CaveGame, darkCave, type DarkCave } from '@foolsgold/rules/dark-cave';
import { gamePage, type GamePage } from '../../shell/game-page.ts';
import { Lazy } from '../../shell/Lazy.tsx';
import { showing } from '../tabletop/added.ts';
import { edition, type Figures } from './edition.ts';
import { Options } from './pages/Options.tsx';
import { Reveal } from './pages/Reveal.tsx';
import { tutorial } from './pages/tutorial.ts';
import { foresight } from './play/foresight.ts';
import { Board } from './table/Board.tsx';
import { Portrait } from './table/Figures.tsx';
import { describeReason } from './words/reasons.ts';
import { describeClaim, describeEvent, describeRefusal } from './words/story.ts';
import { t as questionWords } from './words/question-words.ts';

const loadHelp = () => import('./pages/Help.tsx');

function pageOf(rules: CaveGame): GamePage {
  const inEdition = showing(rules.parts.added);
  return gamePage<DarkCave>({
    rules,
    Board: inEdition((props) => {
      edition.rules = rules;
      edition.content = props.scene.shared.content;
      return <Board {...props} />;
    }),
    Options: inEdition((props) => {
      edition.content = props.content as Figures;
      return <Options {...props} />;
    }),
    Help: inEdition(() => (
      <Lazy load={loadHelp} quiet>
        {({ Help }) => <Help />}
      </Lazy>
    )),
    Reveal,
    portrait: (seat) => <Portrait seat={seat} />,
    describeEvent: inEdition(describeEvent),
    describeClaim,
    describeReason: inEdition(describeReason),
    describeRefusal: inEdition(describeRefusal),
    questionWords,
    foresight,
    tutorial,
    advisor: async () => (await import('@foolsgold/bots/dark-cave')).sharpFor(rules),
    review: async () => (await import('./review/review.ts')).review,
    withRules: pageOf,
  });
}

export const darkCavePage: GamePage = pageOf(darkCave);

import type { Saboteur } from '@foolsgold/rules/saboteur';
import { gamePage, type GamePage, type Tutorial } from '../../shell/game-page.ts';
import { showing } from '../tabletop/added.ts';
import { Help, type Rulebook } from './pages/Help.tsx';
import { Options } from './pages/Options.tsx';
import { Reveal } from './pages/Reveal.tsx';
import { foresight } from './play/foresight.ts';
import type { Rules } from './scene.ts';
import { Board } from './table/Board.tsx';
import { Portrait } from './table/Figures.tsx';
import { describeReason } from './words/reasons.ts';
import { describeClaim, describeEvent, describeRefusal } from './words/story.ts';
import { t as questionWords } from './words/question-words.ts';

/** All in which the pages of Saboteur and Saboteur 2 differ. */
export interface Edition {
  readonly rules: Rules;
  readonly rulebook: Rulebook;
  readonly tutorial: Tutorial;
}

export function pageOf({ rules, rulebook, tutorial }: Edition): GamePage {
  const inEdition = showing(rules.edition.added);
  return gamePage<Saboteur>({
    rules,
    Board: inEdition((props) => <Board {...props} rules={rules} />),
    Options,
    Help: inEdition(() => <Help rulebook={rulebook} />),
    Reveal,
    portrait: (seat) => <Portrait seat={seat} />,
    describeEvent: inEdition(describeEvent),
    describeClaim,
    describeReason: inEdition(describeReason),
    describeRefusal: inEdition(describeRefusal),
    questionWords,
    foresight,
    tutorial,
    advisor: async () => (await import('@foolsgold/bots/saboteur')).sharpFor(rules),
    review: async () => (await import('./review/review.ts')).review,
    withRules: (modded: Rules) => pageOf({ rules: modded, rulebook, tutorial }),
  });
}

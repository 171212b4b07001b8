import { gamePage, type GamePage, type Tutorial } from '../../shell/game-page.ts';
import { Help, type Rulebook } from './pages/Help.tsx';
import { Options } from './pages/Options.tsx';
import { Reveal } from './pages/Reveal.tsx';
import type { Rules } from './scene.ts';
import { Board } from './table/Board.tsx';
import { Portrait } from './table/Figures.tsx';
import { describeClaim, describeEvent, describeRefusal } from './words/story.ts';

/** All in which the pages of Saboteur and Saboteur 2 differ. */
export interface Edition {
  readonly rules: Rules;
  readonly rulebook: Rulebook;
  readonly tutorial: Tutorial;
}

export function pageOf({ rules, rulebook, tutorial }: Edition): GamePage {
  return gamePage({
    rules,
    Board: (props) => <Board {...props} rules={rules} />,
    Options,
    Help: () => <Help rulebook={rulebook} />,
    Reveal,
    portrait: (seat) => <Portrait seat={seat} />,
    describeEvent,
    describeClaim,
    describeRefusal,
    tutorial,
    advisor: async () => (await import('@foolsgold/bots/saboteur')).sharpFor(rules),
  });
}

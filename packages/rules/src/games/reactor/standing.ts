// The answers that a player can leave for the questions out of turn.
import type { StandingQuestion } from '../../index.ts';
import { cardOf } from './content.ts';
import { movesIn } from './moves.ts';
import type { Move, Reactor, ReactorView } from './types.ts';
import { outlookOf } from './view.ts';

function pass(): Move {
  return { type: 'pass' };
}

/** The playable card that has most of something. Without one, the question passes. */
function strongest(view: ReactorView, measure: 'block' | 'damage'): Move {
  const worth = (move: Move): number => ('card' in move ? cardOf(view.shared.content, move.card)[measure] : -1);
  return movesIn(outlookOf(view)).reduce((best, move) => (worth(move) > worth(best) ? move : best), pass());
}

export const QUESTIONS: readonly StandingQuestion<Reactor>[] = [
  {
    name: 'reaction',
    isAsked: ({ question, turn }, seat) => question?.kind === 'reaction' && turn !== seat,
    answers: { react: (view) => strongest(view, 'block'), pass },
  },
  {
    name: 'free-attack',
    isAsked: ({ question, turn }, seat) => question !== null && question.kind !== 'reaction' && turn !== seat,
    answers: { attack: (view) => strongest(view, 'damage'), pass },
  },
];

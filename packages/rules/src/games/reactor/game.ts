import type { Game } from '../../index.ts';
import { apply } from './apply.ts';
import { contentSchema } from './content.ts';
import { STANDARD } from './decks.ts';
import { draw } from './drawing.ts';
import { ended, outcomeOf, payoffFor, standingOf } from './ending.ts';
import { arrange, normalise, positionOf } from './given.ts';
import { makeMove, parseMove } from './move-text.ts';
import { movesIn } from './moves.ts';
import { missionOf, MISSIONS, optionsSchema, ratedAs } from './options.ts';
import { appearanceOf, census, imagine, scramble, shown } from './secrets.ts';
import { setup } from './setup.ts';
import { QUESTIONS } from './standing.ts';
import type { Reactor } from './types.ts';
import { awaitedIn, fieldFor, outlookOf, ownOf } from './view.ts';

const PLAYERS = { min: 1, max: 3 };

export const reactor: Game<Reactor> = {
  id: 'reactor',
  version: 1,
  players: PLAYERS,
  playersWith: ({ variant }) => (variant === 'auto' ? PLAYERS : { min: MISSIONS[variant], max: MISSIONS[variant] }),
  options: optionsSchema,
  content: { schema: contentSchema, standard: STANDARD },

  setup,
  waiting: (state) => awaitedIn(fieldFor(state, 'spectator')),
  // No hidden move changes any of these.
  timing: ({ stage, round, turn, asked, question }) => ({
    stretch: `${stage} ${round} ${turn} ${asked}${question ? '?' : ''}`,
    turn: `${stage} ${round} ${turn}`,
  }),
  hasWindows: false,
  questions: QUESTIONS,
  apply,
  outcome: outcomeOf,
  stop: (state) => ended(state, 'stopped', null),
  payoff: payoffFor,
  standing: standingOf,
  optionsThatCount(options, seats) {
    const mission = missionOf(options, seats);
    const variant = mission === missionOf({ ...options, variant: 'auto' }, seats) ? 'auto' : mission;
    return mission === 'solo'
      ? { ...options, variant, firstSeat: 'choice' }
      : { ...options, variant, soloGoal: 'survive' };
  },
  ratedAs,

  shared: (state) => fieldFor(state, 'spectator'),
  own: ownOf,
  moves: (view) => movesIn(outlookOf(view)),
  imagine,

  scramble,
  appearance: appearanceOf,
  shown,
  census,

  parseMove,
  makeMove,
  claims: () => [],
  isTrue: () => false,

  scenario: { arrange, position: positionOf, normalise, draw },
};

import { cardsOf } from '../../tunnels/cards.ts';
import { partsWith } from './added-parts.ts';
import { apply } from './apply.ts';
import { claimsOf, isTrue } from './claims.ts';
import { contentSchema, PLAYERS } from './content.ts';
import { draw } from './drawing.ts';
import { arrange } from './given.ts';
import { imagine } from './imagine.ts';
import { movesIn } from './legality.ts';
import { makeMove, parseMove } from './move-text.ts';
import { optionsSchema } from './options.ts';
import type { CaveGame, Parts } from './parts.ts';
import { normalise, positionOf } from './position.ts';
import { ended, outcomeOf, standingOf } from './score.ts';
import { scramble, shown } from './secrets.ts';
import { setup } from './setup.ts';
import { awaitedSeat } from './turn.ts';
import type { Content } from './types.ts';
import { ownOf, sharedOf } from './view.ts';

export function makeDarkCave(parts: Parts, standard: Content): CaveGame {
  return {
    id: 'dark-cave',
    version: 1,
    players: PLAYERS,
    options: optionsSchema,
    content: { schema: contentSchema(parts), standard, open: ({ steps, gold }) => ({ steps, gold }) },
    parts,
    withPart: (part) => makeDarkCave(partsWith(parts, part), standard),

    setup: (table, chance) => setup(parts, table, chance),
    waiting: ({ board }) => (board.ending === null ? [awaitedSeat(board)] : []),
    // A question out of turn has a clock of its own, and the turn goes on with a fresh one.
    timing: ({ board }) => ({ stretch: `${board.turn.number} ${awaitedSeat(board)}`, turn: String(board.turn.number) }),
    hasWindows: false,
    questions: [
      {
        name: 'axe',
        isAsked: ({ turn }, seat) => turn.attacks.length > 0 && turn.seat !== seat,
        answers: { defend: () => ({ type: 'defend' }), endure: () => ({ type: 'endure' }) },
      },
    ],
    apply: (state, seat, move, chance) => apply(parts, state, seat, move, chance),
    outcome: outcomeOf,
    stop: (state) => ended(state, 'stopped'),
    standing: standingOf,

    shared: sharedOf,
    own: ownOf,
    moves: ({ seat, shared, own }) => movesIn({ parts, board: shared, seat, hand: own.hand }),
    imagine,

    scramble,
    appearance: (_, seat, move, viewer) =>
      move.type === 'discard' && viewer !== seat ? `discard ${move.cards.length} face down` : makeMove(move),
    shown,
    census: ({ board, hands, lost, pile, removed, roles, aside, goals }) => [
      ...cardsOf(board.played),
      ...[hands, lost, pile, removed, roles, aside].flat(2),
      ...Object.values(goals),
    ],

    parseMove: (text) => parseMove(parts, text),
    makeMove,
    claims: claimsOf,
    isTrue,

    scenario: {
      arrange: (state, given) => arrange(parts, state, given),
      position: positionOf,
      normalise: (state, position) => normalise(parts, state, position),
      draw,
    },
  };
}

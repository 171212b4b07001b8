import type { Seat, Viewer } from '../../seat.ts';
import { cardsOf } from '../../tunnels/cards.ts';
import { normalisePosition } from '../../tunnels/given.ts';
import { editionWith } from './added-parts.ts';
import { apply } from './apply.ts';
import { claimsOf, isTrue } from './claims.ts';
import { contentSchema } from './content.ts';
import { setup } from './deal.ts';
import type { Edition, MineGame } from './edition.ts';
import { imagine } from './imagine.ts';
import { movesIn } from './legality.ts';
import { makeMove, parseMove } from './move-text.ts';
import { arrange, draw, positionOf, readGiven } from './position.ts';
import { awaitedSeat, ended, outcomeOf, payoffOf, standingOf } from './round.ts';
import { scramble, shown } from './secrets.ts';
import type { Move } from './types.ts';
import { ownOf, sharedOf } from './view.ts';

/** Time to read a round's result before the next one gets going. */
const REST_MS = 10_000;

function appearance(seat: Seat, move: Move, viewer: Viewer): string {
  if (viewer === seat || !('cards' in move)) return makeMove(move);
  return makeMove({ ...move, cards: move.cards.map(() => '?') });
}

export function gameOf(edition: Edition): MineGame {
  return {
    id: edition.id,
    version: 1,
    players: edition.players,
    options: edition.options,
    content: { schema: contentSchema(edition), standard: edition.standard },
    edition,
    withPart: (part) => gameOf(editionWith(edition, part)),

    setup,
    waiting: ({ board }) => (board.ending === null ? [awaitedSeat(board)] : []),
    timing: ({ board: { round, turn, robbery } }) => ({
      stretch: `${round} ${turn.number} ${robbery?.thieves.length ?? 0}`,
      ...(round > 1 && turn.number === 1 && !robbery && { rest: REST_MS }),
    }),
    hasWindows: false,
    questions: edition.verbs.includes('steal')
      ? [{ name: 'theft', isAsked: ({ robbery }) => robbery !== null, answers: {} }]
      : [],
    apply: (state, seat, move, chance) => apply(edition, state, seat, move, chance),
    outcome: outcomeOf,
    stop: (state) => ended(state, 'stopped'),
    payoff: payoffOf,
    standing: standingOf,

    shared: sharedOf,
    own: ownOf,
    moves: ({ seat, shared, own }) => movesIn({ edition, board: shared, seat, hand: own.hand }),
    imagine,

    scramble,
    appearance: (_, seat, move, viewer) => appearance(seat, move, viewer),
    shown,
    census: ({ board, hands, lost, pile, removed, roles, spareRoles, goals, nuggets, forfeited, purses }) => [
      ...cardsOf(board.played),
      ...[hands, lost, pile, removed, roles, spareRoles].flat(2),
      ...Object.values(goals),
      ...[nuggets, forfeited, ...purses.map((purse) => purse.nuggets)].flat(2).map(String),
    ],

    parseMove: (text) => parseMove(edition, text),
    makeMove,
    claims: (shared) => claimsOf(edition, shared),
    isTrue,

    scenario: {
      arrange: (state, given) => arrange(edition, state, given),
      position: positionOf,
      normalise: ({ board }, position) => normalisePosition(position, (given) => readGiven(edition, board, given)),
      draw,
    },
  };
}

import * as z from 'zod';
import { refuser, toAll, toSeat } from '../../index.ts';

const refuse = refuser({ 'not-now': 'Not now.', 'not-held': 'Not held.', unknown: 'Not a move.' });
const DECK = Array.from({ length: 14 }, (_, card) => card);
const ascending = (cards) => cards.toSorted((a, b) => a - b);
const waiting = ({ turn, hands, over }) => (over ? [] : [turn % hands.length]);

/** A game as small as the contract allows: in turn, show or bury a card and draw one. Shown cards score. */
export const highCard = {
  id: 'high-card',
  version: 1,
  players: { min: 2, max: 3 },
  options: z.object({}),
  content: { schema: z.null(), standard: null },

  setup({ seats }, chance) {
    const pile = chance.shuffle(DECK);
    const hands = Array.from({ length: seats }, () => ascending(pile.splice(0, 2)));
    return { turn: 0, over: false, hands, pile, buried: [], table: [] };
  },
  waiting,
  timing: ({ turn }) => ({ stretch: String(turn) }),
  apply(state, seat, { verb, card }) {
    if (!waiting(state).includes(seat)) return refuse('not-now');
    if (!state.hands[seat].includes(card)) return refuse('not-held');
    const [drawn, ...pile] = state.pile;
    const hands = state.hands.with(seat, ascending([...state.hands[seat].filter((held) => held !== card), drawn]));
    const heap = verb === 'show' ? { table: [...state.table, card] } : { buried: [...state.buried, card] };
    return {
      state: { ...state, ...heap, hands, pile, turn: state.turn + 1, over: pile.length === 0 },
      events: [toAll(verb === 'show' ? { seat, card } : { seat }), toSeat(seat, { drawn })],
    };
  },
  outcome: ({ over, table }) => (over ? { winners: [], scores: [table.length] } : undefined),
  stop: (state) => ({ ...state, over: true }),

  shared: ({ turn, over, table, hands, pile }) => ({ turn, over, table, seats: hands.length, pile: pile.length }),
  own: ({ hands }, seat) => ({ hand: hands[seat] }),
  moves: ({ seat, shared, own }) =>
    shared.over || shared.turn % shared.seats !== seat
      ? []
      : own.hand.flatMap((card) => ['show', 'bury'].map((verb) => ({ verb, card }))),
  imagine({ seat, shared: { turn, over, table, seats, pile }, own }, chance) {
    const unseen = chance.shuffle(DECK.filter((card) => !table.includes(card) && !own.hand.includes(card)));
    const hands = Array.from({ length: seats }, (_, other) => (other === seat ? own.hand : unseen.splice(0, 2)));
    return { turn, over, hands, pile: unseen.splice(0, pile), buried: unseen, table };
  },

  scramble(state, viewer, chance) {
    const others = state.hands.filter((_, seat) => seat !== viewer).flat();
    const unseen = chance.shuffle([...others, ...state.pile, ...state.buried]);
    const hands = state.hands.map((hand, seat) => (seat === viewer ? hand : ascending(unseen.splice(0, 2))));
    return { ...state, hands, pile: unseen.splice(0, state.pile.length), buried: unseen };
  },
  appearance: (_, seat, { verb, card }, viewer) => (verb === 'bury' && viewer !== seat ? verb : `${verb} ${card}`),
  shown: ({ hands }, viewer) => hands[viewer] ?? null,
  census: ({ hands, pile, buried, table }) => [hands, pile, buried, table].flat(2).map(String),

  parseMove(text) {
    const [, verb, card] = /^\s*(show|bury)\s+(\d+)\s*$/.exec(text.toLowerCase()) ?? [];
    return verb ? { verb, card: Number(card) } : refuse('unknown');
  },
  makeMove: ({ verb, card }) => `${verb} ${card}`,
  claims: () => [],
  isTrue: () => false,
  scenario: {
    arrange: (state, given) => ({ ...state, ...given }),
    position: (state) => state,
    normalise: (_, position) => position,
    draw: JSON.stringify,
  },
};

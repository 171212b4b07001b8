import { at, type Chance, type Seat, type View, type Viewer, without } from '../../index.ts';
import { foes, isFoggy, living } from './board.ts';
import type { Content } from './content-types.ts';
import type { Event } from './event-types.ts';
import { liesFor, setAims } from './legality.ts';
import { makeMove } from './move-text.ts';
import type { Parts } from './parts.ts';
import { drawnFromBox, knownDiscards } from './recollection.ts';
import { cardsIn, stateAround } from './setup.ts';
import type { Caverns, State } from './game-types.ts';
import type { Blow, Hidden, Move, Own, Shared } from './types.ts';

export function ownOf({ board, hands, set, choices }: State, seat: Seat): Own {
  const mine = Object.entries(set).filter(([id]) =>
    board.stack.some((blow) => blow.id === Number(id) && blow.seat === seat && blow.face !== 'up'),
  );
  return { hand: at(hands, seat), set: Object.fromEntries(mine), choice: choices[seat] ?? null };
}

export function shown(state: State, viewer: Viewer): unknown {
  if (viewer === 'spectator') return state.shown;
  const cards = state.board.stack.filter(({ seat }) => seat === viewer).map(({ id }) => state.set[id]);
  return [state.shown, state.hands[viewer], cards, state.drawn?.filter(({ seat }) => seat === viewer) ?? []];
}

export function appearance(seat: Seat, move: Move, viewer: Viewer): string {
  if (viewer === seat) return makeMove(move);
  if (move.type === 'play') return makeMove({ type: 'play', card: move.as ?? move.card, aim: move.aim });
  return move.type === 'set' || move.type === 'discard' || move.type === 'choose' ? move.type : makeMove(move);
}

function faceUp(parts: Parts, { heroes, creatures }: Shared): string[] {
  const items = [...heroes.flatMap((hero) => hero.items), ...creatures.flatMap(({ loot }) => loot)];
  return items.filter((item) => parts.get(item)?.kind !== 'relic');
}

export function census(parts: Parts, { board, hands, pile, discards, set, played }: State): string[] {
  return [
    ...hands.flat(),
    ...pile,
    ...discards,
    ...Object.values(set).map(({ card }) => card),
    ...played,
    ...faceUp(parts, board),
  ];
}

/** A way in which `card` might have been set as this blow. */
function guessAt(parts: Parts, board: Shared, blow: Blow, card: string, chance: Chance): Hidden {
  const as = blow.card ?? (isFoggy(parts, board) ? chance.pick(liesFor(parts, board, 'set')) : card);
  const aims =
    blow.card === null && foes(board).length * living(board).length > 0 ? setAims(parts, board, blow.seat, as) : [];
  return { card, ...(as !== card && { as }), aim: aims.length > 0 ? chance.pick(aims) : blow.aim };
}

/** Deals `unseen` into every place of the state that the viewer cannot look into. */
function redeal(parts: Parts, state: State, viewer: Viewer, unseen: readonly string[], chance: Chance): State {
  const { board } = state;
  const mixed = chance.shuffle(unseen);
  const isItem = (card: string): boolean => parts.get(card)?.kind === 'item';
  const cards = mixed.filter((card) => !isItem(card));
  // A scenario may hold more cards than the deck has, and then some have to be made up.
  const take = (): string => cards.pop() ?? chance.pick(Object.keys(board.deck).filter((card) => !isItem(card)));
  const hands = board.heroes.map((hero, seat) =>
    seat === viewer ? at(state.hands, seat) : Array.from({ length: hero.cards }, take),
  );
  const guesses = board.stack
    .filter((blow) => isHidden(blow, viewer))
    .map((blow) => [blow.id, guessAt(parts, board, blow, take(), chance)] as const);
  const played = board.actions.map((action, index) => (isHidden(action, viewer) ? take() : at(state.played, index)));
  const rest = chance.shuffle([...cards, ...mixed.filter(isItem)]);
  const { prompt, waiting } = board;
  const choices = state.choices.map((choice, seat) =>
    prompt?.type === 'choose' && choice !== null && seat !== viewer && !waiting.includes(seat)
      ? chance.pick(prompt.options)
      : choice,
  );
  const set = { ...state.set, ...Object.fromEntries(guesses) };
  return { ...state, hands, set, played, choices, pile: rest.slice(0, board.pile), discards: rest.slice(board.pile) };
}

function isHidden({ seat, face }: Pick<Blow, 'seat' | 'face'>, viewer: Viewer): boolean {
  return face !== 'up' && seat !== viewer;
}

export function scramble(parts: Parts, state: State, viewer: Viewer, chance: Chance): State {
  const { board, hands, pile, discards, set, played } = state;
  const unseen = [
    ...hands.filter((_, seat) => seat !== viewer).flat(),
    ...board.stack.filter((blow) => isHidden(blow, viewer)).flatMap(({ id }) => set[id]?.card ?? []),
    ...played.filter((_, index) => isHidden(at(board.actions, index), viewer)),
    ...pile,
    ...discards,
  ];
  return redeal(parts, state, viewer, unseen, chance);
}

/** How many cards the others hold, or have on the table face down. */
function heldUnseen({ heroes, stack, actions }: Shared, viewer: Seat): number {
  const inHands = heroes.reduce((sum, { cards }, seat) => sum + (seat === viewer ? 0 : cards), 0);
  return inHands + [...stack, ...actions].filter((card) => isHidden(card, viewer)).length;
}

export function imagine(
  parts: Parts,
  content: Content,
  { seat, shared, own }: View<Caverns>,
  events: readonly Event[],
  chance: Chance,
): State {
  const open = shared.stack.flatMap(({ id, face, card, aim }) =>
    face === 'up' && card ? [[id, { card, aim }] as const] : [],
  );
  const set: State['set'] = { ...Object.fromEntries(open), ...own.set };
  const played = shared.actions.map(({ card }) => card);
  const seen = [
    ...own.hand,
    ...Object.values(set).map(({ card }) => card),
    ...shared.actions.filter((action) => !isHidden(action, seat)).map(({ card }) => card),
    ...faceUp(parts, shared),
  ];
  const [task] = shared.agenda;
  const asked = shared.prompt?.type === 'choose' && task && 'seats' in task ? (task.seats ?? living(shared)) : [];
  const choices = shared.heroes.map((_, other) =>
    other === seat ? own.choice : asked.includes(other) && !shared.waiting.includes(other) ? '' : null,
  );
  const bare = stateAround(shared, content);
  const drawn = drawnFromBox(events);
  const box = { events: without(bare.events, drawn), relics: without(bare.relics, drawn) };
  const known = { ...bare, ...box, hands: bare.hands.with(seat, own.hand), set, played, choices };
  const unseen = without(cardsIn(shared.deck), seen);
  const elsewhere = without(unseen, knownDiscards(events, unseen.length - shared.pile - heldUnseen(shared, seat)));
  const world = redeal(parts, known, seat, elsewhere, chance);
  return { ...world, discards: [...world.discards, ...without(unseen, elsewhere)] };
}

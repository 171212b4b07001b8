import { type Chance, type Game, refuser, type Seat, toAll, type Viewer } from '@foolsgold/rules';
import { defineGame } from '@foolsgold/rules/mod';

type Card = 'blaze' | 'flame' | 'moth';
type Role = 'keeper' | 'mothkin';
type Sign = 'raise' | 'lower';
type Night = { type: 'lit' | 'dark'; warden: Seat; seats: Seat[]; cards: Card[] };
type Open = { warden: Seat; signs: (Sign | null)[]; nights: Night[]; winner: Role | 'nobody' | null };
/** A deck is the cards that a seat has played, night by night, and then its hand. */
type Secrets = { roles: Role[]; decks: Card[][] };
type State = Secrets & { open: Open };
export interface MothWatch {
  options: Record<string, never>;
  content: Record<string, never>;
  state: State;
  move: { type: Sign; card: Card } | { type: 'hang'; seats: Seat[] };
  shared: Open & { revealed: Secrets | null };
  own: { roles: (Role | null)[]; played: Card[]; hand: Card[] };
  event: { type: Sign; seat: Seat } | Night;
}

const DECK: Card[] = ['blaze', 'flame', 'flame', 'flame', 'moth', 'moth'];
const GOALS = { lit: { nights: 4, side: 'keeper' }, dark: { nights: 2, side: 'mothkin' } } as const;
const refuse = refuser({ illegal: 'That is not a move now.', unknown: 'Try "raise flame" or "hang 0 2 3".' });

export const count = <Item>(items: Item[], item: Item): number => items.filter((each) => each === item).length;
export const hooks = ({ signs }: Open): number => Math.ceil(signs.length / 2);
const seatsWith = <Item>(items: Item[], item: Item): Seat[] => [...items.keys()].filter((at) => items[at] === item);
const choices = (from: Seat[], size: number): Seat[][] =>
  size ? from.flatMap((seat, at) => choices(from.slice(at + 1), size - 1).map((rest) => [seat, ...rest])) : [[]];
const waiting = ({ signs, warden, winner }: Open): Seat[] =>
  winner ? [] : signs.includes(null) ? seatsWith(signs, null) : [warden];

function deal(seats: number, chance: Chance): Secrets {
  const roles = Array.from({ length: seats }, (_, seat): Role => (seat < (seats < 8 ? 2 : 3) ? 'mothkin' : 'keeper'));
  return { roles: chance.shuffle(roles), decks: roles.map(() => DECK) };
}

function own({ open, roles, decks }: State, seat: Seat): MothWatch['own'] {
  const played = decks[seat].slice(0, open.nights.length + (open.signs[seat] ? 1 : 0));
  const known = roles.map((role, other) =>
    other === seat || (role === 'mothkin' && roles[seat] === role) ? role : null,
  );
  return { roles: known, played, hand: decks[seat].slice(played.length).sort() };
}

/** Deals anew all that a viewer cannot know: the others' cards and, unless the viewer is Mothkin, their roles. */
function scramble({ open, roles, decks }: State, viewer: Viewer, chance: Chance): State {
  if (open.winner) return { open, roles, decks };
  const hidden = chance.shuffle(roles.filter((_, seat) => seat !== viewer));
  const anew = roles.map((role, seat) => (seat === viewer ? role : hidden.pop()!));
  const mixed = decks.map((deck, seat) => (seat === viewer ? deck : chance.shuffle(deck)));
  return { open, roles: viewer !== 'spectator' && roles[viewer] === 'mothkin' ? roles : anew, decks: mixed };
}

function hang({ open, roles, decks }: State, seats: Seat[]) {
  const cards = seats.map((seat) => decks[seat][open.nights.length]).sort();
  const type = count(cards, 'moth') > count(cards, 'blaze') ? 'dark' : 'lit';
  const night: Night = { type, warden: open.warden, seats, cards };
  const nights = [...open.nights, night];
  const winner = nights.filter((each) => each.type === type).length < GOALS[type].nights ? null : GOALS[type].side;
  const next: Open = { warden: (open.warden + 1) % roles.length, signs: roles.map(() => null), nights, winner };
  return { state: { open: next, roles, decks }, events: [toAll(night)] };
}

export const game: Game<MothWatch> = defineGame<MothWatch>({
  id: 'moth-watch',
  players: { min: 5, max: 10 },
  setup({ seats }, chance) {
    const signs = Array.from({ length: seats }, () => null);
    return { open: { warden: chance.below(seats), signs, nights: [], winner: null }, ...deal(seats, chance) };
  },
  waiting: ({ open }) => waiting(open),
  timing: ({ open }) => ({ stretch: `${open.nights.length} ${open.signs.includes(null)}` }),
  moves({ seat, shared, own: { hand } }) {
    if (!waiting(shared).includes(seat)) return [];
    const cards = shared.signs[seat] ? [] : [...new Set(hand)];
    if (cards.length) return cards.flatMap((card) => (['raise', 'lower'] as const).map((type) => ({ type, card })));
    const raised = Math.min(hooks(shared), count(shared.signs, 'raise'));
    return choices([...shared.signs.keys()], hooks(shared))
      .filter((seats) => seats.filter((each) => shared.signs[each] === 'raise').length === raised)
      .map((seats) => ({ type: 'hang', seats }));
  },
  apply(state, seat, move) {
    const view = { seat, shared: game.shared(state), own: own(state, seat) };
    if (!game.moves(view).map(game.makeMove).includes(game.makeMove(move))) return refuse('illegal');
    if (move.type === 'hang') return hang(state, move.seats);
    const { played, hand } = view.own;
    const decks = state.decks.with(seat, [...played, move.card, ...hand.toSpliced(hand.indexOf(move.card), 1)]);
    const open = { ...state.open, signs: state.open.signs.with(seat, move.type) };
    return { state: { ...state, open, decks }, events: [toAll({ type: move.type, seat })] };
  },
  outcome: ({ open: { winner }, roles }) =>
    winner ? { winners: seatsWith<string>(roles, winner), scores: roles.map((role) => +(role === winner)) } : undefined,
  stop: (state) => ({ ...state, open: { ...state.open, winner: 'nobody' } }),
  standing: ({ roles }, seat) => ({ role: roles[seat] }),
  shared: ({ open, roles, decks }) => ({ ...open, revealed: open.winner && { roles, decks } }),
  own,
  imagine({ seat, shared: { revealed, ...open }, own: { roles: known, played, hand } }, chance) {
    const { roles, decks } = deal(known.length, chance);
    const asKeeper = roles.toSpliced(roles.indexOf('keeper'), 1).toSpliced(seat, 0, 'keeper');
    const fitting = known[seat] === 'keeper' ? asKeeper : known.map((role) => role ?? 'keeper');
    const guess = { roles: fitting, decks: decks.with(seat, [...played, ...hand]) };
    return scramble({ open, ...(revealed ?? guess) }, seat, chance);
  },
  scramble,
  // The vote is secret: the others see the sign, and not the card.
  appearance: (_, seat, move, viewer) => (move.type === 'hang' || viewer === seat ? game.makeMove(move) : move.type),
  shown: (state, viewer) => [
    game.shared(state).revealed,
    state.open.nights,
    viewer === 'spectator' || own(state, viewer),
  ],
  census: ({ roles, decks }) => [...roles, ...decks.flat()],
  claims: ({ signs }) => signs.flatMap((_, about) => ['keeper', 'mothkin'].map((says) => ({ about, says }))),
  isTrue: ({ roles }, { about, says }) => roles[Number(about)] === says,
  parseMove(text) {
    const [type, ...rest] = text.trim().toLowerCase().split(/\s+/);
    if (type === 'hang' && rest.every((word) => /^\d$/.test(word))) return { type, seats: rest.sort().map(Number) };
    const card = DECK.find((each) => each === rest.join());
    return card && (type === 'raise' || type === 'lower') ? { type, card } : refuse('unknown');
  },
  makeMove: (move) => `${move.type} ${move.type === 'hang' ? move.seats.join(' ') : move.card}`,
});

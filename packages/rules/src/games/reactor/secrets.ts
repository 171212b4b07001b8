import { at, type Chance, type Memory, type Seat, type Viewer, without } from '../../index.ts';
import { deckOf, FACTIONS } from './content.ts';
import { HAND_SIZE, MOST_ARMOUR, searchRangeOf, startingHp } from './figures.ts';
import { distance, FACINGS, type Hex } from './hex.ts';
import { POST, REACTORS, WALKABLE } from './map.ts';
import { makeMove } from './move-text.ts';
import { seekingSide } from './options.ts';
import { type Recall, recallOf } from './recall.ts';
import { freshBody } from './setup.ts';
import type { Body, CardName, Casket, Move, Piles, Reactor, ReactorView, State } from './types.ts';
import { type Eyes, figureOf, isPrivy, isSeen, knownField } from './view.ts';

function eyesOf({ caskets }: State, viewer: Viewer): Eyes {
  return viewer === 'spectator' ? viewer : at(caskets, viewer).side;
}

function cardsOf({ draw, hand, discard, lost }: Piles): CardName[] {
  return [...draw, ...hand, ...discard, ...lost];
}

/** A deck that nobody has picked is still in the box. */
export function census({ caskets, content }: State): string[] {
  return caskets.flatMap((casket) =>
    FACTIONS.flatMap((faction) => (faction === casket.faction ? cardsOf(casket) : deckOf(content, faction))),
  );
}

export function appearanceOf(state: State, seat: Seat, move: Move, viewer: Viewer): string {
  if (viewer === seat) return makeMove(move);
  if (!isSeen(state, eyesOf(state, viewer), at(state.caskets, seat))) {
    if (move.type === 'start' || move.type === 'end') return move.type;
    if (['step', 'face', 'play', 'plant'].includes(move.type)) return 'nothing';
  }
  if (move.type === 'end') return `end ${move.cards.length} face down`;
  return move.type === 'plant' ? `plant ${move.reactor} face down` : makeMove(move);
}

export function shown(state: State, viewer: Viewer): unknown {
  const eyes = eyesOf(state, viewer);
  const { caskets, charges, destroyed, aired } = state;
  return {
    aired,
    destroyed,
    charges: charges.filter(({ by }) => isSeen(state, eyes, at(caskets, by))),
    caskets: caskets.map((casket, seat) => [
      casket.hidden,
      casket.revealed,
      casket.body && isSeen(state, eyes, casket) ? figureOf(casket, casket.body) : null,
      isPrivy(state, eyes, casket) ? casket.trail : null,
      seat === viewer ? [casket.hand, casket.discard, casket.lost] : null,
    ]),
  };
}

/** Deals cards into piles of these sizes. What is left over is lost. */
function dealt(cards: readonly CardName[], { draw, hand, hp }: Record<'draw' | 'hand' | 'hp', number>): Piles {
  return {
    draw: cards.slice(0, draw),
    hand: cards.slice(draw, draw + hand).sort(),
    discard: cards.slice(draw + hand, hp).sort(),
    lost: cards.slice(hp).sort(),
  };
}

function anyBody(hex: Hex, chance: Chance): Body {
  const coin = (): boolean => chance.below(2) === 0;
  return {
    ...freshBody(hex, chance.pick(FACINGS)),
    sp: chance.below(6),
    steps: chance.below(2),
    moved: chance.below(7),
    armour: chance.below(MOST_ARMOUR + 1),
    brace: chance.below(3),
    turned: coin(),
    planted: coin(),
  };
}

/**
 * Puts each Casket that these eyes cannot see anywhere that the seeker has not found it, having done anything. With
 * `recall`, it is only where it can have got to, having done what it has had the time for.
 */
function rehidden(state: State, eyes: Eyes, chance: Chance, recall?: (hider: Seat) => Recall): State {
  const seeker = state.caskets.find(({ side }) => side === seekingSide(state))?.body?.hex ?? POST;
  const seen = state.caskets.filter((casket) => isSeen(state, eyes, casket));
  let free = WALKABLE.filter(
    (hex) => distance(hex, seeker) > searchRangeOf(state) && !seen.some(({ body }) => body?.hex === hex),
  );
  const charges = state.charges.filter(({ by }) => seen.includes(at(state.caskets, by)));
  const caskets = state.caskets.map((casket, by): Casket => {
    if (!casket.body || isPrivy(state, eyes, casket)) return casket;
    if (seen.includes(casket)) return { ...casket, trail: [{ hex: chance.pick(WALKABLE), round: 0, hidden: true }] };
    const recalled = recall?.(by);
    const body = anyBody(recalled?.hexAmong(free, chance) ?? chance.pick(free), chance);
    free = without(free, [body.hex]);
    const intact = without(REACTORS, [...state.destroyed, ...charges.map(({ reactor }) => reactor)]);
    const planted = state.mission === 'reversed' ? [] : intact.filter(() => chance.below(3) === 0);
    const most = recalled?.mostCharges ?? Infinity;
    const inTime = planted.length > most ? chance.shuffle(planted).slice(0, most) : planted;
    charges.push(...inTime.map((reactor) => ({ reactor, by })));
    const cards = chance.shuffle(cardsOf(casket));
    const hp = Math.max(1, (casket.faction ? startingHp(state, casket.side, casket.faction) : 0) - chance.below(3));
    const hand = Math.min(hp, HAND_SIZE);
    const piles = dealt(cards, { hp, hand, draw: chance.below(hp - hand + 1) });
    return { ...casket, ...piles, body, trail: [{ hex: body.hex, round: 0, hidden: true }] };
  });
  return { ...state, caskets, charges: charges.sort((a, b) => a.reactor - b.reactor) };
}

export function scramble(state: State, viewer: Viewer, chance: Chance): State {
  const caskets = state.caskets.map((casket, seat): Casket => {
    if (seat === viewer) return { ...casket, draw: chance.shuffle(casket.draw) };
    const { draw, hand, discard } = casket;
    const sizes = { draw: draw.length, hand: hand.length, hp: draw.length + hand.length + discard.length };
    return { ...casket, ...dealt(chance.shuffle(cardsOf(casket)), sizes) };
  });
  return rehidden({ ...state, caskets }, eyesOf(state, viewer), chance);
}

export function imagine({ seat, shared, own }: ReactorView, chance: Chance, memory?: Memory<Reactor>): State {
  const field = knownField(shared, own);
  const { units, ...table } = field;
  const caskets = units.map(({ figure, placed, ...badge }, other): Casket => {
    const deck = badge.faction ? deckOf(table.content, badge.faction) : [];
    const whole = badge.faction ? startingHp(table, badge.side, badge.faction) : 0;
    const fresh = { hp: whole, hand: HAND_SIZE, draw: Math.max(0, whole - HAND_SIZE) };
    const { hp, hand, draw, ...body } = figure ?? { ...freshBody(POST, 'E'), ...fresh };
    const unseen = chance.shuffle(other === seat ? without(deck, [...own.hand, ...own.discard, ...own.lost]) : deck);
    // A scenario may give more cards than the deck has.
    while (deck.length > 0 && unseen.length < (other === seat ? draw : hp)) unseen.push(chance.pick(deck));
    const piles =
      other === seat
        ? { draw: unseen.slice(0, draw), hand: own.hand, discard: own.discard, lost: own.lost }
        : dealt(unseen, { hp, hand, draw });
    return { ...badge, ...piles, body: placed ? body : null };
  });
  const recall = memory && ((hider: Seat): Recall => recallOf(field, memory.events, hider));
  return rehidden({ ...table, caskets, aired: [] }, at(units, seat).side, chance, recall);
}

import type { Chance } from '../../chance.ts';
import type { Memory } from '../../game.ts';
import { at, byText, without } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { type Cards, cardsOf } from '../../tunnels/cards.ts';
import { imagineGoals } from '../../tunnels/goals.ts';
import { dealFor, nuggetCards } from './deal.ts';
import { recall } from './recall.ts';
import type { Event, MineView, Saboteur, Shared, State } from './types.ts';

/** Hands out what is unseen. A scenario may have given more than the box holds, and then any of the box will do. */
function dealer<Item>(box: readonly Item[], seen: readonly Item[], chance: Chance): { left: Item[]; take(): Item } {
  const left = chance.shuffle(without(box, seen));
  return { left, take: () => left.pop() ?? chance.pick(box) };
}

function someRoles({ shared, own }: MineView, chance: Chance): Pick<State, 'roles' | 'spareRoles'> {
  const faceUp = shared.results[shared.round - 1]?.roles;
  const known = own.roles.map((cards, seat) => (faceUp ? cards.with(-1, faceUp[seat] ?? null) : cards));
  const box = cardsOf(dealFor(shared.content, known.length).roles);
  const unseen = dealer(
    box,
    known.flat().filter((role) => role !== null),
    chance,
  );
  return { roles: known.map((cards) => cards.map((role) => role ?? unseen.take())), spareRoles: unseen.left };
}

function someCards(view: MineView, chance: Chance, events: readonly Event[]): Cards {
  const { seat, shared, own } = view;
  const recalled = recall(view, events).with(seat, { discards: 0, got: [] });
  const seen = [...cardsOf(shared.played), ...own.hand, ...own.lost, ...recalled.flatMap(({ got }) => got)];
  const unseen = dealer(cardsOf(shared.content.cards), seen, chance);
  const take = (length: number): string[] => Array.from({ length }, () => unseen.take());
  const held = shared.handSizes.map((size, other) => {
    if (other === seat) return { hand: own.hand, lost: own.lost };
    const { discards, got } = at(recalled, other);
    const taken = take(size + discards - got.length);
    const cards = got.length > 0 ? chance.shuffle([...got, ...taken]) : taken;
    return { hand: cards.slice(0, size).sort(byText), lost: cards.slice(size).sort(byText) };
  });
  return {
    hands: held.map(({ hand }) => hand),
    pile: take(shared.pileSize),
    lost: held.map(({ lost }) => lost),
    removed: unseen.left.sort(byText),
  };
}

/** What a seat has been paid as a value, and has stolen or lost to thieves: anyone can add it up. */
export function openGold({ results }: Pick<Shared, 'results'>, seat: Seat): number {
  const stolen = results
    .flatMap(({ thefts }) => thefts)
    .map(({ thief, victim }) => Number(thief === seat) - Number(victim === seat));
  return [...results.map(({ shares }) => shares[seat]?.gold ?? 0), ...stolen].reduce((sum, gold) => sum + gold, 0);
}

function someGold({ seat, shared, own }: MineView, chance: Chance): Pick<State, 'purses' | 'nuggets'> {
  const known = shared.purses ?? [own.purse];
  const unseen = dealer(
    nuggetCards(shared.content),
    known.flatMap(({ nuggets }) => nuggets.flat()),
    chance,
  );
  const purses = shared.handSizes.map((_, other) => {
    if (other === seat) return own.purse;
    const counts = own.purse.nuggets.map((__, round) => shared.results[round]?.shares[other]?.nuggets ?? 0);
    const nuggets = (): number[][] => counts.map((length) => Array.from({ length }, () => unseen.take()));
    return shared.purses?.[other] ?? { gold: Math.max(0, openGold(shared, other)), nuggets: nuggets() };
  });
  return { purses, nuggets: unseen.left };
}

export function imagine(view: MineView, chance: Chance, memory?: Memory<Saboteur>): State {
  const { handSizes: _hands, pileSize: _pile, purses: _purses, ...board } = view.shared;
  const goals =
    board.results[board.round - 1]?.goals ??
    imagineGoals(board, view.own.goals, Object.keys(board.content.goals), chance);
  return {
    board,
    goals,
    ...someRoles(view, chance),
    ...someCards(view, chance, memory?.events ?? []),
    ...someGold(view, chance),
    forfeited: [],
  };
}

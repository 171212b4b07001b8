import type { Chance } from '../chance.ts';
import { at, byText } from '../list.ts';
import type { Seat, Viewer } from '../seat.ts';

/** An action's name (`rockfall`), or a path card's shape (`NES+hole`). */
export type Card = string;

/** Card → count. */
export type Deck = Readonly<Record<Card, number>>;

/** Where the face-down cards are. */
export interface Cards {
  /** Sorted, so that a card's place tells nothing of where it came from. */
  readonly hands: readonly (readonly Card[])[];
  /** Top card first. */
  readonly pile: readonly Card[];
  /** What each seat discarded or lost. */
  readonly lost: readonly (readonly Card[])[];
  /** What was set aside unseen. */
  readonly removed: readonly Card[];
}

/** A deck's cards, in an order that does not depend on how its data was stored. */
export function cardsOf<Name extends string>(deck: Readonly<Partial<Record<Name, number>>>): Name[] {
  const names = Object.keys(deck) as Name[];
  return names.sort(byText).flatMap((card) => Array<Name>(deck[card] ?? 0).fill(card));
}

/** Every choice of one to `most` cards from a sorted hand, once each. */
export function handfuls(hand: readonly Card[], most: number): Card[][] {
  const all: Card[][] = [];
  function extend(taken: readonly Card[], from: number): void {
    for (let index = from; index < hand.length && taken.length < most; index++) {
      if (index > from && hand[index] === hand[index - 1]) continue;
      const more = [...taken, at(hand, index)];
      all.push(more);
      extend(more, index + 1);
    }
  }
  extend([], 0);
  return all;
}

/** Deals anew every card but those that the viewer holds or put down itself. */
export function scrambleCards({ hands, lost, pile, removed }: Cards, viewer: Viewer, chance: Chance): Cards {
  const others = (heaps: Cards['hands']): Card[] => heaps.filter((_, seat) => seat !== viewer).flat();
  const unseen = chance.shuffle([...others(hands), ...others(lost), ...pile, ...removed]);
  const refill = (heap: readonly Card[], seat?: Seat): readonly Card[] =>
    seat === viewer ? heap : unseen.splice(0, heap.length).sort(byText);
  return { hands: hands.map(refill), lost: lost.map(refill), removed: refill(removed), pile: unseen };
}

/** Whichever mod it is from, an action's name is in small letters, and no shape begins with one. */
export function isAction(card: Card): boolean {
  return /^[a-z]/.test(card);
}

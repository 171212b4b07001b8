import { PARTS } from '@foolsgold/rules/caverns';

/** A house card, item or relic. There is one object for each, so they are compared by identity. */
export interface Card {
  readonly id: string;
  /** Its place in `CARDS`. */
  readonly index: number;
  readonly kind: 'attack' | 'action' | 'item' | 'relic';
  readonly damage: number;
  /** What holding it adds to a hero's prestige. */
  readonly prestige: number;
}

export const CARDS: readonly Card[] = [...PARTS.values()]
  .flatMap((part): Omit<Card, 'index'>[] => {
    const { id, kind } = part;
    if (kind === 'attack') return [{ id, kind, damage: part.damage, prestige: 0 }];
    if (kind === 'action') return [{ id, kind, damage: 0, prestige: 0 }];
    return kind === 'item' || kind === 'relic' ? [{ id, kind, damage: 0, prestige: part.prestige ?? 0 }] : [];
  })
  .map(({ id, kind, damage, prestige }, index) => ({ id, index, kind, damage, prestige }));

const BY_ID = new Map(CARDS.map((card) => [card.id, card]));

export function cardNamed(id: string): Card {
  const card = BY_ID.get(id);
  if (!card) throw new RangeError(`The model of Caverns has no card "${id}".`);
  return card;
}

/** A plain loop, since this is asked many times in every imagined round. */
export function find(cards: readonly Card[], id: string): Card | undefined {
  for (let index = 0; index < cards.length; index++) if (cards[index]?.id === id) return cards[index];
  return undefined;
}

/** Takes one copy out, and does not keep the order. */
export function remove(cards: Card[], card: Card): void {
  const index = cards.indexOf(card);
  const last = index < 0 ? undefined : cards.pop();
  if (last && index < cards.length) cards[index] = last;
}

export function biggestOf(cards: readonly Card[]): Card | undefined {
  let biggest = cards[0];
  for (const card of cards) if (card.damage > (biggest?.damage ?? 0)) biggest = card;
  return biggest;
}

/** The life that a drink restores, or 0 for any other card. */
export const healingOf = ({ id }: Card): number => (id === 'potion' ? 15 : id === 'elixir' ? 25 : 0);

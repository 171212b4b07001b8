import { canonicalJson, rememberedFor } from '@foolsgold/rules';
import { type Card, type CardName, type Content, isAttack, reactor } from '@foolsgold/rules/reactor';

export interface HeldCard extends Card {
  readonly name: CardName;
  readonly number: number;
}

const { standard } = reactor.content;
const CARDS = new Map(
  Object.entries(standard.cards).map(([name, card], number): [CardName, HeldCard] => [name, { name, number, ...card }]),
);
const STANDARD_TEXT = canonicalJson(standard);

/** Whether these are the decks with which the weights were learned. */
export const isStandard: (content: Content) => boolean = rememberedFor(
  (content: Content) => canonicalJson(content) === STANDARD_TEXT,
);

export function handOf(names: readonly CardName[]): HeldCard[] {
  return names.flatMap((name) => CARDS.get(name) ?? []);
}

type Use = 'move' | 'gun' | 'blade' | 'reaction' | 'brace' | 'armour' | 'none';
/** How many cards of each use are worth more than a fresh draw. */
export type Room = Readonly<Record<Use, number>>;

export const ROOM: Readonly<Record<'racing' | 'fighting' | 'cornered', Room>> = {
  racing: { move: 4, gun: 1, blade: 0, reaction: 2, brace: 1, armour: 2, none: 0 },
  fighting: { move: 2, gun: 3, blade: 2, reaction: 0, brace: 0, armour: 0, none: 0 },
  cornered: { move: 1, gun: 2, blade: 2, reaction: 2, brace: 0, armour: 1, none: 0 },
};

function useOf(card: Card): Use {
  // An attack with no aim seldom hits one who runs.
  if (isAttack(card)) return card.aim === 0 && !card.sure ? 'none' : card.kind === 'melee' ? 'blade' : 'gun';
  if (card.kind === 'reaction') return 'reaction';
  return card.steps + card.blink > 0 ? 'move' : card.armour > 0 ? 'armour' : card.brace > 0 ? 'brace' : 'none';
}

function meritOf({ damage, slow, drain, burn, cost, steps, blink }: Card): number {
  return (damage + slow + drain + steps + blink - 3 * burn) / Math.max(1, cost);
}

/** The cards to throw in, the least useful last. */
export function sparesIn(hand: readonly HeldCard[], room: Room): HeldCard[] {
  const left = { ...room };
  return hand.toSorted((one, other) => meritOf(other) - meritOf(one)).filter((card) => left[useOf(card)]-- <= 0);
}

import { rememberedFor } from '@foolsgold/rules';
import { attackNamed, type Move, PARTS, type Shared } from '@foolsgold/rules/caverns';

export type CardMove = Extract<Move, { type: 'set' | 'play' }>;

export const sizeOf = (card: string): number => attackNamed(PARTS, card)?.damage ?? 0;

/** What it costs to part with a card: a big attack may win a later kill, and an action a later quarrel. */
export function costOf(card: string): number {
  return attackNamed(PARTS, card) ? sizeOf(card) * 0.008 : 0.7;
}

/** Every copy of every attack, smallest first. */
export const attacksIn: (deck: Shared['deck']) => readonly string[] = rememberedFor((deck) =>
  Object.keys(deck)
    .filter((card) => attackNamed(PARTS, card))
    .sort()
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .flatMap((card) => Array<string>(deck[card] ?? 0).fill(card)),
);

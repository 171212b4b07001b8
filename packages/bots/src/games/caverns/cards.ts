import { rememberedFor } from '@foolsgold/rules';
import { attackNamed, type Move, type Parts, type Shared } from '@foolsgold/rules/caverns';

export type CardMove = Extract<Move, { type: 'set' | 'play' }>;

export const sizeOf = (parts: Parts, card: string): number => attackNamed(parts, card)?.damage ?? 0;

/** What it costs to part with a card: a big attack may win a later kill, and an action a later quarrel. */
export function costOf(parts: Parts, card: string): number {
  return attackNamed(parts, card) ? sizeOf(parts, card) * 0.008 : 0.7;
}

/** Every copy of every attack, smallest first. */
export const attacksIn: (parts: Parts) => (deck: Shared['deck']) => readonly string[] = rememberedFor((parts) =>
  rememberedFor((deck) =>
    Object.keys(deck)
      .filter((card) => attackNamed(parts, card))
      .sort()
      .sort((a, b) => sizeOf(parts, a) - sizeOf(parts, b))
      .flatMap((card) => Array<string>(deck[card] ?? 0).fill(card)),
  ),
);

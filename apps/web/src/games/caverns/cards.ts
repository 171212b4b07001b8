import { attackNamed, PARTS } from '@foolsgold/rules/caverns';
import type { Suit } from './art/index.ts';

export function suitOf(card: string): Suit {
  const kind = PARTS.get(card)?.kind;
  return kind === 'attack' || kind === 'action' ? kind : 'item';
}

/** What is printed on an attack. */
export function damageOf(card: string): number | undefined {
  return attackNamed(PARTS, card)?.damage;
}

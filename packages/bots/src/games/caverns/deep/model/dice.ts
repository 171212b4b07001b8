import type { Fight } from './fight.ts';

/** What a roll is for. */
export const DICE = { initiative: 0, draw: 1, hand: 2, card: 3, target: 4, whim: 5, turn: 6 } as const;

/**
 * A number from 0 up to 1, which depends on the world, the round and what it is for, and not on the rolls before it.
 * So two moves that are tried in one world meet the same luck, however differently the fight goes. `index` is below 512.
 */
export function roll({ luck, round }: Fight, purpose: number, index: number): number {
  let bits = luck + Math.imul((round * 8 + purpose) * 512 + index, 0x9e37_79b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return ((bits ^ (bits >>> 15)) >>> 2) / 2 ** 30;
}

import { signal } from '@preact/signals';
import type { Offered } from '../listings.ts';
import { recall, remember } from '../storage.ts';

const KEY = 'table-sizes';
const chosen = signal(Object(recall(KEY)) as Readonly<Record<string, unknown>>);

export function sizesOf({ players: { min, max } }: Offered): number[] {
  return Array.from({ length: max - min + 1 }, (_, more) => min + more);
}

/** How many sit at a game against bots, the player included. */
export function tableSizeOf(game: Offered): number {
  return sizesOf(game).find((size) => size === chosen.value[game.id]) ?? game.quickBots + 1;
}

export function chooseTableSize({ id }: Offered, size: number): void {
  chosen.value = { ...chosen.value, [id]: size };
  remember(KEY, chosen.value);
}

import type { ClubStatus } from '@foolsgold/protocol';
import { signal, type Signal } from '@preact/signals';
import { askServer } from '../player/ask.ts';

/** Where this browser stands, and what is announced, as the server last said. It is empty until it has first answered. */
export const club: Signal<Partial<ClubStatus>> = signal({});

let asked = 0;

export async function refreshClub(): Promise<void> {
  const turn = ++asked;
  const status = await askServer<ClubStatus>('GET', 'club');
  // Most answers bring no news, and the whole page would be drawn again for them.
  if (turn === asked && JSON.stringify(status) !== JSON.stringify(club.peek())) club.value = status;
}

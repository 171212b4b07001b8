import type { ChatLine } from '@foolsgold/protocol';
import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { setTabNote, tabNote } from '../route.ts';
import type { Session } from './session.ts';

/** The `id` of the last chat line that this tab has shown. */
export const lastRead: Signal<number> = signal(Infinity);

export function markRead(chat: readonly ChatLine[]): void {
  const id = chat.at(-1)?.id ?? -1;
  lastRead.value = id;
  setTabNote('read', id);
}

/**
 * What was said before someone came in is not news to them; what they had not read before a reload still is. A slow
 * table remembers how far they got.
 */
export function useChatReading({ chat, you }: Session): void {
  useLayoutEffect(() => {
    const noted = tabNote('read');
    if (you.read) lastRead.value = Math.max(you.read.chat, typeof noted === 'number' ? noted : 0);
    else if (typeof noted === 'number') lastRead.value = noted;
    else markRead(chat);
    return () => void (lastRead.value = Infinity);
  }, []);
}

export function unreadLines({ chat, you }: Session): ChatLine[] {
  return chat.filter(({ id, by }) => id > lastRead.value && by !== you.id);
}

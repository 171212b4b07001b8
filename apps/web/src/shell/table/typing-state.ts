import type { Signal } from '@preact/signals';
import { createContext, type Context } from 'preact';
import { useContext } from 'preact/hooks';
import type { Unsent } from './unsent.ts';

/** Another person at the table, and the chat line by which they were chosen. */
export interface Pointed {
  readonly id: number;
  readonly name: string;
  readonly line?: number;
}

/** What someone is in the middle of typing. It belongs to the table, and so outlasts the lobby, a match and its ending. */
export interface TypingState {
  readonly unsent: Unsent;
  readonly sheet: Signal<'chat' | 'rename' | undefined>;
  /** The sheet about a person, or the list that leads to one. It lies over the others. */
  readonly about: Signal<Pointed | 'others' | undefined>;
  /** The selection in a chat field that was taken off the page while it had the focus. The next one takes it up. */
  caret?: readonly [start: number | null, end: number | null] | undefined;
}

export const TypingContext: Context<TypingState | undefined> = createContext<TypingState | undefined>(undefined);

export function useTyping(): TypingState {
  const typing = useContext(TypingContext);
  if (!typing) throw new Error('Only a part of a table can be typed in.');
  return typing;
}

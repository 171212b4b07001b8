import type { Explanation } from '../../../stage/explaining.ts';

/** What touch, mouse, keys and screen reader all come down to. */
export type TableInput =
  | { readonly type: 'card'; readonly index: number }
  /** A drag has begun, which picks its card and never puts it back. */
  | { readonly type: 'lift'; readonly index: number }
  /** Previews a lit place or a deed. On what is previewed already, `tap` confirms and `aim` does nothing. */
  | { readonly type: 'tap' | 'aim'; readonly key: string }
  | { readonly type: 'unaim' | 'turn' | 'discard' | 'confirm' | 'cancel' };

/** What the player has pointed at so far. It changes nothing until it is confirmed. */
export interface Picking {
  /** Places in the hand. */
  readonly picked: readonly number[];
  /** The key of a lit place, or a deed. */
  readonly aim: string | null;
}

/** What an input does. */
export interface Choice<Selection> {
  readonly selection: Selection;
  readonly send?: readonly string[];
}

/** Picks a card or puts it back. One more than `most` takes the place of the oldest. */
export function toggled(picked: readonly number[], index: number, most: number): number[] {
  return picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index].slice(-most);
}

export type Explain = (explanation: Explanation, element: Element) => void;

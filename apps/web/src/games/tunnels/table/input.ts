import type { Explanation } from '../../../stage/explaining.ts';
import type { CommonInput } from '../../tabletop/choosing/choice.ts';

/** What a player of any tunnel game can say. */
export type TableInput =
  | CommonInput
  | { readonly type: 'card'; readonly index: number }
  /** A drag has begun, which picks its card and never puts it back. */
  | { readonly type: 'lift'; readonly index: number }
  /** Previews a lit place or a deed. On what is previewed already, `tap` confirms and `aim` does nothing. */
  | { readonly type: 'tap' | 'aim'; readonly key: string }
  | { readonly type: 'unaim' | 'turn' | 'discard' };

/** What the player has pointed at so far. It changes nothing until it is confirmed. */
export interface Picking {
  /** Places in the hand. */
  readonly picked: readonly number[];
  /** The key of a lit place, or a deed. */
  readonly aim: string | null;
}

/** Where the focus goes by itself at a tunnel game's table. */
export const FOCUS = {
  stops: [
    '[data-lit][aria-pressed="true"]',
    '.tn-pins [data-lit]',
    '[data-lit]',
    '[data-confirms]',
    '[data-command="endure"]',
  ],
  refuges: ['.tn-hand[data-choosing] [data-usable="true"]', '.tn-buttons button:last-child', '.tn-card'],
} as const;

/** Changes when the focus should move on. */
export function questionOf(
  offer:
    | { readonly step: string; readonly card: string | undefined; readonly lit: readonly { readonly key: string }[] }
    | undefined,
): string | undefined {
  return offer && `${offer.step} ${offer.card} ${offer.lit.length} ${offer.lit[0]?.key}`;
}

export type Explain = (explanation: Explanation, element: Element) => void;

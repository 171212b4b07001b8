import type { Choosing } from '../../games/tabletop/choosing/use-choosing.ts';
import type { Input, Offer, Selection, Target } from './chooser.ts';

export type Picker = Choosing<Selection, Offer, Input>;

/** Whether any move wants a thing of this kind tapped. */
export function wants({ offer }: Picker, kind: 'seat' | 'card' | 'spot'): boolean {
  return [...(offer?.tappable ?? [])].some((key) => key.startsWith(kind));
}

/** The attributes of a button that can be part of a move. */
export function pickable({ offer, selection, act }: Picker, target: Target): Record<string, unknown> {
  const isPicked = selection.picked.some(({ id }) => id === target.id);
  return {
    'aria-pressed': isPicked,
    'aria-disabled': !offer?.tappable.has(target.key),
    'data-lit': (!isPicked && offer?.lit.has(target.key)) || undefined,
    onClick: () => act({ type: 'tap', target }),
  };
}

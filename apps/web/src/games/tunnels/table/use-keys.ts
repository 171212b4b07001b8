import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { focusFirst, isSpokenFor, usePointerless } from '../../../stage/focus.ts';
import type { TableInput } from './input.ts';

/** As much of an offer as the keys go by. */
interface Asked {
  readonly step: string;
  readonly card: string | undefined;
  readonly lit: readonly unknown[];
  readonly playable: readonly boolean[];
}

const SHORTCUTS: Readonly<Record<string, TableInput>> = {
  escape: { type: 'cancel' },
  r: { type: 'turn' },
  d: { type: 'discard' },
};

const NEXT_STOP = ['[data-lit][aria-pressed="true"]', '.tn-pins [data-lit]', '[data-lit]'];
const FALLBACK = ['.tn-hand[data-choosing] [data-usable="true"]', '.tn-buttons button', '.tn-card'];

/** The board's shortcuts, and a focus that moves on with the turn for whoever plays without a pointer. */
export function useKeys<Input = never>(
  root: RefObject<HTMLElement | null>,
  offer: Asked | undefined,
  act: (input: TableInput | NoInfer<Input>) => void,
  moreShortcuts: Readonly<Record<string, Input>> = {},
): (event: KeyboardEvent) => void {
  const pointerless = usePointerless();

  useEffect(() => {
    if (!offer || !root.current || !pointerless.current) return;
    const { activeElement, body } = document;
    // This runs a frame late, by when a quick player may already have aimed at the place under the focus.
    if (activeElement?.matches('[data-lit]')) return;
    if (activeElement === body) focusFirst(root.current, [...NEXT_STOP, ...FALLBACK]);
    else if (!isSpokenFor(activeElement) && root.current.contains(activeElement)) {
      focusFirst(root.current, offer.step === 'answer' ? FALLBACK : NEXT_STOP);
    }
  }, [offer?.step, offer?.card, offer?.lit.length]);

  return (event) => {
    // A key that is held down must not confirm what it has just previewed.
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    if (!offer || isSpokenFor(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    const index = /^[1-9]$/.test(event.key) ? Number(event.key) - 1 : Infinity;
    const key = event.key.toLowerCase();
    const input: TableInput | Input | undefined =
      index < offer.playable.length ? { type: 'card', index } : (SHORTCUTS[key] ?? moreShortcuts[key]);
    if (input) act(input);
  };
}

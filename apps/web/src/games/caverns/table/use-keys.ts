import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { arrowAmong, focusFirst, isSpokenFor, usePointerless } from '../../../stage/focus.ts';
import type { Play } from '../play/use-play.ts';

/** Where the focus goes next: to what is asked, then to the button that confirms, and else to what can be picked. */
const STOPS = [
  '[data-lit]',
  '[data-command="confirm"]:enabled',
  '[data-command="pass"]:enabled',
  '[data-command="ready"]:enabled',
  '[data-option]:enabled',
  '[data-usable="true"]:not([data-idle])',
  '[data-usable="true"]',
];
const COMMANDS: Readonly<Record<string, string>> = {
  p: 'pass',
  w: 'hold',
  c: 'challenge',
  b: 'bluff',
  s: 'shield',
  r: 'ready',
};

/** The board's shortcuts, and a focus that follows the decision for whoever plays without a pointer. */
export function useKeys(root: RefObject<HTMLElement | null>, play: Play): void {
  const { offer, selection, sending } = play;
  const pointerless = usePointerless();

  useEffect(() => {
    const { activeElement, body } = document;
    const isOurs = activeElement === body || (root.current?.contains(activeElement) && !isSpokenFor(activeElement));
    if (offer && root.current && pointerless.current && isOurs) focusFirst(root.current, STOPS);
  }, [offer !== undefined, offer?.need, offer?.move !== undefined, selection.source, sending]);

  // A control that goes takes the focus with it, even if the next decision looks just like the last.
  useEffect(() => {
    const isLost = document.activeElement?.matches('body, .cv-board :disabled');
    if (offer && root.current && pointerless.current && isLost) focusFirst(root.current, STOPS);
  });

  // On the window, because the button that had the focus goes with each decision.
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const board = root.current;
      const isOurs = event.target === document.body || (event.target instanceof Node && board?.contains(event.target));
      if (!board || !isOurs || isSpokenFor(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
      // A key that is held down must not run through one window after another.
      if (event.repeat && !event.key.startsWith('Arrow') && event.key !== 'Tab') return event.preventDefault();
      arrowAmong(event, board.querySelectorAll<HTMLElement>('button:enabled:not([inert] *)'));
      const numbered = board.querySelectorAll<HTMLElement>('[data-option], [data-card]:not([inert] *)');
      const key = event.key.toLowerCase();
      if (key === 'escape') play.cancel();
      else if (/^[1-9]$/.test(key)) numbered[Number(key) - 1]?.click();
      else if (Object.hasOwn(COMMANDS, key))
        board.querySelector<HTMLElement>(`[data-command="${COMMANDS[key]}"]`)?.click();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

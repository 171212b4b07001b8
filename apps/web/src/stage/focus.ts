import { useEffect, useRef } from 'preact/hooks';
import { centreOf, headingOf, nextAlong } from './geometry.ts';

/** Lets an arrow key move the focus to the next of these elements in its direction. */
export function arrowAmong(event: KeyboardEvent, elements: Iterable<HTMLElement>): void {
  const heading = event.shiftKey ? undefined : headingOf(event.key);
  const places = [...elements].map((element) => ({ element, ...centreOf(element.getBoundingClientRect()) }));
  const here = places.find(({ element }) => element === event.target);
  if (!heading || !here) return;
  event.preventDefault();
  nextAlong(here, heading, places)?.element.focus({ preventScroll: true });
}

/** Focuses what the first selector that matches anything finds. */
export function focusFirst(root: Element, selectors: readonly string[]): void {
  const [element] = selectors.flatMap((selector) => root.querySelector<HTMLElement>(selector) ?? []);
  element?.focus({ preventScroll: true });
}

/** Whether a key pressed here is meant for a field or a dialog, and so is no shortcut. */
export function isSpokenFor(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
}

/** Whether the player's last input came from a key or a screen reader. */
export function usePointerless(): { readonly current: boolean } {
  const pointerless = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    window.addEventListener('keydown', () => (pointerless.current = true), options);
    // A click from a key or a screen reader has no `detail`.
    window.addEventListener('click', ({ detail }) => (pointerless.current = detail === 0), options);
    return () => listening.abort();
  }, []);
  return pointerless;
}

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

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst, isSpokenFor, usePointerless } from '../../../stage/focus.ts';
import { KEYS, type Shortcut } from './keys.ts';
import { guardTaps } from './tap-guard.ts';
import './tap-guard.css';

/** What the keys need to know of one game's board. */
export interface Keyboard<Name extends Shortcut> {
  /** Its commands that have a key, besides `cancel`. */
  readonly shortcuts: readonly Name[];
  /** Selectors for where the focus goes with each new question, best first. */
  readonly stops: readonly string[];
  /** Where else it may go when it is nowhere. */
  readonly refuges?: readonly string[];
}

interface Asked<Name> {
  /** Changes when the focus should move on. Nothing while the viewer has nothing to decide. */
  readonly question: string | undefined;
  readonly act: (input: { readonly type: Name | 'cancel' | 'confirm' }) => void;
}

/** What `1` to `9` count through. */
const NUMBERED = ':is(button[data-option], button[data-card]):not([inert] *)';
const CONTROL = 'a, button:enabled, summary, [tabindex="0"]';

function press<Name extends Shortcut>(
  event: KeyboardEvent,
  board: HTMLElement,
  { shortcuts, stops, refuges = [] }: Keyboard<Name>,
  act: Asked<Name>['act'],
): void {
  const { key, target } = event;
  const focused = target instanceof HTMLElement && target.matches(CONTROL) ? target : undefined;
  const type = [...shortcuts, 'cancel' as const].find((name) => KEYS[name].toLowerCase() === key.toLowerCase());
  const numbered = /^[1-9]$/.test(key) && board.querySelectorAll<HTMLElement>(NUMBERED)[Number(key) - 1];
  if (numbered) {
    numbered.focus({ preventScroll: true });
    numbered.click();
  } else if (type) {
    // From wherever it was, the focus may then follow the move.
    if (focused && type !== 'cancel' && !board.contains(focused)) focused.blur();
    act({ type });
  } else if (!focused && (key === 'Enter' || key.startsWith('Arrow'))) {
    event.preventDefault();
    if (key === 'Enter' && board.querySelector('[data-confirms]')) act({ type: 'confirm' });
    else focusFirst(board, [...stops, ...refuges]);
  }
}

/**
 * What every board listens for: the keys, wherever on the page the focus is, and double taps. For whoever plays without
 * a pointer, the focus moves on with the decision.
 */
export function useInput<Name extends Shortcut>(
  root: RefObject<HTMLElement | null>,
  keyboard: Keyboard<Name>,
  asked: Asked<NoInfer<Name>>,
): void {
  const pointerless = usePointerless();
  const latest = useRef(asked);
  const isNew = latest.current.question !== asked.question;
  latest.current = asked;

  useLayoutEffect(() => {
    const board = root.current;
    if (!board) return undefined;
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const { question, act } = latest.current;
      if (isSpokenFor(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
      // A key that is held down must not confirm what it has just previewed.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      if (question !== undefined && !event.repeat) press(event, board, keyboard, act);
    };
    window.addEventListener('keydown', onKey, { signal: listening.signal });
    guardTaps(board, listening.signal);
    return () => listening.abort();
  }, []);

  // After every render, since a control that goes takes the focus with it even if the question stays.
  useLayoutEffect(() => {
    const [board, focused] = [root.current, document.activeElement];
    if (!board || asked.question === undefined || !pointerless.current || isSpokenFor(focused)) return;
    const isOurs = board.contains(focused);
    if (focused === document.body || (isOurs && focused?.matches(':disabled')))
      focusFirst(board, [...keyboard.stops, ...(keyboard.refuges ?? [])]);
    else if (isOurs && isNew) focusFirst(board, keyboard.stops);
  });
}

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst, isSpokenFor, usePointerless } from '../../../stage/focus.ts';
import type { Tool } from '../play/choice.ts';
import type { Play } from '../play/use-play.ts';

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  face: 'r',
  scan: 's',
  plant: 'p',
  detonate: 'd',
  escape: 'x',
  end: 'e',
};

/** Where the focus is of most use, best first. */
const STOPS = [
  '.rx-muster button:enabled',
  '.rx-spots [tabindex="0"]',
  '[data-confirms]',
  '.rx-hand [data-usable="true"]',
  '[data-passes]',
  '.rx-tools [aria-disabled="false"]:last-child',
  '.rx-tools [aria-disabled="false"]',
];

/** The board's shortcuts, and a focus that moves on with the turn for whoever plays without a pointer. */
export function useKeys(root: RefObject<HTMLElement | null>, play: Play): void {
  const pointerless = usePointerless();
  const latest = useRef(play);
  latest.current = play;

  useEffect(() => {
    const listening = new AbortController();
    const press = (event: KeyboardEvent): void => {
      const { offer, choose, tapCard, tapTool, situation } = latest.current;
      // A key that is held down must not confirm what it has just previewed.
      if (event.repeat && event.key === 'Enter') return event.preventDefault();
      if (!offer || isSpokenFor(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
      const tool = (Object.keys(TOOL_KEYS) as Tool[]).find((each) => TOOL_KEYS[each] === event.key.toLowerCase());
      if (tool) tapTool(tool);
      else if (event.key === 'Escape') choose({});
      else if (/^[1-9]$/.test(event.key) && situation?.hand[Number(event.key) - 1]) tapCard(Number(event.key) - 1);
    };
    window.addEventListener('keydown', press, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const { offer, choice, situation } = play;
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (!offer || !root.current || !pointerless.current) return;
    if (activeElement === body || root.current.contains(activeElement)) focusFirst(root.current, STOPS);
  }, [offer?.step, offer?.step === 'end' ? '' : choice.cards?.[0], situation?.field.stage === 'play' && situation]);
}

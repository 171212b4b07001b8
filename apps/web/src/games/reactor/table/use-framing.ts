import { type Hex, POST } from '@foolsgold/rules/reactor';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MovePicker } from '../play/use-move-picker.ts';
import type { BoardContext } from './context.ts';

/** A wider scan would not fit on the screen at a finger's size. */
const WIDEST_CLOSE_SCAN = 2;

/** The hexes of a choice that is made in one part of the hall, where a finger could easily miss. */
function closeUpOf({ offer }: MovePicker): Hex[] {
  if (!offer || !['start', 'face', 'blink'].includes(offer.step)) return [];
  const hexes = offer.spots.map(({ hex }) => hex);
  // A start is chosen with an eye on the seeker.
  return offer.step === 'start' ? [...hexes, POST] : hexes;
}

/** Moves the camera with the choice that is being made. Says whether it is on a close-up. */
export function useFraming(root: RefObject<HTMLElement | null>, { show, shown, picker }: BoardContext): boolean {
  const { framing, stage } = show;
  const { offer } = picker;
  const byFinger = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    root.current?.addEventListener(
      'pointerdown',
      (event) => (byFinger.current = event.pointerType === 'touch'),
      options,
    );
    root.current?.addEventListener('keydown', () => (byFinger.current = false), options);
    return () => listening.abort();
  }, []);

  const closeUp = closeUpOf(picker);
  const isFine = offer?.step === 'walk' || (offer?.step === 'scan' && shown.options.scanRadius <= WIDEST_CLOSE_SCAN);
  const aimed = isFine && offer.spots.length > 1 ? offer.spot?.hex : undefined;
  stage.camera.keepsStill = offer?.spot !== undefined && offer.step !== 'attack';
  useLayoutEffect(() => {
    const [first, ...others] = closeUp;
    if (first) framing.closeIn(first, ...others);
    else if (!aimed) framing.drawBack();
    else if (byFinger.current) framing.magnify(aimed);
  }, [closeUp.join(), aimed]);
  return closeUp.length > 0;
}

import { distance, type Point } from './geometry.ts';
import { SLOP } from './gestures.ts';

export interface Dragging {
  /** The pointer has gone far enough for this to be no tap. */
  begin(): void;
  /** `over` is the element under the pointer. */
  move(pointer: Point, over: Element | null): void;
  /** With nothing if the browser took the pointer away. */
  end(drop: { readonly pointer: Point; readonly over: Element | null } | undefined): void;
}

/** Follows a press that may turn into a drag. One that does is not followed by a click. */
export function followDrag(press: PointerEvent, dragging: Dragging): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const following = new AbortController();
  const from = { x: press.clientX, y: press.clientY };
  let begun = false;

  const follow = ({ type, pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerId !== press.pointerId) return;
    const pointer = { x, y };
    if (type === 'pointermove') {
      if (!begun && distance(from, pointer) < 2 * SLOP) return;
      if (!begun) dragging.begin();
      begun = true;
      dragging.move(pointer, document.elementFromPoint(x, y));
      return;
    }
    // The click, if there is one, comes before any timer.
    setTimeout(() => following.abort());
    if (begun) dragging.end(type === 'pointerup' ? { pointer, over: document.elementFromPoint(x, y) } : undefined);
  };

  const { signal } = following;
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, follow, { signal });
  }
  window.addEventListener('click', (click) => begun && click.stopPropagation(), { signal, capture: true });
}

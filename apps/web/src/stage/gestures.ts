import type { Camera } from './camera.ts';
import { between, distance, headingOf, type Point } from './geometry.ts';

/** A finger that strays less than this many pixels still taps. */
export const SLOP = 9;
const KEY_PAN = 70;
const KEY_ZOOMS: Readonly<Record<string, number>> = { '+': 1.25, '=': 1.25, '-': 0.8 };
const PIXELS_PER_LINE = 16;

export function pointIn(element: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Lets drag, pinch, wheel and keys on an element move the camera, until `signal` aborts. A drag ends in no click. */
export function steerBy(element: HTMLElement, camera: Camera, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let dragged = false;

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointIn(element, event));
    dragged = pointers.size > 1;
  };

  const move = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    const to = from && pointIn(element, event);
    if (!from || !to || (!dragged && distance(from, to) < SLOP)) return;
    dragged = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    camera.pan({ x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size });
    if (other) camera.zoom(distance(to, other) / Math.max(1, distance(from, other)), between(to, other));
  };

  const lift = (event: PointerEvent): void => void pointers.delete(event.pointerId);

  const click = (event: MouseEvent): void => {
    // A click made by a key has no `detail`, and follows no drag.
    if (dragged && event.detail > 0) event.stopPropagation();
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller amounts.
    camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 120 : 600)), pointIn(element, event));
  };

  const key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const heading = event.shiftKey ? headingOf(event.key) : undefined;
    const factor = KEY_ZOOMS[event.key];
    if (heading) camera.pan({ x: -heading.x * KEY_PAN, y: -heading.y * KEY_PAN });
    else if (factor) camera.zoom(factor);
    else return;
    event.preventDefault();
  };

  element.addEventListener('pointerdown', press, { signal });
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', lift, { signal });
  window.addEventListener('pointercancel', lift, { signal });
  element.addEventListener('click', click, { signal, capture: true });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  element.addEventListener('keydown', key, { signal });
}

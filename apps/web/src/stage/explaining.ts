import { type Box, distance, type Point } from './geometry.ts';
import { SLOP } from './gestures.ts';

export interface Explanation {
  readonly title: string;
  readonly lines: readonly string[];
}

export interface Tip extends Explanation {
  /** What it is about, in the window's pixels. */
  readonly anchor: Box;
}

/** Explains what has no element of its own, such as a part of the picture. */
export type Explainer = (target: Element, pointer: Point) => Tip | undefined;

const HOVER_MS = 550;
const LONG_PRESS_MS = 450;

/** The attributes that make an element explain itself. */
export function explained({ title, lines }: Explanation): Record<string, string> {
  return { 'data-tip': [title, ...lines].join('\n'), 'aria-description': lines.join(' ') };
}

function tipOf(target: Element): Tip | undefined {
  const element = target.closest('[data-tip]');
  const [title, ...lines] = element?.getAttribute('data-tip')?.split('\n') ?? [];
  return element && title ? { title, lines, anchor: element.getBoundingClientRect() } : undefined;
}

/** Calls `show` on a hover, a long press or a keyboard focus inside `root`, and with nothing when that is over. */
export function explainWithin(
  root: HTMLElement,
  explain: Explainer,
  show: (tip: Tip | undefined) => void,
  signal: AbortSignal,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let from: Point | undefined;
  let pressedLong = false;

  const hide = (): void => {
    clearTimeout(timer);
    from = undefined;
    show(undefined);
  };
  const linger = ({ target, clientX: x, clientY: y, pointerType }: PointerEvent): void => {
    hide();
    from = { x, y };
    const touch = pointerType !== 'mouse';
    const reveal = (): void => {
      const tip = target instanceof Element && target.isConnected && (tipOf(target) ?? explain(target, { x, y }));
      if (!tip) return;
      pressedLong = touch;
      show(tip);
    };
    timer = setTimeout(reveal, touch ? LONG_PRESS_MS : HOVER_MS);
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => root.addEventListener(type, listener, { signal, capture: true, passive: type === 'wheel' });

  on('pointerdown', (event) => {
    pressedLong = false;
    if (event.pointerType === 'mouse' || !event.isPrimary) hide();
    else linger(event);
  });
  on('pointermove', (event) => {
    if (from && distance(from, { x: event.clientX, y: event.clientY }) < SLOP) return;
    if (event.pointerType === 'mouse' && event.buttons === 0) linger(event);
    else hide();
  });
  on('pointerup', () => clearTimeout(timer));
  on('pointercancel', () => clearTimeout(timer));
  on('pointerout', (event) => event.pointerType === 'mouse' && hide());
  on('click', (event) => {
    // Asking what a thing is must not also use it.
    if (pressedLong) event.stopPropagation();
    pressedLong = false;
  });
  on('contextmenu', (event) => from && event.preventDefault());
  on('wheel', hide);
  on('keydown', hide);
  on('focusout', () => !from && hide());
  on('keyup', ({ target, key }) => {
    if (target instanceof Element && (key === 'Tab' || key === '?' || key.startsWith('Arrow'))) show(tipOf(target));
  });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** The lines of an explanation that apply. */
export function said(lines: readonly (string | false | null | undefined)[]): string[] {
  return lines.filter((line) => typeof line === 'string');
}

import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import { afterDoubleTap } from './steps.ts';

/** The screens that a board is judged on: two upright phones, one on its side, and a small laptop. */
export const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
] as const;

/**
 * Whether to tap every target on the page's screen in its language. Each language is looked at on every screen, where
 * `expectUncovered` asks what a finger would meet at each control. Real taps cost far more, so the two share the screens.
 */
export async function tapsHere(page: Page): Promise<boolean> {
  const isGerman = await page.evaluate(() => document.documentElement.lang.startsWith('de'));
  const screen = SCREENS.findIndex(({ width }) => width === page.viewportSize()!.width);
  // German, whose words are longer, has the smallest phone.
  return isGerman === (screen % 2 === 0);
}

export interface Scope {
  /** A selector for the part of the page to judge. Anything on the page may cover it. */
  readonly within?: string;
  /** A selector for what is not judged, such as places on a map that can be dragged into view. */
  readonly except?: string;
}

/** Runs in the page, so it is all one function. */
function look({ within = 'body', except = ':not(*)' }: Scope): string[] {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="button"]';
  const SLACK = 1;
  type Edges = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

  const lineOf = (element: Element | null): Element[] => (element ? [element, ...lineOf(element.parentElement)] : []);
  const nameOf = (element: Element): string =>
    `<${[element.localName, ...element.classList].join('.')}> ${(element.ariaLabel ?? element.textContent).slice(0, 40)}`.trim();
  const opacityOf = (element: Element): number =>
    lineOf(element).reduce((product, each) => product * Number(getComputedStyle(each).opacity), 1);
  const isSeen = (element: Element): boolean =>
    element.checkVisibility({ visibilityProperty: true }) &&
    opacityOf(element) > 0.1 &&
    !element.closest('.visually-hidden, [inert]');
  const holds = (box: Edges, x: number, y: number): boolean =>
    x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

  /** Where the ink of some characters is: a font's box is higher than its letters. */
  const inkOf = (text: Text, start = 0, end = text.length): Edges[] => {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height * 0.22,
        bottom: bottom - height * 0.22,
      }));
  };
  const textsIn = (element: Element): Text[] =>
    [...element.childNodes].filter((node): node is Text => node instanceof Text && node.data.trim() !== '');

  /** What clips a box that is drawn by the first of these elements. A list that a person can scroll clips nothing. */
  const cutterOf = (box: Edges, line: readonly Element[]): string | undefined => {
    let [freeX, freeY] = [false, false];
    const spills = (outer: Edges, alongX: boolean, alongY: boolean): boolean =>
      (alongX && !freeX && (box.left < outer.left - SLACK || box.right > outer.right + SLACK)) ||
      (alongY && !freeY && (box.top < outer.top - SLACK || box.bottom > outer.bottom + SLACK));
    for (const element of line) {
      const { overflowX, overflowY, position } = getComputedStyle(element);
      const outer = element.getBoundingClientRect();
      freeX ||= /auto|scroll/.test(overflowX) && box.left + element.scrollLeft >= outer.left - SLACK;
      freeY ||= /auto|scroll/.test(overflowY) && box.top + element.scrollTop >= outer.top - SLACK;
      if (spills(outer, overflowX !== 'visible', overflowY !== 'visible')) return nameOf(element);
      if (position === 'fixed') break;
      if (element === document.body) freeY = true;
    }
    return spills({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, true, true) ? 'the screen' : undefined;
  };

  const isFilled = ({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean =>
    backgroundImage !== 'none' || Number(/(?:rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1) > 0.3;
  const paintsAt = (element: Element, x: number, y: number): boolean => {
    if (!isSeen(element)) return false;
    if (element.matches('img, canvas, svg.icon') || isFilled(getComputedStyle(element))) return true;
    return textsIn(element).some((text) => inkOf(text).some((ink) => holds(ink, x, y)));
  };
  const samplesOf = ({ left, right, top, bottom }: Edges): [number, number][] =>
    [0.5, 0.2, 0.8].flatMap((across) =>
      [0.5, 0.2, 0.8].map((down): [number, number] => [left + (right - left) * across, top + (bottom - top) * down]),
    );
  const coverOf = (box: Edges, owner: Element, isOwn: (other: Element) => boolean): string | undefined => {
    for (const [x, y] of samplesOf(box)) {
      const stack = document.elementsFromPoint(x, y);
      const above = stack.slice(0, Math.max(0, stack.indexOf(owner)));
      const cover = above.find((other) => !isOwn(other) && !other.contains(owner) && paintsAt(other, x, y));
      if (cover) return nameOf(cover);
    }
    return undefined;
  };

  /** A number may overhang its control only on a badge with a ground of its own. */
  const isOffItsControl = (ink: Edges, element: Element): boolean => {
    const control = element.closest(CONTROLS);
    if (!control) return false;
    const grounds = lineOf(element).filter(
      (each) => each === control || (control.contains(each) && isFilled(getComputedStyle(each))),
    );
    return !grounds.some((each) => samplesOf(ink).every(([x, y]) => holds(each.getBoundingClientRect(), x, y)));
  };

  const roots = [...document.querySelectorAll(document.querySelector('dialog:modal') ? 'dialog:modal' : within)];
  if (roots.length === 0) return [`nothing matches ${within}`];
  const judged = roots
    .flatMap((root) => [root, ...root.querySelectorAll('*')])
    .filter((element) => !element.closest(except) && isSeen(element));
  const controls = judged.filter((element) => element.matches(CONTROLS));
  const faults: string[] = [];
  const note = (what: string, how: string, by: string | undefined): void => {
    if (by !== undefined) faults.push(`${what} is ${how} by ${by}`);
  };

  /** Scrolls to an element as a person could, and back again. */
  const visit = (element: Element, judge: () => void): void => {
    const before = lineOf(element).map((each) => ({ each, left: each.scrollLeft, top: each.scrollTop }));
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    for (const { each, left, top } of before) {
      const { overflowX, overflowY } = getComputedStyle(each);
      if (overflowX === 'hidden') each.scrollLeft = left;
      if (overflowY === 'hidden') each.scrollTop = top;
    }
    judge();
    for (const { each, left, top } of before) each.scrollTo({ left, top, behavior: 'instant' });
  };

  // What a finger meets, which may be something that cannot be seen.
  for (const control of controls) {
    if (getComputedStyle(control).pointerEvents === 'none') continue;
    visit(control, () => {
      const [box = control.getBoundingClientRect()] = control.getClientRects();
      const cutter = cutterOf(box, lineOf(control.parentElement));
      const met = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
      note(nameOf(control), 'cut', cutter);
      if (!cutter && met && !(control.closest('label') ?? control).contains(met))
        note(nameOf(control), 'covered', nameOf(met));
    });
  }

  // What an eye meets, which may be something that lets taps through.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  const tappable = controls.filter((control) => getComputedStyle(control).pointerEvents !== 'none');
  document.adoptedStyleSheets.push(solid);
  for (const control of tappable) {
    const whole = control.closest('label') ?? control;
    visit(control, () =>
      note(
        nameOf(control),
        'covered',
        coverOf(control.getBoundingClientRect(), control, (other) => whole.contains(other)),
      ),
    );
  }
  for (const element of judged) {
    for (const text of textsIn(element)) {
      for (const { 0: number, index } of text.data.matchAll(/\d+/g)) {
        visit(element, () => {
          for (const ink of inkOf(text, index, index + number.length)) {
            const what = `${number} in ${nameOf(element.parentElement ?? element)}`;
            const isOutside = isOffItsControl(ink, element);
            note(what, 'cut', cutterOf(ink, lineOf(element)) ?? (isOutside ? 'the edge of its control' : undefined));
            note(
              what,
              'covered',
              coverOf(ink, element, () => false),
            );
          }
        });
      }
    }
  }
  document.adoptedStyleSheets.pop();
  return [...new Set(faults)];
}

/**
 * Each number and each control that something covers or cuts off, as one sentence. What a person can scroll to is
 * judged where it is scrolled to. While a modal dialog is open, only that is judged.
 */
export async function coveredOrCut(page: Page, scope: Scope = {}): Promise<string[]> {
  await afterDoubleTap(page);
  return page.evaluate(look, scope);
}

const MOST_LOOKS = 30;
const BETWEEN_LOOKS_MS = 100;

/** Waits until no number or control is covered or cut, since a layout may follow a new size some frames later. */
export async function expectUncovered(page: Page, scope: Scope = {}): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  });
  let faults = await coveredOrCut(page, scope);
  for (let looks = 1; looks < MOST_LOOKS && faults.length > 0; looks++) {
    await page.waitForTimeout(BETWEEN_LOOKS_MS);
    faults = await coveredOrCut(page, scope);
  }
  const { width, height } = page.viewportSize()!;
  expect(faults.map((fault) => `${width}×${height}: ${fault}`)).toEqual([]);
}

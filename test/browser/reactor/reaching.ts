import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import { expectUncovered } from '../support/index.ts';

interface Target {
  readonly hex: string;
  readonly x: number;
  readonly y: number;
}

interface Sight {
  readonly picked: string | undefined;
  /** The hexes whose middle a finger would meet. */
  readonly open: readonly Target[];
  readonly zoomOut: { readonly x: number; readonly y: number } | undefined;
}

/** Runs in the page. It lifts the guard against a double tap, which would only make each tap wait. */
async function sight(): Promise<Sight> {
  await new Promise(requestAnimationFrame);
  for (const guard of document.querySelectorAll('.tt-tap-guard')) guard.remove();
  const middleOf = (element: Element): { x: number; y: number } => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const open = [...document.querySelectorAll<HTMLElement>('[data-hex]')].flatMap((button) => {
    const { x, y } = middleOf(button);
    const isClear = [-5, 5].every((by) => button.contains(document.elementFromPoint(x + by, y + by)));
    return isClear ? [{ hex: button.dataset['hex']!, x, y }] : [];
  });
  const zoomOut = document.querySelector('.rx-zoom button');
  const picked = document.querySelector<HTMLElement>('[data-hex][aria-pressed="true"]')?.dataset['hex'];
  return { picked, open, zoomOut: zoomOut ? middleOf(zoomOut) : undefined };
}

/** No number or control of the board, hexes included, is covered or cut. */
export function expectReadable(page: Page): Promise<void> {
  return expectUncovered(page, { within: '.frame-board' });
}

export function hexesOnOffer(page: Page): Promise<string[]> {
  return page.locator('[data-hex]').evaluateAll((all) => all.map((button) => button.dataset['hex']!).sort());
}

/** A finger previews each of these hexes. Where a tap has zoomed in, the button in the corner draws back. */
export async function expectTappable(page: Page, hexes: readonly string[]): Promise<void> {
  let seen = await page.evaluate(sight);
  const left = new Set(hexes.filter((hex) => hex !== seen.picked));
  const next = (): Target | undefined => seen.open.find(({ hex }) => left.has(hex));
  while (left.size > 0) {
    if (!next() && seen.zoomOut) {
      await page.touchscreen.tap(seen.zoomOut.x, seen.zoomOut.y);
      seen = await page.evaluate(sight);
    }
    const target = next();
    if (!target) throw new Error(`No finger reaches ${[...left].join('; ')} at ${page.viewportSize()!.width} wide.`);
    await page.touchscreen.tap(target.x, target.y);
    seen = await page.evaluate(sight);
    expect(seen.picked).toBe(target.hex);
    left.delete(target.hex);
  }
}

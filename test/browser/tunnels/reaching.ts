import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import { expectUncovered, SCREENS, tapsHere } from '../support/index.ts';
import { ASKING } from './controls.ts';

export const LANGUAGES = ['en', 'de'] as const;

/** More taps on pointers than this, with nothing new in sight, is going in circles. */
const MOST_PANS = 12;

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Sight {
  /** The lit places that no pointer stands for. */
  readonly shown: readonly (Spot & { readonly key: string })[];
  readonly pointers: readonly (Spot & { readonly keys: readonly string[] })[];
}

/** Runs in the page. It lifts the guard against a double tap, which would only make each tap wait. */
async function sight(): Promise<Sight> {
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  for (const guard of document.querySelectorAll('.tt-tap-guard')) guard.remove();
  const middleOf = (element: Element): Spot => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const pointers = [...document.querySelectorAll<HTMLElement>('.tn-pointer')].map((pointer) => ({
    ...middleOf(pointer),
    keys: pointer.dataset['places']!.split(';'),
  }));
  const shown = [...document.querySelectorAll<HTMLElement>('[data-lit]')]
    .map((element) => ({ ...middleOf(element), key: element.dataset['lit']! }))
    .filter(({ key }) => !pointers.some(({ keys }) => keys.includes(key)));
  return { shown, pointers };
}

/** No number or control of the board is covered or cut, but for the places that a pointer stands for. */
export async function expectReadable(page: Page, within = '.frame-board'): Promise<void> {
  const { pointers } = await page.evaluate(sight);
  const pointed = pointers.flatMap(({ keys }) => keys.map((key) => `[data-lit="${key}"]`));
  // The mine's goals leave the screen when the camera has to go closer.
  const except = ['.sb-board:has([data-lit]) [data-goal]:not([data-lit])', ...pointed].join();
  await expectUncovered(page, { within, except });
}

export function litKeys(page: Page): Promise<string[]> {
  return page.locator('[data-lit]').evaluateAll((all) => all.map((element) => element.dataset['lit']!).sort());
}

/** Taps one of these places with a finger, following pointers if none is in sight. Says which. */
export async function tapAnyOf(page: Page, wanted: readonly string[]): Promise<string> {
  for (let pans = 0; pans < MOST_PANS; pans++) {
    const { shown, pointers } = await page.evaluate(sight);
    const place = shown.find(({ key }) => wanted.includes(key));
    const [pointer] = wanted.flatMap((key) => pointers.find(({ keys }) => keys.includes(key)) ?? []);
    const spot = place ?? pointer;
    if (!spot) throw new Error(`Neither in sight nor pointed to: ${wanted.join('; ')}`);
    await page.touchscreen.tap(spot.x, spot.y);
    if (place) return place.key;
    await expectReadable(page, '.tn-pins');
  }
  throw new Error(`The pointers never lead to ${wanted.join('; ')}`);
}

/** Exactly these places are lit, and a finger previews each of them where `tapsHere`, and else one. It leaves none previewed. */
export async function expectReachable(page: Page, legal: readonly string[]): Promise<void> {
  await expectReadable(page);
  expect(await litKeys(page)).toEqual([...new Set(legal)].sort());
  const aimed = page.locator('[data-lit][aria-pressed="true"]');
  // A place that is the only choice may be previewed already.
  const [first] = await aimed.evaluateAll((all) => all.map((element) => element.dataset['lit']!));
  const others = legal.filter((key) => key !== first);
  for (const left = new Set((await tapsHere(page)) ? others : others.slice(0, 1)); left.size > 0;) {
    const key = await tapAnyOf(page, [...left]);
    await page.locator(`[data-lit="${key}"][aria-pressed="true"]`).waitFor({ state: 'attached' });
    left.delete(key);
  }
  await expectReadable(page);
  await page.keyboard.press('Escape');
  await aimed.waitFor({ state: 'detached' });
}

export async function onEveryScreen(page: Page, check: () => Promise<void>): Promise<void> {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.evaluate(sight);
    await check();
  }
}

/** Goes on with the same match in a language. */
export async function speak(page: Page, language: string): Promise<void> {
  await page.locator(ASKING).waitFor();
  await page.evaluate((tag) => localStorage.setItem('foolsgold/1/language', JSON.stringify(tag)), language);
  await page.reload();
  await page.locator(`html[lang^="${language}"] ${ASKING}`).waitFor();
}

/** The share of the screen's height that the cave or the mine has. */
export function boardShare(page: Page): Promise<number> {
  return page.evaluate(() => document.querySelector('.viewport')!.clientHeight / innerHeight);
}

export async function expectToolsInShape(page: Page): Promise<void> {
  const boxes = await page
    .locator('.tn-seat-badges > *')
    .evaluateAll((all) => all.map((tool) => tool.getBoundingClientRect().toJSON() as DOMRect));
  expect(boxes.length).toBeGreaterThan(20);
  expect(boxes.filter(({ width, height }) => Math.abs(width - height) > 0.5 || width < 8)).toEqual([]);
}

/** Doubles the browser's own font size, as its settings do. All text grows by half or more, and nothing gets covered or cut. */
export async function expectLargeTextToFit(page: Page, then: () => Promise<void>): Promise<void> {
  const sizes = (): Promise<number[]> =>
    page.evaluate(() =>
      [...document.querySelectorAll('.tn-board :is(b, bdi, small, strong, .button, .tn-card-name)')]
        .filter((element) => !element.closest('.viewport'))
        .map((element) => parseFloat(getComputedStyle(element).fontSize)),
    );
  const browser = await page.context().newCDPSession(page);
  await page.setViewportSize(SCREENS[1]);
  await page.evaluate(sight);
  const before = await sizes();

  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.waitForFunction(() => getComputedStyle(document.documentElement).fontSize === '32px');

  expect(before.length).toBeGreaterThan(20);
  expect(Math.min(...(await sizes()).map((size, index) => size / before[index]!))).toBeGreaterThan(1.5);
  await onEveryScreen(page, async () => {
    await expectReadable(page);
    await then();
  });
}

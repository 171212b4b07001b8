import type { Page } from 'playwright-core';
import type { Site } from '../../test/browser/support/site.ts';
import { press } from '../../test/browser/support/steps.ts';
import { neverIdle, record } from './recorder.ts';

const SLOWDOWN = 4;

/** A phone with nothing in its cache or storage, and with its animations on. */
export async function newPhone(site: Site, via: string): Promise<Page> {
  const page = await site.open('phone', { at: null, via, reducedMotion: 'no-preference' });
  // tsx names functions with a helper of its own, which is not sent along with them.
  await page.context().addInitScript('globalThis.__name = (named) => named');
  await page.context().addInitScript(record);
  await page.context().addInitScript(neverIdle);
  return page;
}

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

export async function chooseGame(page: Page, front: string, title: string): Promise<void> {
  await page.goto(front);
  await press(page.getByRole('radio', { name: title, exact: true }));
  await page.evaluate(() => document.fonts.ready.then(({ status }) => status));
}

/** Gives a function that taps the element's middle. Unlike a locator's own tap, it runs no script in the page. */
export async function aimAt(page: Page, selector: string): Promise<() => Promise<void>> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not in sight.`);
  return () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

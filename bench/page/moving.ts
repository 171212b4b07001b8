import type { Page } from 'playwright-core';
import { aimAt } from './phone.ts';

/** Longer than the guard against a double tap, and than the camera's glide. */
const SETTLE_MS = 1200;

/** Runs in the page: marks a lit place that a finger can reach. */
function markPlace(): void {
  const isOnTop = (place: Element): boolean => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === place;
  };
  [...document.querySelectorAll('.tn-plot[data-lit]')].find(isOnTop)?.setAttribute('data-timed', '');
}

/** Runs in the page: resolves once a frame has been drawn in which a card has left the hand. */
function watchHand(): { readonly played: Promise<number> } {
  const cardsHeld = (): number => document.querySelectorAll('[data-card]').length;
  const before = cardsHeld();
  const played = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      if (cardsHeld() === before) return;
      observer.disconnect();
      // A frame is finished when the next begins.
      requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true });
  });
  return { played };
}

/** Lays the path card that is picked. From the confirming tap to the frame that shows the move, and to its answer. */
export async function timeMove(page: Page): Promise<Record<string, number>> {
  await page.evaluate(markPlace);
  const aim = await aimAt(page, '[data-timed]');
  await aim();
  await page.waitForTimeout(SETTLE_MS);
  const confirm = await aimAt(page, '[data-confirms]');
  const watch = await page.evaluateHandle(watchHand);
  await confirm();
  await page.waitForTimeout(SETTLE_MS);
  await page.waitForFunction(() => recording.answeredAt > recording.clickedAt, null, { polling: 100 });
  return watch.evaluate(async ({ played }) => ({
    moveShownMs: (await played) - recording.clickedAt,
    moveAnsweredMs: recording.answeredAt - recording.clickedAt,
  }));
}

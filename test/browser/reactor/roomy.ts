import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';

/** Every control off the map is on the screen and big enough for a finger, and no text is cut off. */
export async function expectRoomy(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const dock = document.querySelector('.rx-prompt')!.getBoundingClientRect();
    const parts = '.rx-dock button, .rx-muster button, .rx-prompt p, .rx-hand .rx-name, .rx-chips';
    return [...document.querySelectorAll<HTMLElement>(parts)].flatMap((element) => {
      const { left, right, bottom, width, height } = element.getBoundingClientRect();
      const isCramped = element.matches('button')
        ? Math.min(width, height) < 43.5
        : element.scrollWidth > element.clientWidth + 1 || (element.matches('p') && height > dock.height + 0.5);
      const isOut = left < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      return isCramped || isOut ? [`${width} by ${height} at ${left}: ${element.outerHTML.slice(0, 200)}`] : [];
    });
  });
  expect(faults).toEqual([]);
}

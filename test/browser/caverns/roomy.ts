import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';

/** Every control of the board is on the screen and big enough for a finger, and no count is cut off. */
export async function expectRoomy(page: Page): Promise<void> {
  const faults = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('.cv-board button, .cv-vitals, .cv-traits')].flatMap((element) => {
      const { left, right, bottom, width, height } = element.getBoundingClientRect();
      const isSmall = element.matches('button') ? Math.min(width, height) < 43.5 : element.scrollWidth > width + 1.5;
      const isOut = left < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      return isSmall || isOut ? [`${width} by ${height} at ${left}: ${element.outerHTML.slice(0, 120)}`] : [];
    }),
  );
  expect(faults).toEqual([]);
}

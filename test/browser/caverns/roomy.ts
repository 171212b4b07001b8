import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';

/**
 * Every control of the board is big enough for a finger, and no count spills out of its place. Eight cards or
 * creatures share a screen that is too narrow for eight fingers.
 */
export async function expectRoomy(page: Page): Promise<void> {
  const faults = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('.cv-board button, .cv-vitals, .cv-traits, .cv-kit')].flatMap(
      (element) => {
        const { width, height } = element.getBoundingClientRect();
        const leastWidth = element.matches('.cv-foe, [data-card]') ? Math.min(43.5, innerWidth / 8.25) : 43.5;
        const isSmall = element.matches('button')
          ? width < leastWidth || height < 43.5
          : element.scrollWidth > width + 1.5;
        return isSmall ? [`${width} by ${height}: ${element.outerHTML.slice(0, 60)}`] : [];
      },
    ),
  );
  expect(faults).toEqual([]);
}

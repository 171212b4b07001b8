import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';

/** Outside the game's own parts: nothing sticks out sideways, and each control is big enough for a finger. */
export async function expectFitting(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
    for (const control of document.querySelectorAll('button, a, select, input, summary')) {
      if (!control.checkVisibility() || control.closest('.frame-board')) continue;
      const { left, right, width, height } = control.getBoundingClientRect();
      const what = control.outerHTML.slice(0, 120);
      if (left < -0.5 || right > innerWidth + 0.5) found.push(`off the screen: ${what}`);
      if (navigator.maxTouchPoints > 0 && Math.min(width, height) < 43.5) found.push(`${width} by ${height}: ${what}`);
    }
    return found;
  });
  expect(faults).toEqual([]);
}

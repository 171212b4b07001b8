import { expect } from '@jest/globals';
import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** Fails on anything that axe finds on the page as it now is, be it serious or not. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated, because the content security policy refuses an added script element.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    // Text that is still fading in would be judged by a contrast that it never rests at.
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
  });
  expect(found).toEqual([]);
}

import type { Locator } from 'playwright-core';
import { DOUBLE_TAP_MS } from '../../../apps/web/src/games/tabletop/choosing/tap-guard.ts';
import { afterDoubleTap } from './steps.ts';

/** Runs in the page: timers of this length wait until the function that it returns is called. */
function holdTimers(ms: number): () => void {
  const start = window.setTimeout;
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const holding = (run: () => void, delay?: number) => start(delay === ms ? () => released.then(run) : run, delay);
  Object.assign(window, { setTimeout: holding });
  return () => {
    window.setTimeout = start;
    release();
  };
}

/**
 * Taps a control twice, as on a machine so fast that all of `between` happens between the two taps. The time of a
 * double tap stands still meanwhile, so a slow machine gives the same result.
 */
export async function doubleTap(control: Locator, between: () => Promise<unknown>): Promise<void> {
  const page = control.page();
  await afterDoubleTap(page);
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  const release = await page.evaluateHandle(holdTimers, DOUBLE_TAP_MS);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await between();
  await page.touchscreen.tap(x + width / 2 + 4, y + height / 2 - 3);
  await release.evaluate((run) => run());
}

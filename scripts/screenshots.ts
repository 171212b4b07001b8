// Remakes the README's pictures from a real game against bots: `pnpm screenshots`.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { cameraAtRest, decide, nextStep, playBots } from '../test/browser/dark-cave/turns.ts';
import { Site } from '../test/browser/support/site.ts';
import { press, setPace } from '../test/browser/support/steps.ts';

const FOLDER = fileURLToPath(new URL('../docs/pictures/', import.meta.url));
const TURNS = 6;

/** Plays some turns, and says whether the game is still going. */
async function playOn(page: Page): Promise<boolean> {
  await playBots(page);
  await setPace(page, 'Instantly');
  for (let turns = 0, step = await nextStep(page); step !== 'over'; step = await nextStep(page)) {
    if (step === 'pick' && turns++ === TURNS) return true;
    await decide(page, step);
  }
  return false;
}

mkdirSync(FOLDER, { recursive: true });
const site = new Site();
await site.start();
try {
  for (const device of ['laptop', 'phone'] as const) {
    const open = (): Promise<Page> =>
      site.open(device, { reducedMotion: 'reduce', deviceScaleFactor: device === 'phone' ? 2 : 1 });
    let page = await open();
    while (!(await playOn(page))) page = await open();
    await press(page.locator('[data-usable="true"]').first());
    await cameraAtRest(page);
    await page.waitForTimeout(4000);
    await page.screenshot({ path: `${FOLDER}${device}.jpg`, quality: 88 });
  }
} finally {
  await site.stop();
}

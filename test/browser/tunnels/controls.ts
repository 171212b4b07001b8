import type { Locator, Page } from 'playwright-core';
import { press } from '../support/steps.ts';

const MOST_TABS = 150;

/** Matches while the board asks something of this player. */
export const ASKING = '.tn-board:not([data-busy]) .tn-prompt[data-step]';

export const card = (page: Page, name: string): Locator => page.locator(`[data-card="${name}"]`).first();
export const lit = (page: Page, key: string): Locator => page.locator(`[data-lit="${key}"]`);
export const confirm = (page: Page): Promise<void> => press(page.locator('[data-confirms]'));

/** Waits until a seat explains itself with these words. */
export function seatSays(page: Page, seat: number, words: string): Promise<void> {
  return page.locator(`[data-seat="${seat}"][data-tip*="${words}"]`).waitFor();
}

export async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tabTo(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().waitFor();
  for (let tabs = 0; !(await page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)); tabs++) {
    if (tabs > MOST_TABS) throw new Error(`The Tab key never reaches ${selector}.`);
    await page.keyboard.press('Tab');
  }
}

export async function enter(page: Page, selector: string): Promise<void> {
  await tabTo(page, selector);
  await page.keyboard.press('Enter');
}

export async function hurryBotsByKeys(page: Page): Promise<void> {
  await enter(page, '[aria-label="Menu"]');
  await tabTo(page, 'dialog input[type="radio"]');
  while (!(await page.getByRole('radio', { name: 'Instantly' }).isChecked())) {
    await page.keyboard.press('ArrowRight');
    await page.waitForTimeout(200);
  }
  await page.keyboard.press('Escape');
}

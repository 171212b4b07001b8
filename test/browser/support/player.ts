import type { Locator, Page } from 'playwright-core';
import { button, press } from './steps.ts';

export function link(page: Page, name: string | RegExp): Locator {
  return page.getByRole('link', { name, exact: true });
}

/** The same tab at another address of the site, with no reload. */
export async function visit(page: Page, hash: string): Promise<void> {
  await page.goto(page.url().replace(/#.*/, '') + hash);
}

export async function openSettings(page: Page): Promise<void> {
  await visit(page, '#/me/settings');
  await page.getByRole('heading', { name: 'Devices' }).waitFor();
}

/** Presses a button of the settings that shows a link, and returns that link. Its sheet stays open. */
export async function showLink(page: Page, action: string): Promise<string> {
  await press(button(page, action));
  return page.getByLabel('Link', { exact: true }).inputValue();
}

/** Accepts a link's offer, and waits for the front page of that player. */
export async function signInAs(page: Page, name: string): Promise<void> {
  await press(button(page, `Sign in as ${name}`));
  await link(page, `${name}: your page`).waitFor();
}

/** As when the tab comes to the front again. */
export async function showAgain(page: Page): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
}

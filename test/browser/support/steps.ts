import type { Locator, Page } from 'playwright-core';

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** By touch on a phone, by mouse on a laptop. */
export async function press(target: Locator): Promise<void> {
  const byTouch = await target.page().evaluate(() => navigator.maxTouchPoints > 0);
  await (byTouch ? target.tap() : target.click());
}

/**
 * Waits until the spot of the last tap on a board takes taps again. A locator waits for that by itself; a tap at a
 * point, or a look at what lies on top, has to call this first.
 */
export async function afterDoubleTap(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector('.tt-tap-guard'), null, { polling: 30 });
}

export async function chooseFromMenu(page: Page, item: string): Promise<void> {
  await press(button(page, 'Menu'));
  await press(page.getByRole('dialog').getByRole('button', { name: item, exact: true }));
}

export function codeOf(page: Page): string {
  return /#\/t\/(\w+)/.exec(page.url())![1]!;
}

/** Waits until the game's board is on the page. */
export async function atBoard(page: Page): Promise<void> {
  await page.locator('.frame-board > *').first().waitFor({ state: 'attached' });
  // What lies over the picture comes a task later, when the stage opens.
  await page.locator('.viewport-paper:only-child').waitFor({ state: 'detached' });
}

/** By then the board has all its code, so a server that goes away breaks off no download. */
export async function atCanvas(page: Page): Promise<void> {
  await page.locator('canvas[data-renderer]').waitFor({ state: 'attached' });
}

export async function atLobby(page: Page): Promise<void> {
  await page.getByRole('heading', { name: 'Players', exact: true }).waitFor();
}

export async function atEnding(page: Page): Promise<void> {
  await page.getByRole('region', { name: 'Result', exact: true }).waitFor();
}

/** From the front page to the lobby of a new table. Returns its code. */
export async function hostTable(page: Page, name: string): Promise<string> {
  await press(button(page, 'Host a table'));
  await page.getByLabel('Your name').fill(name);
  await press(button(page, 'Open the table'));
  await atLobby(page);
  return codeOf(page);
}

/** From a table's link to a seat in its lobby. */
export async function takeSeat(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await press(button(page, 'Take a seat'));
  await atLobby(page);
}

export async function addBots(page: Page, count: number): Promise<void> {
  const seats = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  for (let added = 0; added < count; added++) {
    const before = await seats.count();
    await press(button(page, 'Add a bot'));
    await seats.nth(before).waitFor();
  }
}

export async function setPace(page: Page, pace: 'Relaxed' | 'Brisk' | 'Instantly'): Promise<void> {
  await press(button(page, 'Menu'));
  await press(page.getByRole('radio', { name: pace }));
  await press(button(page, 'Close'));
}

export async function startGame(page: Page): Promise<void> {
  await press(button(page, 'Start the game'));
  await atBoard(page);
}

/** For the only person at a table, or the one whose vote decides. */
export async function endMatch(page: Page): Promise<void> {
  await chooseFromMenu(page, 'End the match');
  await press(button(page, 'End the match'));
  await atEnding(page);
}

/** Waits for the text, and fails if it never shows. */
export async function expectText(within: Page | Locator, text: string | RegExp): Promise<void> {
  await within.getByText(text).filter({ visible: true }).first().waitFor();
}

export function seatNames(page: Page | Locator): Promise<string[]> {
  return page.getByRole('list', { name: 'Players' }).locator('bdi').allTextContents();
}

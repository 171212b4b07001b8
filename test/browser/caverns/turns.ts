import type { Locator, Page } from 'playwright-core';
import { addBots, hostTable, press, setPace, startGame } from '../support/steps.ts';

export const command = (page: Page, name: string): Locator => page.locator(`[data-command="${name}"]`);
export const card = (page: Page, id: string): Locator =>
  page.locator(`[data-card="${id}"][data-usable="true"]`).first();
export const target = (page: Page, name: string): Locator => page.locator(`[data-target="${name}"]`);

/** From the front page to a lobby of Caverns, with these radio buttons chosen. */
export async function hostCaverns(page: Page, ...choices: string[]): Promise<string> {
  await press(page.getByRole('radio', { name: 'Caverns', exact: true }));
  const code = await hostTable(page, 'Ada');
  for (const name of choices) {
    await press(page.getByRole('radio', { name, exact: true }));
    await page.getByRole('radio', { name, exact: true, checked: true }).waitFor();
  }
  return code;
}

export async function playBots(page: Page, bots: number): Promise<void> {
  await addBots(page, bots);
  await startGame(page);
  await setPace(page, 'Instantly');
}

export interface Next {
  readonly prompt: string;
  readonly x: number;
  readonly y: number;
}

/** Runs in the page: what a blunt player would tap now. It uses each item at once, and sets its strongest card. */
function findNext(): Next | 'over' | undefined {
  if (document.querySelector('.cv-reveal')) return 'over';
  const board = document.querySelector<HTMLElement>('.cv-board:not([data-busy])');
  const strongest = [...document.querySelectorAll<HTMLElement>('[data-prompt="set"] [data-usable="true"]')].sort(
    (a, b) => Number(b.querySelector('b')!.textContent) - Number(a.querySelector('b')!.textContent),
  );
  const first = (...selectors: string[]) =>
    selectors.map((each) => board?.querySelector<HTMLElement>(each)).find(Boolean);
  const control =
    first(
      '[data-command="confirm"]:enabled',
      'dialog [data-lit]',
      '[data-mine] .cv-member[data-lit]',
      '[data-lit]',
      '[data-item][aria-pressed="false"]',
    ) ??
    strongest[0] ??
    first(
      '[data-command="ready"][aria-disabled="false"]',
      '[data-option]:enabled',
      '[data-command="pass"][aria-disabled="false"]',
      '.cv-dock:not(:has([data-command="pass"], [data-command="ready"])) [data-usable="true"]',
    );
  if (!board || !control) return undefined;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  // Cards can cover the middle of a player, but not the name.
  const box = (control.querySelector('.cv-tag') ?? control).getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!control.contains(document.elementFromPoint(x, y))) return undefined;
  return { prompt: document.querySelector('.cv-story') ? 'story' : board.dataset['prompt']!, x, y };
}

/** A window may close while a locator waits for its button, so this taps where the button is, as a person would. */
export async function playOn(page: Page, before: (next: Next) => Promise<unknown> | undefined): Promise<void> {
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (;;) {
    const next = (await (await page.waitForFunction(findNext, null, { polling: 20 })).jsonValue())!;
    if (next === 'over') return;
    if ((await before(next)) !== undefined) continue;
    await (byTouch ? page.touchscreen.tap(next.x, next.y) : page.mouse.click(next.x, next.y));
  }
}

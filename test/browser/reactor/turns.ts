import type { Locator, Page } from 'playwright-core';
import { hostTable, press } from '../support/steps.ts';

/** Matches while the board asks something of this player. */
export const ASKING = '.rx-board:not([data-busy]) .rx-prompt[data-step]';

export const hex = (page: Page, name: string): Locator => page.locator(`[data-hex="${name}"]`);
export const confirm = (page: Page): Promise<void> => press(page.locator('[data-confirms]'));
export const tool = (page: Page, name: string): Locator => page.locator(`[data-tool="${name}"]`);
export const prompt = (page: Page): Promise<string> => page.locator('.rx-prompt p').innerText();

export function card(page: Page, name: string): Locator {
  return page.locator(`[data-card="${name}"][aria-pressed="false"]`).first();
}

/** From the front page to a lobby of the game, with these radio buttons chosen. */
export async function hostMission(page: Page, ...choices: string[]): Promise<string> {
  await press(page.getByRole('radio', { name: 'Sabotage Mission', exact: true }));
  const code = await hostTable(page, 'Ada');
  for (const name of choices) {
    // The last, since a game is called Saboteur too.
    await press(page.getByRole('radio', { name, exact: true }).last());
    await page.getByRole('radio', { name, exact: true, checked: true }).waitFor();
  }
  return code;
}

/** Runs in the page: where to tap for the next thing that a lesson lights up, or else to ask for a hint. */
function findLit(): { x: number; y: number; step: string; isHint: boolean } | 'over' | undefined {
  if (document.querySelector('.rx-reveal')) return 'over';
  const step = document.querySelector<HTMLElement>('.rx-board:not([data-busy]) .rx-prompt')?.dataset['step'];
  const selectors = document.querySelector('.rx-board[data-lesson]')
    ? [
        '[data-confirms]',
        '.rx-muster button:enabled',
        '.rx-spots button',
        '.rx-hand [data-usable="true"][aria-pressed="false"]',
        '.rx-tools [aria-disabled="false"][aria-pressed="false"]',
        '[data-command="decline"][aria-disabled="false"]',
      ]
    : ['[aria-label="Hint"][aria-pressed="false"]:enabled'];
  const control = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  if (!step || !control) return undefined;
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return control.contains(document.elementFromPoint(x, y))
    ? { x, y, step, isHint: control.ariaLabel === 'Hint' }
    : undefined;
}

/** Taps whatever is lit until the game is over. Returns the kinds of choice that came up. */
export async function followLights(page: Page, before?: (step: string) => Promise<void>): Promise<string[]> {
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const steps = new Set<string>();
  for (;;) {
    const next = (await (await page.waitForFunction(findLit, null, { polling: 20 })).jsonValue())!;
    if (next === 'over') return [...steps];
    if (!steps.has(next.step)) {
      steps.add(next.step);
      await before?.(next.step);
      continue;
    }
    await (byTouch ? page.touchscreen.tap(next.x, next.y) : page.mouse.click(next.x, next.y));
    // A hint takes a moment to come, and a second tap would put it away again.
    if (next.isHint) await page.locator('.rx-board[data-lesson]').waitFor();
  }
}

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { expectAccessible, expectText, press, useSite } from '../support/index.ts';
import { hostCaverns, playBots, playOn } from './turns.ts';

const mods = mkdtempSync(join(tmpdir(), 'foolsgold-adventure-'));
const cellar = readFileSync(new URL('../../../examples/mods/wrong-cellar/mod.yaml', import.meta.url), 'utf8');
// With harmless rats, the player is sure to live to the vote.
writeFileSync(join(mods, 'wrong-cellar.yaml'), cellar.replace(/^( +)prestige: 1$/m, '$&\n$1prey: nobody'));
afterAll(() => rmSync(mods, { recursive: true }));

const site = useSite({ MODS_DIR: mods });
const WHOLE_GAME_MS = 600_000;

async function expectReveal(page: Page, seats: number): Promise<void> {
  await page.locator('.fairness.verified').waitFor({ state: 'attached' });
  expect(await page.locator('.cv-standings li').count()).toBe(seats);
  await expectAccessible(page);
}

test(
  'a game is played by touch on a phone, and its replay shows every hand',
  async () => {
    const page = await site.open('phone');
    await hostCaverns(page);
    await playBots(page, 2);
    const seen = new Set<string>();
    await playOn(page, ({ prompt }) => {
      const isNew = !seen.has(prompt);
      seen.add(prompt);
      return isNew && ['set', 'camp'].includes(prompt) ? expectAccessible(page).then(() => 'looked') : undefined;
    });
    // The first fight can be a player's last, so only a card is sure to have been set.
    expect([...seen]).toContain('set');
    await expectReveal(page, 3);

    await press(page.getByText('Replay', { exact: true }));
    await page.getByLabel('Whose eyes').selectOption({ label: 'Everything open' });
    await page.getByLabel('Position in the match').fill('0');
    await page.getByText('Encounter 1 of 9 · Round 1').waitFor();
    expect(await page.locator('.cv-open [role="img"]').count()).toBe(21);
    await expectAccessible(page);
  },
  WHOLE_GAME_MS,
);

/** Runs in the page: the title of the page that is being read, `table` or `over`, once the focus is on a control. */
function focused(): string | undefined {
  if (document.querySelector('.cv-reveal')) return 'over';
  if (!document.querySelector('.cv-board:not([data-busy]) button:enabled:focus')) return undefined;
  return document.querySelector('.cv-scroll h2')?.textContent ?? 'table';
}

test(
  'an adventure from MODS_DIR is played with Enter alone and without WebGL, since the focus moves on by itself',
  async () => {
    const page = await site.open('laptop', { viewport: { width: 800, height: 600 } });
    await hostCaverns(page);
    await press(page.getByRole('switch', { name: /The Wrong Cellar/ }));
    await expectText(page, 'The dungeon comes from a mod: The Wrong Cellar.');
    await playBots(page, 2);
    await page.locator('canvas[data-renderer="canvas"][data-size]').waitFor({ state: 'attached' });
    await page.locator('.cv-ways button').first().focus();
    await expectAccessible(page);

    const titles = new Set<string>();
    for (;;) {
      const title = (await (await page.waitForFunction(focused, null, { polling: 20 })).jsonValue())!;
      if (title === 'over') break;
      titles.add(title);
      await page.keyboard.press('Enter');
    }

    expect([...titles]).toEqual(['Some Rats', 'table', 'The Racks', 'The Kitchen', 'The Box']);
    await expectReveal(page, 3);
  },
  WHOLE_GAME_MS,
);

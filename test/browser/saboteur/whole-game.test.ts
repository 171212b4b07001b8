import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { expectAccessible, setPace, useSite } from '../support/index.ts';
import { enter, hurryBotsByKeys, tabTo } from '../tunnels/controls.ts';
import { decide, nextStep, playBots } from './turns.ts';

const site = useSite();
const WHOLE_GAME_MS = 600_000;

/** Five seats, each with three rounds that add up to its total, the richest first. */
async function expectStandings(page: Page): Promise<void> {
  const rows = await page
    .locator('.sb-standings tbody tr')
    .evaluateAll((all) =>
      all.map((row) => [...row.querySelectorAll('td')].map((cell) => Number(/-?\d+/.exec(cell.textContent)))),
    );
  expect(rows.map((row) => row.length)).toEqual([4, 4, 4, 4, 4]);
  const totals = rows.map((row) => row[3]!);
  expect(rows.map(([first, second, third]) => first! + second! + third!)).toEqual(totals);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  await page.locator('.fairness.verified').waitFor({ state: 'attached' });
  await expectAccessible(page);
}

test(
  'three rounds of Saboteur 2 are played by touch on a phone, with a summary between them',
  async () => {
    const page = await site.open('phone');
    await playBots(page, 'Saboteur 2');
    await setPace(page, 'Instantly');

    const summaries: string[] = [];
    for (let step = await nextStep(page); step !== 'over'; step = await nextStep(page)) {
      if (step === 'summary') summaries.push(await page.locator('.sb-interval h2').innerText());
      await decide(page, step);
    }

    expect(summaries).toEqual([expect.stringContaining('Round 1'), expect.stringContaining('Round 2')]);
    await expectStandings(page);
  },
  WHOLE_GAME_MS,
);

test(
  'three rounds of Saboteur are played by keyboard alone, and the focus moves on by itself',
  async () => {
    const page = await site.open('laptop', { viewport: { width: 800, height: 600 } });
    await tabTo(page, 'main input[type="radio"]');
    await page.keyboard.press('ArrowRight');
    await enter(page, 'main .button.primary');
    await page.locator('.sb-board').waitFor();
    await hurryBotsByKeys(page);
    await tabTo(page, '[data-card]');

    for (let step = await nextStep(page); step !== 'over'; step = await nextStep(page)) {
      if (step === 'summary') {
        await page.locator('.sb-interval :focus').waitFor();
        await page.keyboard.press('Escape');
        continue;
      }
      await page.locator('.sb-parts :focus').waitFor();
      const usable = await page
        .locator('[data-card]')
        .evaluateAll((cards) => cards.findIndex(({ dataset }) => dataset['usable'] === 'true'));
      await page.keyboard.press(String(Math.max(0, usable) + 1));
      if (usable < 0) {
        await page.keyboard.press('d');
        await enter(page, '[data-confirms]');
      } else {
        await page.locator('[data-lit]:focus').waitFor();
        await page.keyboard.press('Enter');
        await page.locator('[data-lit][aria-pressed="true"]:focus').waitFor();
        await page.keyboard.press('Enter');
      }
    }

    await expectStandings(page);
  },
  WHOLE_GAME_MS,
);

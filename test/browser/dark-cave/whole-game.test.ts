import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { addBots, expectAccessible, hostTable, setPace, startGame, takeSeat, useSite } from '../support/index.ts';
import { enter, hurryBotsByKeys } from '../tunnels/controls.ts';
import { nextStep, playTurns } from './turns.ts';

const site = useSite();
const WHOLE_GAME_MS = 600_000;

const verdictOf = (page: Page): Promise<string> => page.locator('.tt-verdict h2').innerText();

test(
  'two people, one by touch and one by mouse, and three bots play a game to its end',
  async () => {
    const laptop = await site.open('laptop', { viewport: { width: 1100, height: 700 } });
    const code = await hostTable(laptop, 'Ada');
    const phone = await site.open('phone', { at: `#/t/${code}` });
    await takeSeat(phone, 'Bo');
    await addBots(laptop, 3);
    await startGame(laptop);
    await setPace(laptop, 'Instantly');

    const turns = await Promise.all([playTurns(laptop), playTurns(phone)]);

    expect(Math.min(...turns)).toBeGreaterThan(0);
    expect(await verdictOf(phone)).toMatch(/(Yellow|Blue|Nobody) wins/);
    expect(await verdictOf(laptop)).toBe(await verdictOf(phone));
    expect(await phone.locator('.dc-worker').count()).toBe(5);
    await expectAccessible(phone);
  },
  WHOLE_GAME_MS,
);

test(
  'a whole game is played by keyboard alone, and the focus goes to the lit places by itself',
  async () => {
    const page = await site.open('laptop', { viewport: { width: 800, height: 600 } });
    await enter(page, 'main .button.primary');
    await page.locator('.tn-board').waitFor();
    await hurryBotsByKeys(page);

    let decisions = 0;
    for (let step = await nextStep(page); step !== 'over'; step = await nextStep(page)) {
      if (step === 'pick') {
        const playable = (await page.locator('[data-usable="true"]').count()) > 0;
        await enter(page, playable ? '[data-usable="true"]' : '[data-card]');
      }
      if ((await page.locator('[data-lit]').count()) > 0) {
        await page.locator('[data-lit]:focus').waitFor();
        await page.keyboard.press('Enter');
        // A web's card has been chosen, and its side is still to come.
        await page.locator('[data-lit][aria-pressed="true"]:focus, .dc-host ~ [data-lit]:focus').waitFor();
        if ((await page.locator('[data-confirms]').count()) === 0) await page.keyboard.press('Enter');
        await page.locator('[data-lit][aria-pressed="true"]:focus').waitFor();
        await page.keyboard.press('Enter');
      } else {
        await enter(page, '.tn-buttons button:last-child');
        await enter(page, '[data-confirms]');
      }
      decisions += 1;
    }

    expect(decisions).toBeGreaterThan(0);
    expect(await verdictOf(page)).toMatch(/wins/);
  },
  WHOLE_GAME_MS,
);

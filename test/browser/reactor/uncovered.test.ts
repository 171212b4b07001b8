import { test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  afterDoubleTap,
  expectText,
  expectUncovered,
  Friend,
  press,
  SCREENS,
  startGame,
  useSite,
} from '../support/index.ts';
import { paintNothing } from '../tunnels/reaching.ts';
import { rigged } from '../tunnels/rigged-site.ts';
import { ASKING, card, confirm, hostMission } from './turns.ts';

const HAND = ['barb', 'blink', 'glaive', 'overhaul', 'sidestep', 'verdict'];
const site = useSite(
  rigged({
    factions: ['elves', 'church', 'dwarves'],
    hexes: ['2,8', '11,8', '7,8'],
    facings: ['E', 'W', 'W'],
    hands: [HAND, HAND, HAND],
    armour: [3, 3, 3],
    wounds: [3, 3, 3],
  }),
);

/** The hexes are left out: the hall is dragged to reach them. */
async function expectPanelsUncovered(page: Page): Promise<void> {
  await afterDoubleTap(page);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expectUncovered(page, { within: '.frame-board', except: '.rx-spots' });
  }
}

test.each(['en', 'de'])(
  'at a table of three with full hands, no number or control is covered or cut on any screen (%s)',
  async (language) => {
    const page = await site.open('phone', { before: paintNothing });
    const code = await hostMission(page);
    for (const name of ['Bartholomäus', 'Wilhelmine']) await Friend.join(site, code, name);
    await expectText(page, 'Wilhelmine');
    await startGame(page);
    await page.evaluate((tag) => localStorage.setItem('foolsgold/1/language', JSON.stringify(tag)), language);
    await page.reload();
    await page.locator(`html[lang^="${language}"] ${ASKING}`).waitFor();
    await expectPanelsUncovered(page);

    await press(card(page, 'barb'));
    await expectPanelsUncovered(page);

    if ((await page.locator('[data-confirms]').count()) === 0)
      await page.locator('.rx-spots button').first().press('Enter');
    await page.locator('[data-confirms]').waitFor();
    await expectPanelsUncovered(page);

    await confirm(page);
    await page.locator('.rx-tray').waitFor();
    await expectPanelsUncovered(page);
  },
  300_000,
);
